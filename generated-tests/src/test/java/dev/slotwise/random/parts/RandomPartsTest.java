package dev.slotwise.random.parts;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.slotwise.random.CompiledDrawings;
import dev.slotwise.random.Run;
import dev.slotwise.random.Storage;
import dev.slotwise.random.Tally;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import dev.slotwise.schema.json.SchemaWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * For a long run: {@code mvn -Dquick -pl generated-tests -am test -Dtest=RandomPartsTest
 * -Dsurefire.failIfNoSpecifiedTests=false -Dlayouts=1000 -Dseed=5000}.
 */
class RandomPartsTest {
  static final int FAMILIES = 12;

  private final Run run = Run.fromProperties(FAMILIES);
  private final Tally tally = new Tally();

  @Test
  void bindingsAndInspectAgreeWithTheModelOfWholeFiles(@TempDir Path folder) throws IOException {
    for (List<Family> batch : run.batches(Family::new)) {
      try (CompiledDrawings compiled =
          CompiledDrawings.compile(batch, Files.createTempDirectory(folder, "batch"))) {
        for (Family family : batch) {
          compare(compiled, family, tally);
        }
      }
    }
    System.out.println(run + " compared " + tally);
    if (run.equals(new Run(1, FAMILIES))) {
      assertThat(tally.names())
          .containsAtLeastElementsIn(
              Stream.of("answers", "errors", "writes", "refused writes", "seals", "refused seals")
                  .flatMap(what -> Stream.of(what, "inspect " + what))
                  .toList());
    }
  }

  static void compare(CompiledDrawings compiled, Family family, Tally tally) throws IOException {
    String json = Files.readString(compiled.schemaOf(family));
    Layout schema = SchemaReader.read(compiled.schemaOf(family));
    assertEquals(
        json,
        SchemaWriter.toJson(schema),
        () -> Run.report(family, "the schema's round trip", family.source()));
    tally.add("layouts", family.shapes.size());
    int turn = 0;
    for (DrawnFile drawn : family.files()) {
      for (DrawnFile file :
          Stream.concat(Stream.of(drawn), drawn.sealed().filter(any -> !drawn.allMatch).stream())
              .toList()) {
        Storage storage =
            Storage.values()[(int) ((family.seed() + turn++) % Storage.values().length)];
        try {
          new FileComparison(file, tally).withBindings(compiled, family, storage);
          new FileComparison(file, tally).withInspect(schema);
        } catch (AssertionError | RuntimeException failure) {
          throw new AssertionError(
              Run.report(family, failure + "\non " + storage + ", in " + file, family.source()),
              failure);
        }
      }
    }
  }
}
