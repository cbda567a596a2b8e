package dev.slotwise.schema.json;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.expr.EveryKind;
import dev.slotwise.schema.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTwoTest {
  /** A file as format 2 was released. It is never renewed: every later release must open it. */
  private static final Path FORMAT_2 = Path.of("src/test/resources/schemas/format-2.json");

  private static final ValueType INT = new IntegerType(Primitive.INT);

  @Test
  void everyKindIsWrittenAsTheReleasedFileHasIt() throws IOException {
    assertThat(JsonParser.parseString(SchemaWriter.toJson(EveryKind.LAYOUT)))
        .isEqualTo(JsonParser.parseString(Files.readString(FORMAT_2)));
  }

  @Test
  void releasedFileOpensWithEveryTypeAndTrait() throws IOException {
    Layout read = SchemaReader.read(FORMAT_2);

    assertThat(meaningsOf(read)).isEqualTo(meaningsOf(EveryKind.LAYOUT));
  }

  @Test
  void formatOneIsWrittenWhileItSuffices() {
    assertThat(formatOf(integer(0, 2).mask(0xF0))).isEqualTo(1);
    assertThat(formatOf(integer(0, 2).mask(0xF0).hex(true))).isEqualTo(2);
    assertThat(formatOf(integer(1, 1).mask(0xF0))).isEqualTo(2);
    assertThat(formatOf(integer(0, 2).mask(0x0F).order(Endian.BIG_ENDIAN))).isEqualTo(2);
    assertThat(formatOf(Slot.derived("twice", INT, "2 * low"))).isEqualTo(2);
    assertThat(formatOf(Slot.builder("t", 2, 2, new TextType("IBM437", Pad.NUL)))).isEqualTo(1);
    assertThat(formatOf(Slot.builder("t", 2, 2, new TextType("IBM037", Pad.NUL)))).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "BCD"                | "XS3"              | encoding should be an encoding
      "factor": "0.1"      | "factor": "1e9999" | factor should be a decimal number in a string
      "factor": "0.1"      | "factor": "0"      | heat has a factor of 0.
      "max": "25"          | "max": 25          | max should be a string
      "PT0.001S"           | "soon"             | tick should be a duration
      "1970-01-01T00:00:00Z" | "1970"           | epoch should be an instant
      "table": "AB         | "table": "A        | table should be 256 characters
      "end": 80            | "end": 256         | with an end from 0 to 255
      "packed": 12         | "packed": 57       | a has elements of 57 bits.
      "PRIMITIVE_OPTIONAL" | "MAYBE"            | wrapper should be OPTIONAL or PRIMITIVE_OPTIONAL
      "n > 5"              | "!ripe"            | The @Derived of ripe needs its own value
      "crop == WHEAT"      | "crop == RYE"      | RYE, which is no constant of Crop
      "kind": "int"        | "kind": "dos_time" | derived[0].type should be an integer or a boolean
      """)
  void damageIsNamed(String right, String wrong, String message, @TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("Farm.json");
    Files.writeString(file, Files.readString(FORMAT_2).replace(right, wrong));

    assertThat(assertThrows(SchemaFormatException.class, () -> SchemaReader.read(file)))
        .hasMessageThat()
        .contains(message);
  }

  /** Moves fields from slot to slot, which gives mixtures that no Java source can declare. */
  @Test
  void anyMixtureOfFieldsIsRefusedOrWrittenBackTheSame() throws IOException {
    JsonObject original = JsonParser.parseString(Files.readString(FORMAT_2)).getAsJsonObject();
    SplittableRandom random = new SplittableRandom(2);
    int sound = 0;
    for (int round = 0; round < 3000; round++) {
      JsonObject mixed = original.deepCopy();
      JsonArray slots =
          mixed.getAsJsonArray("layouts").get(1).getAsJsonObject().getAsJsonArray("slots");
      JsonObject target = slots.get(random.nextInt(slots.size())).getAsJsonObject();
      for (int moves = random.nextInt(1, 4); moves > 0; moves--) {
        JsonObject source = slots.get(random.nextInt(slots.size())).getAsJsonObject();
        for (Map.Entry<String, JsonElement> field : List.copyOf(source.entrySet())) {
          if (!List.of("name", "offset").contains(field.getKey()) && random.nextInt(3) == 0) {
            target.add(field.getKey(), field.getValue());
          }
        }
      }
      Layout layout = SchemaReader.fromJson(mixed.toString());
      if (Rules.problemsOf(layout).isEmpty()) {
        sound++;
        Layout again = SchemaReader.fromJson(SchemaWriter.toJson(layout));
        assertThat(Rules.problemsOf(again)).isEmpty();
        assertThat(meaningsOf(again)).isEqualTo(meaningsOf(layout));
      }
    }
    assertThat(sound).isGreaterThan(100);
  }

  private static List<String> meaningsOf(Layout root) {
    return root.withAllNested().stream()
        .flatMap(layout -> layout.members().stream())
        .map(
            slot ->
                "%s %s %s %s %s"
                    .formatted(
                        slot.name(),
                        slot.span(),
                        slot.width(),
                        slot.traits(),
                        slot.nested().isPresent() ? slot.layout().name() : slot.type()))
        .toList();
  }

  private static SlotBuilder integer(int offset, int size) {
    return Slot.builder("other", offset, size, INT);
  }

  /** Returns the format of a layout that has this beside the four lowest bits of a short. */
  private static int formatOf(SlotBuilder other) {
    Layout layout =
        Layout.builder(QualifiedName.of("p", "Toll"), 4)
            .order(Endian.LITTLE_ENDIAN)
            .partial(true)
            .slot(Slot.builder("low", 0, 2, INT).mask(0x0F))
            .slot(other)
            .build();
    assertThat(Rules.problemsOf(layout)).isEmpty();
    JsonElement json = JsonParser.parseString(SchemaWriter.toJson(layout));
    return json.getAsJsonObject().get("format").getAsInt();
  }
}
