package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** What holds for any 225,745 bytes. Each try draws the bytes, and visits every slot. */
@PropertyDefaults(tries = 10, shrinking = ShrinkingMode.OFF)
class SavePropertiesTest {
  private static final String SEED = "225745";

  @Property(seed = SEED)
  void anyBytesAreRewrittenUnchanged(@ForAll long seed) throws IOException {
    byte[] original = RandomSaves.bytes(new Random(seed));
    ByteArrayOutputStream rewritten = new ByteArrayOutputStream();

    SaveGameWriter.copyOf(SaveGameReader.read(new ByteArrayInputStream(original)))
        .writeTo(rewritten);

    assertSameBytes("the copy", rewritten.toByteArray(), original);
  }

  @Property(seed = SEED)
  void writingBackWhatWasReadChangesNothing(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] original = RandomSaves.bytes(random);
    byte[] bytes = original.clone();
    SaveGameWriter save = SaveGameWriter.wrap(bytes);
    for (ExpectedValue value : ExpectedModel.VALUES) {
      Place place = value.anywhere(random);
      place.makePresent(original, bytes);
      place.set(save, place.get(save));
      if (value.codeSet().isPresent()) {
        place.getConstant(save).ifPresent(constant -> place.setConstant(save, constant));
      }
      assertSameBytes(place, bytes, original);
    }
  }

  @Property(seed = SEED)
  void anySetterChangesItsOwnBitsAndNoOthers(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] expected = RandomSaves.bytes(random);
    byte[] bytes = expected.clone();
    SaveGameWriter save = SaveGameWriter.wrap(bytes);
    for (ExpectedValue value : ExpectedModel.VALUES) {
      Place place = value.anywhere(random);
      place.makePresent(expected, bytes);
      long number = value.anyAllowed(random);
      // A boolean that is already true keeps whichever byte says so.
      if (place.decode(expected) != number) {
        place.encode(expected, number);
      }
      place.set(save, number);
      assertSameBytes(place, bytes, expected);
    }
  }

  @Property(seed = SEED, tries = 2)
  void valueThatDoesNotFitIsRefusedAndChangesNothing(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] original = RandomSaves.bytes(random);
    byte[] bytes = original.clone();
    SaveGameWriter save = SaveGameWriter.wrap(bytes);
    for (ExpectedValue value : ExpectedModel.VALUES) {
      boolean everyArgumentFits = value.isBoolean() || value.field().elementType().equals("i32");
      if (!everyArgumentFits) {
        Place place = value.anywhere(random);
        place.makePresent(original, bytes);
        for (long number : List.of(value.min() - 1, value.max() + 1)) {
          assertThrows(
              IllegalArgumentException.class, () -> place.set(save, number), place::toString);
        }
        assertSameBytes(place, bytes, original);
      }
    }
  }

  @Property(seed = SEED, tries = 2)
  void indexPastItsDimensionIsRefusedAndChangesNothing(@ForAll long seed) {
    byte[] original = RandomSaves.bytes(new Random(seed));
    byte[] bytes = original.clone();
    SaveGameWriter save = SaveGameWriter.wrap(bytes);
    for (ExpectedValue value : ExpectedModel.VALUES) {
      if (value.path().stream().anyMatch(field -> !field.dimensions().isEmpty())) {
        for (Place outside :
            List.of(Place.of(value, count -> count), Place.of(value, count -> -1))) {
          assertThrows(
              IndexOutOfBoundsException.class, () -> outside.set(save, 1), outside::toString);
        }
      }
    }
    assertSameBytes("the save", bytes, original);
  }

  @Property(seed = SEED)
  void anyBytesCanBeShown(@ForAll long seed) {
    SaveGame save = SaveGameReader.wrap(RandomSaves.bytes(new Random(seed)));

    assertThat(save.toString()).isNotEmpty();
    assertThat(save.state().toString()).isNotEmpty();
    assertThat(save.state().date().toString()).matches(".* \\d+ (BC|AD)");
    assertThat(save.historyByDate().size()).isAtMost(200);
  }

  private static void assertSameBytes(Object subject, byte[] actual, byte[] expected) {
    assertWithMessage("first wrong byte after writing %s", subject)
        .that(Arrays.mismatch(actual, expected))
        .isEqualTo(-1);
  }
}
