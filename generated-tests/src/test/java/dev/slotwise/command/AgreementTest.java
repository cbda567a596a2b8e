package dev.slotwise.command;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.slotwise.cli.testing.Run.slotwise;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.slotwise.cli.testing.Run;
import dev.slotwise.random.ByteModel;
import dev.slotwise.random.CompiledDrawings;
import dev.slotwise.random.Drawing;
import dev.slotwise.random.Kind;
import dev.slotwise.random.Leaf;
import dev.slotwise.random.Value;
import dev.slotwise.random.View;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The verbs and the generated code never disagree, on random layouts. {@code -Dlayouts=N} draws
 * more.
 */
class AgreementTest {
  private static final int LEAVES_TRIED = 8;

  @TempDir static Path folder;
  private static CompiledDrawings compiled;

  static LongStream seeds() {
    long first = Long.getLong("seed", 1);
    return LongStream.range(first, first + Integer.getInteger("layouts", 15));
  }

  @BeforeAll
  static void compile() throws IOException {
    compiled =
        CompiledDrawings.compile(
            seeds().mapToObj(Drawing::of).toList(),
            Files.createDirectory(folder.resolve("classes")));
  }

  @AfterAll
  static void close() throws IOException {
    compiled.close();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void showGivesWhatTheGettersDo(long seed) throws IOException {
    Drawing drawing = Drawing.of(seed);
    for (int variant = 0; variant < 3; variant++) {
      byte[] bytes = drawing.sampleBytes(variant);
      View view = compiled.writer(drawing, bytes);
      JsonElement json =
          JsonParser.parseString(run(drawing, "show", write("a", bytes), "--json").fine());
      for (Leaf leaf : drawing.leaves()) {
        assertWithMessage("%s in\n%s", leaf.path(), drawing.source())
            .that(find(json, leaf).map(found -> CommandValues.valueOf(found, leaf)))
            .isEqualTo(get(view, leaf).map(leaf::withoutPayload));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void setStoresAndRefusesWhatTheSettersDo(long seed) throws IOException {
    Drawing drawing = Drawing.of(seed);
    byte[] start = drawing.sampleBytes(1);
    for (Leaf leaf :
        some(drawing).stream()
            .flatMap(leaf -> Stream.concat(Stream.of(leaf), leaf.stored().stream()))
            .filter(leaf -> ByteModel.isThere(leaf, start))
            .toList()) {
      for (Value value : leaf.samples(seed)) {
        Optional<String> typed =
            CommandValues.typed(value, leaf, compiled.writer(drawing, start).get(leaf));
        if (typed.isPresent()) {
          byte[] bytes = start.clone();
          Path file = write("a", bytes);
          String assignment = leaf.path() + "=" + typed.get();
          boolean accepted = accepts(compiled.writer(drawing, bytes), leaf, value);
          // Unlike a setter, set minds the other slots, and keeps checksums right.
          Run run =
              accepted
                  ? run(drawing, "set", file, assignment, "--force")
                  : run(drawing, "set", file, assignment);
          String context = assignment + " gave " + run + " in\n" + drawing.source();
          assertWithMessage("%s", context).that(run.status()).isEqualTo(accepted ? 0 : 2);
          assertWithMessage("%s", context)
              .that(drawing.withoutChecksums(Files.readAllBytes(file)))
              .isEqualTo(drawing.withoutChecksums(bytes));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void diffReportsAnyFlippedBitAndWhereNamesItsSlots(long seed) throws IOException {
    Drawing drawing = Drawing.of(seed);
    byte[] bytes = drawing.sampleBytes(1);
    Path before = write("a", bytes);
    Random random = new Random(seed);
    for (int flips = 0; flips < 16; flips++) {
      int offset = random.nextInt(bytes.length);
      byte[] flipped = bytes.clone();
      flipped[offset] ^= (byte) (1 << random.nextInt(Byte.SIZE));
      Run run = run(drawing, "diff", before, write("b", flipped), "--json");
      if (!opens(drawing, flipped)) {
        assertThat(run.trouble()).contains("magic");
        continue;
      }
      List<JsonObject> changes =
          JsonParser.parseString(run.findings()).getAsJsonArray().asList().stream()
              .map(JsonElement::getAsJsonObject)
              .toList();
      Map<Boolean, List<JsonObject>> byCover =
          changes.stream().collect(Collectors.partitioningBy(change -> covers(change, offset)));
      assertThat(byCover.get(true)).isNotEmpty();
      byCover
          .get(false)
          .forEach(
              change -> assertWithMessage("%s", change).that(isComputed(change, drawing)).isTrue());
      List<Leaf> changed =
          drawing.leaves().stream()
              .filter(leaf -> ByteModel.isThere(leaf, bytes) && ByteModel.isThere(leaf, flipped))
              .filter(
                  leaf ->
                      !get(compiled.writer(drawing, bytes), leaf)
                          .equals(get(compiled.writer(drawing, flipped), leaf)))
              .toList();
      assertThat(changes.stream().map(change -> change.get("path").getAsString()).toList())
          .containsAtLeastElementsIn(
              changed.stream()
                  .filter(
                      leaf -> !(leaf.slot().overlay() && leaf.kind().javaType().equals("byte[]")))
                  .map(Leaf::path)
                  .toList());
      assertThat(
              run(drawing, "where", offset)
                  .fine()
                  .lines()
                  .map(line -> line.split("  ", 2)[0])
                  .toList())
          .containsAtLeastElementsIn(changed.stream().map(Leaf::path).toList());
    }
  }

  private static boolean covers(JsonObject change, int offset) {
    int start = change.get("offset").getAsInt();
    return start <= offset && offset < start + change.get("size").getAsInt();
  }

  /** A derived value, and whether an overlay is there, change with the bytes of other slots. */
  private static boolean isComputed(JsonObject change, Drawing drawing) {
    List<String> names = List.of(change.get("path").getAsString().split("\\W+"));
    return change.get("size").getAsInt() == 0
        || drawing.layouts().stream()
            .flatMap(layout -> layout.slots().stream())
            .anyMatch(slot -> slot.when().isPresent() && names.contains(slot.name()));
  }

  private static boolean opens(Drawing drawing, byte[] bytes) {
    try {
      compiled.writer(drawing, bytes);
      return true;
    } catch (IllegalArgumentException wrongMagic) {
      return false;
    }
  }

  private static boolean accepts(View view, Leaf leaf, Value value) {
    try {
      view.set(leaf, value);
      return true;
    } catch (IllegalArgumentException refused) {
      return false;
    }
  }

  /** An unknown code stands as its number, as the command shows it. */
  private static Optional<Value> get(View view, Leaf leaf) {
    Value value = view.get(leaf);
    return value.isNone() && leaf.kind() instanceof Kind.Choice
        ? get(view, leaf.stored().orElseThrow())
        : Optional.of(value).filter(held -> !held.isNone());
  }

  /** Returns nothing for a null, at the leaf or on the way to it. */
  private static Optional<JsonElement> find(JsonElement root, Leaf leaf) {
    Optional<JsonElement> json = Optional.of(root);
    Predicate<JsonElement> isThere = found -> !found.isJsonNull();
    for (Leaf step : leaf.steps()) {
      json = json.map(outer -> outer.getAsJsonObject().get(step.slot().name())).filter(isThere);
      for (int index : step.indices()) {
        json = json.map(array -> array.getAsJsonArray().get(index)).filter(isThere);
      }
    }
    return json;
  }

  private static List<Leaf> some(Drawing drawing) {
    List<Leaf> leaves = new ArrayList<>(drawing.leaves());
    Collections.shuffle(leaves, new Random(drawing.seed()));
    return leaves.subList(0, Math.min(LEAVES_TRIED, leaves.size()));
  }

  private static Run run(Drawing drawing, Object... arguments) {
    return slotwise(
        Stream.concat(Stream.of(arguments), Stream.of("--layout=" + compiled.schemaOf(drawing)))
            .toArray());
  }

  private static Path write(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }
}
