package dev.slotwise.cli;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("packaged")
class BundledLicencesTest {
  private static final Pattern LIBRARY =
      Pattern.compile("(?:dev/slotwise/processor/shaded/|(?:com|de)/\\w+/|org/)?(\\w+)/.*");

  @Test
  void everyBundledLibraryHasItsLicence() throws IOException {
    try (JarFile jar = new JarFile("target/slotwise.jar")) {
      List<String> libraries =
          jar.stream()
              .map(JarEntry::getName)
              .filter(name -> name.endsWith(".class"))
              .map(name -> LIBRARY.matcher(name).replaceFirst("$1"))
              .filter(library -> !library.equals("dev") && !library.equals("schema"))
              .distinct()
              .toList();
      assertThat(libraries).containsExactly("fastcsv", "gson", "javapoet", "picocli", "snakeyaml");
      for (String library : libraries) {
        JarEntry licence = jar.getJarEntry("META-INF/licenses/" + library + ".txt");
        assertWithMessage("the licence of %s", library).that(licence).isNotNull();
        assertThat(new String(jar.getInputStream(licence).readAllBytes(), StandardCharsets.UTF_8))
            .containsMatch(
                library.equals("fastcsv")
                    ? "(?s)MIT License.*Copyright.*OTHER DEALINGS IN THE\\s+SOFTWARE"
                    : "(?s)Copyright.*Apache License.*END OF TERMS AND CONDITIONS");
      }
    }
  }
}
