package dev.slotwise.random;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * For a long run: {@code mvn -Dquick -pl generated-tests -am test -Dtest=RandomLayoutsTest
 * -Dsurefire.failIfNoSpecifiedTests=false -Dlayouts=1000 -Dseed=5000}.
 */
class RandomLayoutsTest {
  private static final int DRAWINGS = 30;
  private static final int BREAKS_OF_EACH = 6;
  private static final Pattern CODE = Pattern.compile("^\\[slotwise:([a-z-]+)]");

  private final Run run = Run.fromProperties(DRAWINGS);
  private final Tally tally = new Tally();

  @Test
  void bindingsAndInspectAgreeWithTheModelOfTheBytes(@TempDir Path folder) throws IOException {
    for (List<Drawing> batch : run.batches(Drawing::of)) {
      try (CompiledDrawings compiled =
          CompiledDrawings.compile(batch, Files.createTempDirectory(folder, "batch"))) {
        for (Drawing drawing : batch) {
          try {
            compare(compiled, drawing);
          } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError(
                Run.report(drawing, failure.toString(), drawing.source()), failure);
          }
        }
      }
    }
    System.out.println(run + " compared " + tally);
    // A short run from another seed may well miss something rare.
    if (run.equals(new Run(1, DRAWINGS)) || run.drawings() >= 10 * DRAWINGS) {
      assertThat(tally.names()).containsAtLeastElementsIn(Census.everything());
    }
  }

  @Test
  void oneWrongByteIsOneErrorOnTheLineAtFault(@TempDir Path folder) throws IOException {
    for (List<Drawing> batch : run.batches(Drawing::of)) {
      List<Break> breaks =
          batch.stream().flatMap(drawing -> Break.draw(drawing, BREAKS_OF_EACH).stream()).toList();
      List<Javac.Complaint> complaints =
          Javac.compile(
              breaks.stream().collect(Collectors.toMap(Break::holder, Break::source)),
              Files.createTempDirectory(folder, "batch"));
      for (Break broken : breaks) {
        List<Javac.Complaint> own =
            complaints.stream().filter(complaint -> complaint.concerns(broken.holder())).toList();
        Map<String, Set<String>> suspects = broken.tiling().suspects(broken.changed());
        if (own.size() != 1 || !blamesOneOf(suspects, own.get(0), broken.source())) {
          String fault =
              "with "
                  + broken.changed()
                  + ", expected one error among "
                  + suspects
                  + " but got "
                  + own;
          throw new AssertionError(Run.report(broken.drawing(), fault, broken.source()));
        }
        tally.add(suspects.size() == 1 ? "unambiguous" : "ambiguous");
        tally.add(codeOf(own.get(0)));
      }
      assertThat(complaints).hasSize(breaks.size());
    }
    System.out.println(run + " broke " + tally);
  }

  private void compare(CompiledDrawings compiled, Drawing drawing) throws IOException {
    assertThat(Files.readString(compiled.schemaOf(drawing))).contains(drawing.root().name());
    byte[] blank = new byte[drawing.root().size()];
    drawing.root().stampMagic(blank, 0);
    assertThat(compiled.open(drawing, "Writer", "create", List.of()).toByteArray())
        .isEqualTo(blank);
    assertWrongMagicIsRefused(compiled, drawing, blank);
    for (Storage storage : Storage.values()) {
      new Comparison(compiled, drawing, storage, tally).run();
    }
    new InspectComparison(SchemaReader.read(compiled.schemaOf(drawing)), drawing, tally).run();
    Census.take(drawing, tally);
  }

  private static void assertWrongMagicIsRefused(
      CompiledDrawings compiled, Drawing drawing, byte[] valid) {
    assertThat(compiled.writer(drawing, valid).toByteArray()).isEqualTo(valid);
    for (Claim claim : drawing.root().claims()) {
      for (int i = 0; claim instanceof Claim.Magic && i < claim.size(); i++) {
        byte[] wrong = valid.clone();
        wrong[claim.offset() + i] ^= 1;
        assertThrows(
            IllegalArgumentException.class, () -> compiled.writer(drawing, wrong), claim.name());
      }
    }
  }

  private static boolean blamesOneOf(
      Map<String, Set<String>> suspects, Javac.Complaint error, String source) {
    String blamed = SourceText.nameOnLine(source, error.line());
    // Gaps and magic have no name that the processor could know.
    boolean named =
        blamed.matches("(gap|magic)\\d+")
            || Pattern.compile("\\b" + Pattern.quote(blamed) + "\\b")
                .matcher(error.message())
                .find();
    return named && suspects.getOrDefault(blamed, Set.of()).contains(codeOf(error));
  }

  private static String codeOf(Javac.Complaint error) {
    Matcher code = CODE.matcher(error.message());
    return code.find() ? code.group(1) : "none";
  }
}
