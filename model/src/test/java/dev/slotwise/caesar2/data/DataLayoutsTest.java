package dev.slotwise.caesar2.data;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.Map.entry;

import dev.slotwise.caesar2.save.FactTables;
import dev.slotwise.caesar2.save.FactTables.Field;
import dev.slotwise.caesar2.save.History;
import dev.slotwise.caesar2.save.HistoryRow;
import dev.slotwise.caesar2.save.JavaNames;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares the layouts with the table, field by field. */
class DataLayoutsTest {
  private static final List<Field> FIELDS =
      FactTables.recordFieldsIn("/dev/slotwise/caesar2/data/other-records.tsv");
  private static final String MAGIC = "starting_year";
  private static final Map<String, Class<?>> LAYOUTS =
      Map.ofEntries(
          entry("inf", Settings.class),
          entry("model", BalanceTables.class),
          entry("land_value_effect", LandValueEffect.class),
          entry("troop_numbers", TroopNumbers.class),
          entry("slave_start", SlaveStart.class),
          entry("history", History.class),
          entry("history_row", HistoryRow.class),
          entry("regions", Regions.class),
          entry("region_grid", RegionGrid.class),
          entry("palette", Palette.class),
          entry("palette_colour", PaletteColour.class),
          entry("pl8_header", SpriteSheet.class),
          entry("pl8_sprite", Sprite.class));

  static Stream<String> records() {
    return FIELDS.stream().map(Field::record).distinct();
  }

  static Stream<Field> slots() {
    return FIELDS.stream().filter(field -> !field.isGap() && !field.name().equals(MAGIC));
  }

  static Stream<Field> numbers() {
    return slots().filter(field -> field.isNumber() && !isText(field));
  }

  static Stream<Field> nested() {
    return slots().filter(field -> !field.isNumber());
  }

  @ParameterizedTest
  @MethodSource("records")
  void sizeIsTheSumOfTheFields(String record) throws ReflectiveOperationException {
    assertThat(constant(record, "SIZE")).isEqualTo(sizeOf(record));
  }

  @ParameterizedTest
  @MethodSource("records")
  void slotsAreThoseOfTheTableAndNoOthers(String record) {
    assertThat(
            Arrays.stream(LAYOUTS.get(record).getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .filter(method -> method.getReturnType() != List.class)
                .map(Method::getName)
                .toList())
        .containsExactlyElementsIn(
            slots()
                .filter(field -> field.record().equals(record))
                .map(field -> JavaNames.method(field.name()))
                .toList());
  }

  @ParameterizedTest
  @MethodSource("slots")
  void slotHasTheOffsetSizeAndShapeOfItsField(Field field) throws ReflectiveOperationException {
    String prefix = JavaNames.constant(field.name());
    assertThat(constant(field.record(), prefix + "_OFFSET")).isEqualTo(field.offset());
    assertThat(constant(field.record(), prefix + "_SIZE")).isEqualTo(field.size());
    List<Integer> dimensions = isText(field) ? List.of() : field.dimensions();
    for (int axis = 0; axis < dimensions.size(); axis++) {
      String count = prefix + (dimensions.size() == 1 ? "_COUNT" : "_COUNT_" + axis);
      assertWithMessage(count)
          .that(constant(field.record(), count))
          .isEqualTo(dimensions.get(axis));
    }
  }

  @ParameterizedTest
  @MethodSource("nested")
  void nestedSlotIsOfTheRecordThatTheTableNames(Field field) throws ReflectiveOperationException {
    assertThat(getter(LAYOUTS.get(field.record()), field, "").getReturnType())
        .isEqualTo(LAYOUTS.get(field.elementType()));
  }

  @ParameterizedTest
  @MethodSource("numbers")
  void lastElementReadsLittleEndianWithItsOwnSign(Field field) throws ReflectiveOperationException {
    int bits = Byte.SIZE * field.elementSize();
    long topBit = 1L << (bits - 1);
    long signedTopBit = field.type().startsWith("i") ? -topBit : topBit;
    boolean isFlag = field.meaning().startsWith("1 = ");

    assertThat(readWith(field, 0)).isEqualTo(0);
    assertThat(readWith(field, 1)).isEqualTo(1);
    assertThat(readWith(field, topBit)).isEqualTo(isFlag ? 1 : signedTopBit);
  }

  /** Reads a field's last element from a record that holds nothing but it and the magic. */
  private static long readWith(Field field, long stored) throws ReflectiveOperationException {
    byte[] bytes =
        field.record().equals("inf") ? MadeUpFiles.settings(64) : new byte[sizeOf(field.record())];
    for (int i = 0; i < field.elementSize(); i++) {
      bytes[field.offset() + field.size() - field.elementSize() + i] =
          (byte) (stored >>> (Byte.SIZE * i));
    }
    Class<?> reader = generated(field.record(), "Reader");
    Class<?> type = getter(reader, field, "").getReturnType();
    Object read =
        getter(reader, field, type.isEnum() || type == Optional.class ? "Code" : "")
            .invoke(
                reader.getMethod("wrap", byte[].class).invoke(null, bytes),
                field.dimensions().stream().map(count -> count - 1).toArray());
    if (read instanceof Boolean flag) {
      return flag ? 1 : 0;
    }
    return ((Number) read).longValue();
  }

  private static Method getter(Class<?> owner, Field field, String suffix)
      throws NoSuchMethodException {
    return owner.getMethod(
        JavaNames.method(field.name()) + suffix,
        field.dimensions().stream().map(count -> int.class).toArray(Class<?>[]::new));
  }

  private static boolean isText(Field field) {
    return field.meaning().startsWith("Code page 437 text");
  }

  private static int sizeOf(String record) {
    return FIELDS.stream()
        .filter(field -> field.record().equals(record))
        .mapToInt(Field::size)
        .sum();
  }

  private static int constant(String record, String name) throws ReflectiveOperationException {
    return generated(record, "Offsets").getField(name).getInt(null);
  }

  private static Class<?> generated(String record, String suffix) throws ClassNotFoundException {
    return Class.forName(LAYOUTS.get(record).getName() + suffix);
  }
}
