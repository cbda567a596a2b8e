package dev.slotwise.command;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.slotwise.cli.testing.Run.slotwise;

import com.google.common.base.Splitter;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonReader;
import dev.slotwise.cli.testing.Run;
import dev.slotwise.random.ByteModel;
import dev.slotwise.random.CompiledDrawings;
import dev.slotwise.random.parts.DrawnFile;
import dev.slotwise.random.parts.Family;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The verbs agree with the oracle on random layouts with parts. {@code -Dlayouts=N} draws more. */
class PartsAgreementTest {
  private static final int WRITES_TRIED = 8;
  private static final Splitter STEPS = Splitter.onPattern("\\W+").omitEmptyStrings();

  @TempDir static Path folder;
  private static CompiledDrawings compiled;

  static LongStream seeds() {
    long first = Long.getLong("seed", 1);
    return LongStream.range(first, first + Integer.getInteger("layouts", 4));
  }

  @BeforeAll
  static void compile() throws IOException {
    compiled =
        CompiledDrawings.schemasOf(
            seeds().mapToObj(Family::new).toList(),
            Files.createDirectory(folder.resolve("classes")));
  }

  @AfterAll
  static void close() throws IOException {
    compiled.close();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void showGivesWhatTheFileHolds(long seed) throws IOException {
    Family family = new Family(seed);
    for (DrawnFile file : family.files()) {
      Run run = run(family, "show", write(file), "--json");
      String context = " in " + file + " of\n" + family.source();
      assertWithMessage("%s%s", run.err(), context).that(run.status()).isAnyOf(0, 1);
      JsonReader text = new JsonReader(new StringReader(run.out()));
      text.setNestingLimit(Integer.MAX_VALUE);
      JsonElement root = JsonParser.parseReader(text);
      for (DrawnFile.Reading reading : file.readings()) {
        JsonElement json = find(root, reading.path());
        if (!wasSeen(json)) {
          assertWithMessage("%s%s", reading.path(), context)
              .that(
                  Optional.of(json)
                      .filter(found -> !found.isJsonNull())
                      .map(found -> CommandValues.valueOf(found, reading.leaf())))
              .isEqualTo(reading.value().map(reading.leaf()::withoutPayload));
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void setChangesOneValueAndKeepsChecksumsRight(long seed) throws IOException {
    Family family = new Family(seed);
    for (DrawnFile file :
        family.files().stream().flatMap(drawn -> drawn.sealed().stream()).toList()) {
      for (DrawnFile.Write write : file.sealedWrites().stream().limit(WRITES_TRIED).toList()) {
        Optional<String> typed =
            CommandValues.typed(write.value, write.leaf, ByteModel.get(write.leaf, file.bytes()));
        if (typed.isPresent()) {
          Path path = write(file);
          String assignment = write.path() + "=" + typed.get();
          Run run =
              write.after.isPresent()
                  ? run(family, "set", path, assignment, "--force")
                  : run(family, "set", path, assignment);
          String context = assignment + " gave " + run + " in " + file + " of\n" + family.source();
          assertWithMessage("%s", context)
              .that(run.status())
              .isEqualTo(write.after.isPresent() ? 0 : 2);
          assertWithMessage("%s", context)
              .that(Files.readAllBytes(path))
              .isEqualTo(write.after.orElse(file.bytes()));
        }
      }
    }
  }

  /** Stops at a null, and at a part that was shown before. */
  private static JsonElement find(JsonElement root, String path) {
    JsonElement json = root;
    for (String step : STEPS.split(path)) {
      if (!json.isJsonNull() && !wasSeen(json)) {
        json =
            json.isJsonArray()
                ? json.getAsJsonArray().get(Integer.parseInt(step))
                : json.getAsJsonObject().get(step);
      }
    }
    return json;
  }

  private static boolean wasSeen(JsonElement json) {
    return json.isJsonObject() && json.getAsJsonObject().has("@seen");
  }

  private static Run run(Family family, Object... arguments) {
    return slotwise(
        Stream.concat(Stream.of(arguments), Stream.of("--layout=" + compiled.schemaOf(family)))
            .toArray());
  }

  private static Path write(DrawnFile file) throws IOException {
    return Files.write(folder.resolve("file"), file.bytes());
  }
}
