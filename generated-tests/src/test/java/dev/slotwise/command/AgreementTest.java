package dev.slotwise.command;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.slotwise.cli.testing.Run.slotwise;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.slotwise.cli.testing.Run;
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
import java.util.Optional;
import java.util.Random;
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
            .that(valueOf(find(json, leaf), leaf))
            .isEqualTo(comparable(get(view, leaf), leaf));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void setStoresAndRefusesWhatTheSettersDo(long seed) throws IOException {
    Drawing drawing = Drawing.of(seed);
    for (Leaf leaf :
        some(drawing).stream()
            .flatMap(leaf -> Stream.concat(Stream.of(leaf), leaf.code().stream()))
            .toList()) {
      for (Value value : leaf.samples(seed)) {
        Optional<String> typed = typed(value, leaf);
        if (typed.isPresent()) {
          byte[] bytes = drawing.sampleBytes(1);
          Path file = write("a", bytes);
          Run run = run(drawing, "set", file, leaf.path() + "=" + typed.get());
          String context =
              leaf.path() + "=" + typed.get() + " gave " + run + " in\n" + drawing.source();
          assertWithMessage("%s", context)
              .that(run.status())
              .isEqualTo(accepts(compiled.writer(drawing, bytes), leaf, value) ? 0 : 2);
          assertWithMessage("%s", context).that(Files.readAllBytes(file)).isEqualTo(bytes);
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
      assertThat(changes).isNotEmpty();
      changes.forEach(
          change ->
              assertThat(offset - change.get("offset").getAsInt())
                  .isIn(
                      com.google.common.collect.Range.closedOpen(
                          0, change.get("size").getAsInt())));
      List<Leaf> changed =
          drawing.leaves().stream()
              .filter(
                  leaf ->
                      !get(compiled.writer(drawing, bytes), leaf)
                          .equals(get(compiled.writer(drawing, flipped), leaf)))
              .toList();
      assertThat(changes.stream().map(change -> change.get("path").getAsString()).toList())
          .containsAtLeastElementsIn(
              changed.stream()
                  .filter(
                      leaf ->
                          !(leaf.last().slot().overlay()
                              && leaf.kind().javaType().equals("byte[]")))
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
  private static Value get(View view, Leaf leaf) {
    try {
      Value value = view.get(leaf);
      return value instanceof Value.Unknown ? view.get(leaf.code().orElseThrow()) : value;
    } catch (IllegalStateException unknownCode) {
      return view.get(leaf.code().orElseThrow());
    }
  }

  private static JsonElement find(JsonElement root, Leaf leaf) {
    JsonElement json = root;
    for (Leaf.Step step : leaf.steps()) {
      json = json.getAsJsonObject().get(step.toString().replaceFirst("\\[.*", ""));
      for (int index : step.indices()) {
        json = json.getAsJsonArray().get(index);
      }
    }
    return json;
  }

  private static Value valueOf(JsonElement json, Leaf leaf) {
    Kind kind = leaf.kind();
    if (kind instanceof Kind.Real || kind instanceof Kind.Text) {
      return new Value.Text(json.getAsString());
    }
    if (kind instanceof Kind.Flag) {
      return new Value.Flag(json.getAsBoolean());
    }
    if (json.getAsJsonPrimitive().isNumber()) {
      return new Value.Whole(json.getAsBigInteger());
    }
    return kind instanceof Kind.Raw
        ? new Value.Raw(json.getAsString())
        : new Value.Named(json.getAsString());
  }

  private static Value comparable(Value value, Leaf leaf) {
    return value instanceof Value.Real real ? new Value.Text(digitsOf(real, leaf)) : value;
  }

  private static String digitsOf(Value.Real real, Leaf leaf) {
    return ((Kind.Real) leaf.kind()).size() == Float.BYTES
        ? Float.toString(Float.intBitsToFloat(real.bits().intValue()))
        : Double.toString(Double.longBitsToDouble(real.bits().longValue()));
  }

  /** Empty for what cannot be typed: a NaN's payload, and the mark of a garbled argument. */
  private static Optional<String> typed(Value value, Leaf leaf) {
    if (value instanceof Value.Real real) {
      return Optional.of(digitsOf(real, leaf)).filter(digits -> !digits.equals("NaN"));
    }
    if (value instanceof Value.Text text) {
      return Optional.of(text.text()).filter(typed -> !typed.contains("\uFFFD"));
    }
    if (value instanceof Value.Whole whole) {
      return Optional.of(whole.number().toString());
    }
    if (value instanceof Value.Flag flag) {
      return Optional.of(Boolean.toString(flag.set()));
    }
    return Optional.of(
        value instanceof Value.Named named ? named.constant() : ((Value.Raw) value).hex());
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
