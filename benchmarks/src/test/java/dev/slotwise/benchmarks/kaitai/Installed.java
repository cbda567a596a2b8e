package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** Kaitai as {@code .ci/run} installs it. Without it, a test is skipped. */
final class Installed {
  private Installed() {}

  static KaitaiParser kaitai(Path folder) throws IOException {
    String home =
        Optional.ofNullable(System.getenv("KAITAI_HOME"))
            .orElseGet(
                () ->
                    Tool.unavailable(
                        "this test needs the Kaitai compiler in KAITAI_HOME, as .ci/run installs it"));
    return new KaitaiParser(Path.of(home), folder);
  }
}
