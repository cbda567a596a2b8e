package example.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PublishedJarsTest {
  @ParameterizedTest
  @CsvSource({
    "annotations, slotwise-annotations, dev.slotwise, dev/slotwise/Layout",
    "processor, slotwise-processor, dev.slotwise.processor, dev/slotwise/processor/SlotwiseProcessor",
    "model, slotwise-caesar2, dev.slotwise.caesar2, dev/slotwise/caesar2/save/SaveGameWriter"
  })
  void hasAModuleNameSourcesAndJavadoc(String folder, String artifact, String module, String type)
      throws IOException {
    Path jar = Installed.jar(artifact);
    Path built = Installed.CHECKOUT.resolve(folder).resolve("target");
    String stem = artifact + "-" + Installed.VERSION;
    String simpleName = Path.of(type).getFileName().toString();

    assertTrue(ModuleFinder.of(jar).find(module).isPresent());
    assertTrue(read(built.resolve(stem + "-sources.jar"), type + ".java").contains(simpleName));
    assertTrue(
        read(built.resolve(stem + "-javadoc.jar"), "allclasses-index.html")
            .contains(type + ".html"));
  }

  @Test
  void processorIsRegisteredWithJavacAndGradle() throws IOException {
    Path jar = Installed.jar("slotwise-processor");

    assertEquals(
        "dev.slotwise.processor.SlotwiseProcessor",
        read(jar, "META-INF/services/javax.annotation.processing.Processor"));
    assertEquals(
        "dev.slotwise.processor.SlotwiseProcessor,isolating",
        read(jar, "META-INF/gradle/incremental.annotation.processors"));
  }

  private static String read(Path jar, String entry) throws IOException {
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      return Files.readString(files.getPath(entry)).strip();
    }
  }
}
