package example.tools;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

class PublishedJarsTest {
  @ParameterizedTest
  @CsvSource({
    "annotations, slotwise-annotations, dev.slotwise, dev/slotwise/Layout",
    "processor, slotwise-processor, dev.slotwise.processor, dev/slotwise/processor/SlotwiseProcessor",
    "schema, slotwise-schema, dev.slotwise.schema, dev/slotwise/schema/Layout",
    "inspect, slotwise-inspect, dev.slotwise.inspect, dev/slotwise/inspect/Document",
    "convert, slotwise-convert, dev.slotwise.convert, dev/slotwise/convert/export/Format",
    "formats, slotwise-formats, dev.slotwise.formats, dev/slotwise/formats/png/PngWriter",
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

  @Test
  void processorBundlesItsLibrariesUnderItsOwnNameWithTheirLicences() throws IOException {
    Path jar = Installed.jar("slotwise-processor");
    Set<String> bundled = new TreeSet<>();
    for (String name : ModuleFinder.of(jar).findAll().iterator().next().descriptor().packages()) {
      assertTrue(name.startsWith("dev.slotwise.processor"), name);
      if (name.contains(".shaded.")) {
        bundled.add(name.split("\\.")[4]);
      }
    }
    assertEquals(Set.of("gson", "javapoet", "schema"), bundled);
    for (String library : Set.of("gson", "javapoet")) {
      String licence = read(jar, "META-INF/licenses/" + library + ".txt");
      assertTrue(licence.matches("(?s).*Copyright.*Apache License.*END OF TERMS.*"), library);
    }
  }

  @Test
  void processorsPomBringsNoOtherJar() throws Exception {
    String pom = Installed.jar("slotwise-processor").toUri().toString().replaceAll("jar$", "pom");
    Document parsed = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(pom);
    XPath query = XPathFactory.newInstance().newXPath();
    assertEquals("slotwise-processor", query.evaluate("/project/artifactId", parsed));
    assertEquals(
        "",
        query.evaluate(
            "/project/dependencies/*[not(scope = 'test' or scope = 'provided')]", parsed));
  }

  private static String read(Path jar, String entry) throws IOException {
    try (FileSystem files = FileSystems.newFileSystem(jar)) {
      return Files.readString(files.getPath(entry)).strip();
    }
  }
}
