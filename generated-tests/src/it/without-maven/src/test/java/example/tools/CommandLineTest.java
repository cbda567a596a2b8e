package example.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  private static final String COLLECT = "java -cp classes example.toll.Collect";
  private static final String BYTES = "34120007";

  @TempDir static Path folder;
  private static TollProject javac;

  @BeforeAll
  static void compileWithJavac() throws IOException, InterruptedException {
    javac = TollProject.in(folder, Installed.JDK);
    assertEquals("", javac.run("sh javac.sh"));
  }

  @Test
  void javacGivesBindingsThatRunWithNoJar() throws IOException, InterruptedException {
    assertEquals(BYTES, javac.run(COLLECT));
  }

  @Test
  void ecjGivesTheSameFiles() throws IOException, InterruptedException {
    assertBuildsLikeJavac(Installed.JDK, "sh ecj.sh");
  }

  @Test
  void jdk25GivesTheSameFilesUnderEveryLint() throws IOException, InterruptedException {
    assertBuildsLikeJavac(
        Installed.jdk25(), "sed 's/^javac/javac -Xlint:all -Xdoclint:all,-missing/' javac.sh | sh");
  }

  @Test
  void jdk25RunsAProcessorOnTheClassPathOnlyWhenAsked() throws IOException, InterruptedException {
    TollProject project = TollProject.in(folder, Installed.jdk25());
    String command = "javac -cp 'lib/*' -s generated -d classes src/main/java/example/toll/*.java";

    String log = project.attempt(command + " -J-Duser.language=en").log();
    assertTrue(log.contains("cannot find symbol"), log);
    assertEquals(Map.of(), project.generated());

    project.run(command + " -proc:full");
    assertEquals(BYTES, project.run(COLLECT));
  }

  @Test
  void processorRunsFromTheProcessorModulePath() throws IOException, InterruptedException {
    assertBuildsLikeJavac(
        Installed.JDK, "sed 's/-processorpath/--processor-module-path/' javac.sh | sh");
  }

  @Test
  void ecjCompilesAModuleInTwoRuns() throws IOException, InterruptedException {
    assertBuildsLikeJavac(
        Installed.JDK,
        """
        set -e
        sed 's/-17/-17 -proc:only/' ecj.sh | sh
        echo 'module toll { requires static dev.slotwise; }' > src/main/java/module-info.java
        java -jar lib/ecj.jar -17 -proc:none --module-path lib/slotwise-annotations.jar \\
          -d classes $(find src generated -name '*.java')
        """);
  }

  @ParameterizedTest
  @CsvSource({
    "javac.sh, -processorpath, true",
    "javac.sh, -processorpath, false",
    "javac.sh, --processor-module-path, true",
    "javac.sh, --processor-module-path, false",
    "ecj.sh, -processorpath, true",
    "ecj.sh, -processorpath, false"
  })
  void pathMayAlsoNameJavaPoetAndGson(String script, String option, boolean present)
      throws IOException, InterruptedException {
    String copy =
        "cp '%s' lib/javapoet.jar; cp '%s' lib/gson.jar; "
            .formatted(Installed.jar("javapoet"), Installed.jar("gson"));
    String build =
        "sed 's#-processorpath \\([^ ]*\\)#%s \\1:lib/javapoet.jar:lib/gson.jar#' %s | sh"
            .formatted(option, script);
    assertBuildsLikeJavac(Installed.JDK, (present ? copy : "") + build);
  }

  private static void assertBuildsLikeJavac(Path jdk, String script)
      throws IOException, InterruptedException {
    TollProject project = TollProject.in(folder, jdk);

    assertEquals("", project.run(script));

    assertFalse(project.generated().isEmpty());
    assertEquals(javac.generated(), project.generated());
    assertEquals(BYTES, project.run(COLLECT));
  }
}
