package dev.slotwise.testing;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

class ToolTest {
  @Test
  void whatIsMissingSkipsTheTestWithTheReason() {
    Throwable skip =
        assertThrows(TestAbortedException.class, () -> Tool.unavailable("no abacus", Map.of()));
    assertThat(skip).hasMessageThat().isEqualTo("no abacus");
  }

  @Test
  void whatIsMissingFailsTheTestInCi() {
    Throwable failure =
        assertThrows(
            AssertionFailedError.class, () -> Tool.unavailable("no abacus", Map.of("CI", "true")));
    assertThat(failure).hasMessageThat().startsWith("no abacus; with CI=true");
  }

  @Test
  void missingToolIsNamed(@TempDir Path empty) {
    Tool abacus = new Tool(empty.resolve("abacus").toString());
    assertThat(assertThrows(Throwable.class, abacus::run))
        .hasMessageThat()
        .startsWith("this test needs " + abacus.command());
  }

  @Test
  void failedRunShowsWhatTheToolPrinted() {
    Tool java = new Tool(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    assertThat(assertThrows(AssertionError.class, () -> java.run("--abacus")))
        .hasMessageThat()
        .contains("Unrecognized option: --abacus");
  }
}
