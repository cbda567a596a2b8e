package dev.slotwise.benchmarks.kaitai;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.benchmarks.kaitai.KaitaiParser.Summary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Specs that use each construct, on seeded files, through {@code inspect} and the bindings. */
class ImportReadsAsKaitaiTest {
  private static final int FILES = 60;

  @TempDir Path folder;

  @Test
  void wholeSpecsAgreeOnEveryFieldAndInstance() throws Exception {
    List<Spec> specs = List.of(spec("fields"), spec("lists"), spec("places"), spec("expressions"));
    try (KaitaiParser kaitai = Installed.kaitai(folder);
        Build build = new Build(folder.resolve("java"))) {
      assertThat(specs.stream().flatMap(spec -> spec.obstacles().stream()).toList()).isEmpty();
      build.compile(specs);
      assertThat(build.failures()).isEmpty();

      for (Spec spec : specs) {
        Subject subject = build.subjectOf(spec);
        Tally tally = new Tally();
        Summary summary =
            kaitai.read(
                spec.file(),
                List.of(),
                FILES,
                1,
                parse -> tally.add(spec, parse, new Agreement(subject, parse)));

        assertThat(summary.refusals()).isEmpty();
        assertThat(tally.disagreements()).isEmpty();
        assertThat(summary.unreached()).isEmpty();
        assertThat(tally.values()).isAtLeast(20L * FILES);
      }
    }
  }

  @Test
  void partialSpecAgreesOnWhatItKeeps() throws Exception {
    Spec spec = spec("obstacles");
    Tally tally = new Tally();
    try (KaitaiParser kaitai = Installed.kaitai(folder)) {
      kaitai.read(
          spec.file(),
          List.of(),
          FILES,
          1,
          parse -> tally.add(spec, parse, new Agreement(Subject.uncompiled(spec), parse)));
    }

    assertThat(spec.obstacles()).hasSize(2);
    assertThat(tally.disagreements()).isEmpty();
    // It keeps len_secret, after_secret and twice.
    assertThat(tally.values()).isEqualTo(3L * FILES);
  }

  private static Spec spec(String name) throws IOException {
    return Spec.imported(Path.of("src/test/resources/kaitai", name + ".ksy"));
  }
}
