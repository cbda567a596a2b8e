package dev.slotwise.cli.verbs;

import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Runs the jar itself, copied out of the checkout, through a shell. */
@Tag("packaged")
abstract class InShell {
  private static final Path JAR = Path.of("target/slotwise.jar");

  @TempDir Path folder;

  @BeforeEach
  void copyJar() throws IOException {
    Files.copy(JAR, folder.resolve("slotwise.jar"));
  }

  /**
   * Runs a command in the folder, where {@code slotwise} runs the jar and {@code $java} is Java.
   */
  String shell(String javaOptions, String command) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    try {
      return new Tool("bash")
          .run(
              "-c",
              "cd \"$1\"; java=$2; jar=$1/slotwise.jar; slotwise() { \"$java\" -XX:TieredStopAtLevel=1 "
                  + javaOptions
                  + " -jar $jar \"$@\"; }; "
                  + command,
              "bash",
              folder.toString(),
              java);
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }
}
