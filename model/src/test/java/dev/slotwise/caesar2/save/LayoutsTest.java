package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.caesar2.save.FactTables.Field;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares the model with the tables, entry by entry, field by field and bit by bit. */
class LayoutsTest {
  private static final String LAYOUTS = "dev.slotwise.caesar2.save.ExpectedModel#layouts";

  @Test
  void stateLeavesUnnamedTheBytesOfThe68DummiesAndNoOthers() throws IOException {
    List<Field> dummies = FactTables.ENTRIES.stream().filter(Field::isGap).toList();
    BitSet expected = new BitSet();
    dummies.forEach(dummy -> expected.set(dummy.offset(), dummy.offset() + dummy.size()));
    BitSet unnamed = new BitSet();
    SchemaReader.ofClass(GameState.class)
        .unnamed()
        .forEach(gap -> unnamed.set(gap.offset(), (int) gap.end()));

    assertThat(dummies).hasSize(68);
    assertThat(unnamed).isEqualTo(expected);
  }

  @Test
  void everyBitFieldInTheTablesIsReachedFromTheSave() {
    List<String> reached =
        ExpectedModel.VALUES.stream()
            .map(value -> value.field().record() + "." + value.name())
            .toList();

    assertThat(reached)
        .containsAtLeastElementsIn(
            FactTables.BIT_FIELDS.stream().map(bits -> bits.record() + "." + bits.name()).toList());
  }

  @ParameterizedTest
  @MethodSource(LAYOUTS)
  void sizeIsTheSumOfTheFields(String layout) throws ReflectiveOperationException {
    int sum =
        ExpectedModel.fieldsOf(layout).stream()
            .filter(field -> !field.isOverlay())
            .mapToInt(Field::size)
            .sum();

    assertThat(offsetsConstant(layout, "SIZE")).isEqualTo(sum);
  }

  @ParameterizedTest
  @MethodSource(LAYOUTS)
  void everySlotHasTheOffsetSizeAndShapeOfItsField(String layout)
      throws ReflectiveOperationException {
    for (Field field : ExpectedModel.slotsOf(layout)) {
      // A digit does not start a word in camelCase.
      String prefix = JavaNames.constant(field.name()).replaceAll("_(\\d)", "$1");
      assertWithMessage(field.name())
          .that(offsetsConstant(layout, prefix + "_OFFSET"))
          .isEqualTo(field.offset());
      assertWithMessage(field.name())
          .that(offsetsConstant(layout, prefix + "_SIZE"))
          .isEqualTo(field.size());
      List<Integer> dimensions = field.dimensions();
      for (int axis = 0; axis < dimensions.size(); axis++) {
        String count = prefix + (dimensions.size() == 1 ? "_COUNT" : "_COUNT_" + axis);
        assertWithMessage(count)
            .that(offsetsConstant(layout, count))
            .isEqualTo(dimensions.get(axis));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(LAYOUTS)
  void slotsAreThoseOfTheTablesAndNoOthers(String layout) throws ClassNotFoundException {
    Stream<String> fields = ExpectedModel.slotsOf(layout).stream().map(Field::name);
    Stream<String> readings =
        ExpectedModel.VALUES.stream()
            .filter(value -> value.field().record().equals(layout))
            .map(ExpectedValue::name);
    List<String> declared =
        Arrays.stream(JavaNames.modelClass(JavaNames.type(layout)).getMethods())
            .filter(method -> Modifier.isAbstract(method.getModifiers()))
            .map(Method::getName)
            .toList();

    assertThat(declared)
        .containsExactlyElementsIn(
            Stream.concat(fields, readings).distinct().map(JavaNames::method).toList());
  }

  @Test
  void everyValueReadsFromItsOwnBitsWithItsOwnSign() {
    Random random = new Random(1);
    byte[] bytes = RandomSaves.bytes(random);
    SaveGame save = SaveGameReader.wrap(bytes);
    for (ExpectedValue value : ExpectedModel.VALUES) {
      for (Place place : List.of(value.last(), value.anywhere(random))) {
        for (long number : List.of(value.min(), value.max(), 1L, 0L)) {
          place.encode(bytes, number);
          assertWithMessage("%s", place).that(place.get(save)).isEqualTo(number);
        }
      }
    }
  }

  private static int offsetsConstant(String layout, String name)
      throws ReflectiveOperationException {
    return JavaNames.modelClass(JavaNames.type(layout) + "Offsets").getField(name).getInt(null);
  }
}
