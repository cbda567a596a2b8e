package dev.slotwise.schema.json;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.EveryPart;
import dev.slotwise.schema.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PartsJsonTest {
  /** A file as parts were released. It is never renewed: every later release must open it. */
  private static final Path RELEASED = Path.of("src/test/resources/schemas/format-2-parts.json");

  private static final List<JsonElement> ODD_VALUES =
      List.of(
          new JsonPrimitive(-1),
          new JsonPrimitive(0),
          new JsonPrimitive(Integer.MAX_VALUE),
          new JsonPrimitive("-4"),
          new JsonPrimitive("2147483647"),
          new JsonPrimitive(""),
          new JsonArray());

  @Test
  void everyPartIsWrittenAsTheReleasedFileHasIt() throws IOException {
    assertThat(JsonParser.parseString(SchemaWriter.toJson(EveryPart.LAYOUT)))
        .isEqualTo(JsonParser.parseString(Files.readString(RELEASED)));
  }

  @Test
  void releasedFileOpensWithEveryPartAndGiven() throws IOException {
    assertThat(meaningsOf(SchemaReader.read(RELEASED))).isEqualTo(meaningsOf(EveryPart.LAYOUT));
  }

  @Test
  void circlesLeadBackToTheSameLayouts() throws IOException {
    Layout barn = SchemaReader.read(RELEASED);
    Layout sack = held(barn, "sacks");

    assertThat(held(barn, "loft")).isSameInstanceAs(barn);
    assertThat(held(sack, "barn")).isSameInstanceAs(barn);
    assertThat(held(sack, "next")).isSameInstanceAs(sack);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "place"            | "where"            | parts[0].place should be an object
      "count": "n"       | "count": 3         | place.count should be a string
      "list": true       | "list": 1          | place.list should be true or false
      "0d0a"             | "0d0"              | before should be pairs of hex digits
      "grain = MILLET"   | 7                  | with should be an array of strings
      "grain = MILLET"   | "corn = MILLET"    | next passes "corn", which is no given of Sack.
      "after": "sacks"   | "after": "sum"     | never lead back to the head
      "at": "link"       | "at": "end(next)"  | next cannot be placed without its own place
      "name": "note"     | "name": "title"    | slots should be named unlike each other
      "kind": "buffer"   | "kind": "layout"   | type.name should be a string
      "barn.big"         | "link > 0"         | needs the byte order that it decides
      "refines": []      | "refines": [{"package": "p", "name": "p.Barn"}] | refines should be layouts of its own size
      """)
  void damageIsNamed(String right, String wrong, String message, @TempDir Path folder)
      throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("Barn.json"), Files.readString(RELEASED).replace(right, wrong));

    assertThat(assertThrows(SchemaFormatException.class, () -> SchemaReader.read(file)))
        .hasMessageThat()
        .contains(message);
  }

  /** Drops fields, spoils them and copies them about, which gives what no source can declare. */
  @Test
  void anyDamageIsRefusedOrWrittenBackTheSame() throws IOException {
    JsonElement original = JsonParser.parseString(Files.readString(RELEASED));
    SplittableRandom random = new SplittableRandom(3);
    int sound = 0;
    for (int round = 0; round < 1500; round++) {
      JsonElement damaged = original.deepCopy();
      for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
        damage(objectsIn(damaged), random);
      }
      sound += survivesARoundTrip(damaged.toString()) ? 1 : 0;
    }

    assertThat(sound).isGreaterThan(100);
  }

  private static boolean survivesARoundTrip(String json) throws SchemaFormatException {
    Layout layout;
    try {
      layout = SchemaReader.fromJson(json);
    } catch (SchemaFormatException refused) {
      return false;
    }
    if (!Rules.problemsOf(layout).isEmpty()) {
      return false;
    }
    Layout again = SchemaReader.fromJson(SchemaWriter.toJson(layout));
    assertThat(Rules.problemsOf(again)).isEmpty();
    assertThat(meaningsOf(again)).isEqualTo(meaningsOf(layout));
    return true;
  }

  private static void damage(List<JsonObject> objects, SplittableRandom random) {
    JsonObject source = pick(objects, random);
    Map.Entry<String, JsonElement> field = pick(List.copyOf(source.entrySet()), random);
    // Objects that share a key are mostly of one kind, so the copy has a chance of being read.
    String shared = pick(List.copyOf(source.keySet()), random);
    JsonObject target =
        pick(objects.stream().filter(object -> object.has(shared)).toList(), random);
    switch (random.nextInt(6)) {
      case 0 -> source.remove(field.getKey());
      case 1 -> source.add(field.getKey(), pick(ODD_VALUES, random));
      default -> target.add(field.getKey(), field.getValue().deepCopy());
    }
  }

  /** Returns the objects at any depth that have a field. */
  private static List<JsonObject> objectsIn(JsonElement json) {
    List<JsonObject> objects = new ArrayList<>();
    if (json instanceof JsonObject object && !object.isEmpty()) {
      objects.add(object);
      object.asMap().values().forEach(value -> objects.addAll(objectsIn(value)));
    } else if (json instanceof JsonArray array) {
      array.forEach(value -> objects.addAll(objectsIn(value)));
    }
    return objects;
  }

  private static <T> T pick(List<T> from, SplittableRandom random) {
    return from.get(random.nextInt(from.size()));
  }

  private static Layout held(Layout layout, String name) {
    return layout.members().stream()
        .filter(member -> member.name().equals(name))
        .map(Slot::layout)
        .findFirst()
        .orElseThrow();
  }

  private static List<String> meaningsOf(Layout root) {
    return root.withAllNested().stream()
        .flatMap(
            layout ->
                layout.members().stream()
                    .map(
                        slot ->
                            "%s %s %s %s %s %s %s %s"
                                .formatted(
                                    layout.bigEndianWhen(),
                                    slot.name(),
                                    slot.span(),
                                    slot.width(),
                                    slot.order(),
                                    slot.overlay(),
                                    slot.traits(),
                                    slot.nested().isPresent()
                                        ? slot.layout().name()
                                        : slot.type())))
        .toList();
  }
}
