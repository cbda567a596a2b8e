package example.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each test starts from a full build. Gradle has a home of its own, and so a daemon of its own. */
class GradleTest {
  private static final String GRADLE =
      "gradle --gradle-user-home ../home --offline --console plain -Dmaven.repo.local=\"$REPOSITORY\""
          + " -Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -Dorg.gradle.daemon.idletimeout=60000 ";
  private static final String COMPILE = GRADLE + "--info compileJava";

  /** Under target, and left there: a daemon that is stopping still writes to its home. */
  private static final Path FOLDER = Path.of("target/gradle").toAbsolutePath();

  private TollProject project;

  @BeforeAll
  static void makeFolder() throws IOException {
    Files.createDirectories(FOLDER);
  }

  @BeforeEach
  void build() throws IOException, InterruptedException {
    Installed.assumeOnPath("gradle");
    project = TollProject.in(FOLDER, Installed.JDK);
    project.run(COMPILE);
  }

  @AfterAll
  static void stopTheDaemon() throws IOException, InterruptedException {
    TollProject.in(FOLDER, Installed.JDK).attempt(GRADLE + "--stop");
  }

  @Test
  void editRegeneratesOnlyWhatDependsOnIt() throws IOException, InterruptedException {
    FileTime gate = compiledAt("GateReader");
    FileTime wagon = compiledAt("WagonReader");
    FileTime toll = compiledAt("TollReader");
    project.edit("Toll", "wagons(int place)", "wagons(int position)");

    String log = project.run(COMPILE);

    assertTrue(log.contains("Incremental compilation of"), log);
    assertEquals(gate, compiledAt("GateReader"));
    assertEquals(wagon, compiledAt("WagonReader"));
    assertNotEquals(toll, compiledAt("TollReader"));
    assertEquals(builtByJavac(), project.generated());
  }

  @Test
  void editToAnEnumReachesTheLayoutsThatStoreIt() throws IOException, InterruptedException {
    project.edit("Cargo", "@Code(7)", "@Code(9)");

    project.run(COMPILE);

    assertEquals("34120009", project.run("java -cp build/classes/java/main example.toll.Collect"));
    assertEquals(builtByJavac(), project.generated());
  }

  /** A class file holds no Javadoc, and Gradle does not hand over the enum's source again. */
  @Test
  void rebuildLosesOnlyTheJavadocOfAnUnchangedEnum() throws IOException, InterruptedException {
    Map<String, String> full = project.generated();
    assertEquals(builtByJavac(), full);
    project.edit("Wagon", "public interface", "public  interface");

    project.run(COMPILE);

    full.replaceAll(
        (name, text) -> text.replaceAll(" *\"doc\": \"(In sacks|Goods on the road).\",\n", ""));
    assertEquals(full, project.generated());
  }

  @Test
  void deletedLayoutTakesItsBindingsAlong() throws IOException, InterruptedException {
    Files.delete(project.folder().resolve("src/main/java/example/toll/Gate.java"));

    project.run(COMPILE);

    assertFalse(project.generated().containsKey("GateReader.java"));
    assertEquals(builtByJavac(), project.generated());
  }

  @Test
  void driftInANestedLayoutIsOneErrorInItsHolder() throws IOException, InterruptedException {
    project.edit("Wagon", "size = 1", "size = 2, order = dev.slotwise.Endian.BIG_ENDIAN");

    TollProject.Exit exit = project.attempt(COMPILE);

    assertNotEquals(0, exit.status());
    assertTrue(
        exit.log().matches("(?s).*Toll.java:\\d+: error: \\[slotwise:.*\\b1 error\\b.*"),
        exit.log());
  }

  /** Returns the files that a fresh run of javac makes of the project's present sources. */
  private Map<String, String> builtByJavac() throws IOException, InterruptedException {
    TollProject fresh = TollProject.in(FOLDER, Installed.JDK);
    fresh.run("rm -r src && cp -r ../" + project.folder().getFileName() + "/src . && sh javac.sh");
    return fresh.generated();
  }

  private FileTime compiledAt(String type) throws IOException {
    return Files.getLastModifiedTime(
        project.folder().resolve("build/classes/java/main/example/toll/" + type + ".class"));
  }
}
