package dev.slotwise.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.processor.toolchain.Project.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A build that fails on an annotation leaves no schema in which that annotation is missing. */
class FailedBuildsTest {
  private static final String MISTYPED =
      "@Layout(size = 1) interface Hdr { @Slot(offset = 0, size = 1) @Bit(0xF0) byte b(); }";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        MISTYPED,
        "@Layout(size = 2, order = LITTLE_ENDIAN) interface Hdr { @Slot(offset = 0, size = 2, endian = BIG_ENDIAN) short b(); }",
        "@Layout(size = 1, partial = true) @Magik(offset = 0, text = \"A\") interface Hdr {}",
        "@Layout(size = 1) @Magic.List(@Magic(offset = 0, text = \"A\", byts = 1)) interface Hdr {}",
        "@Layout(size = 1) interface Hdr extends Top {} interface Top { @Slot(offset = 0, size = 1) @Bit(1) byte b(); }",
        "@Layout(size = 1) interface Hdr { enum E { @Code(value = 1, upTo = 5) A } @Slot(offset = 0, size = 1) E e(); }",
        "@Layout(size = 1) interface Hdr { record R(@Bit(1) byte b) {} @Slot(offset = 0, size = 1) R r(); }",
        "@Layout(size = 1) interface Outer { @Slot(offset = 0, size = 1) Hdr hdr(); } " + MISTYPED
      })
  void underJavac(String source) throws IOException, InterruptedException {
    assertFailsWithoutASchema(Tool.JAVAC, source, "cannot find symbol");
  }

  @Test
  void underEcj() throws IOException, InterruptedException {
    assertFailsWithoutASchema(Tool.ECJ, MISTYPED, "Bit cannot be resolved");
  }

  private void assertFailsWithoutASchema(Tool compiler, String source, String error)
      throws IOException, InterruptedException {
    Outcome outcome = Project.of(folder, List.of(source)).compile(compiler);

    assertThat(outcome.exit().log()).contains(error);
    assertThat(outcome.exit().log()).doesNotContain("[slotwise:");
    assertThat(
            outcome.generated().keySet().stream().filter(file -> file.endsWith(".json")).toList())
        .isEmpty();
  }
}
