package example.tools;

import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Where Slotwise and the tools are. */
final class Installed {
  static final String VERSION = System.getProperty("slotwise.version");
  static final Path REPOSITORY = Path.of(System.getProperty("slotwise.repository"));
  static final Path CHECKOUT = Path.of(System.getProperty("slotwise.root"));
  static final Path JDK = Path.of(System.getProperty("java.home"));

  private static final Path LINUX_JDKS = Path.of("/usr/lib/jvm");

  private Installed() {}

  /** Returns a dependency of these tests, as Maven resolved it. */
  static Path jar(String artifact) {
    return entriesOf(System.getProperty("java.class.path"))
        .filter(entry -> entry.getFileName().toString().matches(artifact + "-\\d.*\\.jar"))
        .findFirst()
        .orElseThrow();
  }

  /** Skips the test if the tool is missing, except with CI=true, where that is a failure. */
  static void assumeOnPath(String tool) {
    if (entriesOf(System.getenv("PATH")).noneMatch(bin -> Files.isExecutable(bin.resolve(tool)))) {
      String reason = tool + " is not on the PATH";
      assertNotEquals("true", System.getenv("CI"), reason + ", and CI=true allows no skipping");
      abort(reason);
    }
  }

  /** Skips the test if there is none, in CI too: Debian 12 has no package of it to install. */
  static Path jdk25() throws IOException {
    Optional<Path> stated = Optional.ofNullable(System.getenv("JAVA25_HOME")).map(Path::of);
    if (stated.isPresent()) {
      return stated.get();
    }
    if (Files.isDirectory(LINUX_JDKS)) {
      try (Stream<Path> homes = Files.list(LINUX_JDKS)) {
        for (Path home : homes.sorted().toList()) {
          if (Files.isExecutable(home.resolve("bin/javac"))
              && Files.exists(home.resolve("release"))
              && Files.readString(home.resolve("release")).contains("JAVA_VERSION=\"25")) {
            return home;
          }
        }
      }
    }
    return abort("JDK 25 is neither in " + LINUX_JDKS + " nor named by JAVA25_HOME");
  }

  private static Stream<Path> entriesOf(String path) {
    return Stream.of(path.split(File.pathSeparator)).map(Path::of);
  }
}
