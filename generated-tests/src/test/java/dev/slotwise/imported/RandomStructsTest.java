package dev.slotwise.imported;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.convert.imports.Imported;
import dev.slotwise.imported.CompiledHeader.View;
import dev.slotwise.imported.RandomHeader.Variable;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.random.Run;
import dev.slotwise.random.Tally;
import dev.slotwise.schema.Layout;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.opentest4j.TestAbortedException;

/**
 * Clang lays down initialised structs in an object file, and their imported layouts must read what
 * was written. A seed is one header. For a long run: {@code mvn -Dquick -pl generated-tests -am
 * test -Dtest=RandomStructsTest -Dsurefire.failIfNoSpecifiedTests=false -Dlayouts=700 -Dseed=5000}.
 */
class RandomStructsTest {
  private static final int HEADERS = 5 * Machine.values().length;

  /** Javac takes most of the time. No multiple of the number of machines, so that it meets all. */
  private static final int SEEDS_TO_ONE_COMPILED = 5;

  private final Tally tally = new Tally();

  @Test
  void everyMemberReadsAsTheValueThatClangLaidDown(@TempDir Path folder) {
    Run run = Run.fromProperties(HEADERS);
    for (List<RandomHeader> batch : run.batches(RandomHeader::of)) {
      for (RandomHeader header : batch) {
        try {
          compare(header, Files.createTempDirectory(folder, "header"));
        } catch (TestAbortedException noClang) {
          throw noClang;
        } catch (AssertionError | Exception failure) {
          throw new AssertionError(header.report(failure.toString()), failure);
        }
      }
    }
    System.out.println(run + " compared " + tally);
  }

  @ParameterizedTest
  @EnumSource
  void theUsualRunDrawsEveryFeatureFor(Machine machine) {
    assertThat(
            LongStream.rangeClosed(1, HEADERS)
                .mapToObj(RandomHeader::of)
                .filter(header -> header.machine() == machine)
                .flatMap(header -> header.features().stream())
                .distinct()
                .toList())
        .containsExactlyElementsIn(
            Stream.of(Feature.values())
                .filter(feature -> feature != Feature.LONG_DOUBLE || machine.hasLongDouble())
                .toList());
  }

  private void compare(RandomHeader header, Path folder) throws Exception {
    Map<String, ByteBuffer> laidDown = ObjectFile.variablesOf(header, folder);
    Imported imported =
        CImports.read(
            Files.writeString(folder.resolve("random.h"), header.text()),
            List.of(),
            Optional.of(header.machine().shortName),
            header.pack());
    for (Variable variable : header.variables()) {
      assertInspectReads(
          variable,
          CImports.layout(imported, variable.layout()),
          Objects.requireNonNull(laidDown.get(variable.name())));
    }
    tally.add("structs", HeaderDrawer.STRUCTS);
    if (header.seed() % SEEDS_TO_ONE_COMPILED == 0) {
      try (CompiledHeader compiled = new CompiledHeader(imported, folder)) {
        for (Variable variable : header.variables()) {
          View view =
              compiled.open(
                  variable.layout(), Objects.requireNonNull(laidDown.get(variable.name())), 0);
          for (Written written : variable.valuesIn(view.document())) {
            assertWithMessage(written.path())
                .that(view.value(written.path()))
                .isEqualTo(written.value());
          }
          tally.add("values through bindings", variable.values().size());
        }
      }
      tally.add("structs compiled", HeaderDrawer.STRUCTS);
    }
  }

  private void assertInspectReads(Variable variable, Layout layout, ByteBuffer bytes) {

    Document document = Document.wrap(layout, bytes);
    assertWithMessage("the size of %s", variable.type())
        .that(document.root().size())
        .isEqualTo(bytes.limit());
    for (Written written : variable.valuesIn(document)) {
      ValueNode node = document.value(written.path());
      String place = written.path() + " of " + variable.type();
      assertWithMessage(place).that(node.get()).isEqualTo(written.value());
      written
          .bits()
          .ifPresent(
              bits ->
                  assertWithMessage("the bits of %s", place)
                      .that(node.slot().width().bits())
                      .isEqualTo(bits));
    }
    tally.add("values", variable.values().size());
  }
}
