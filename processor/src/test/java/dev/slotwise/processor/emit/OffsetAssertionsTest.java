package dev.slotwise.processor.emit;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.slotwise.processor.testing.Build;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OffsetAssertionsTest {
  private static final String TOLL =
      """
      @Layout(size = 12, order = LITTLE_ENDIAN) @Gap(offset = 6, size = 2)
      interface Toll {
        @Slot(offset = 0, size = 4) int fee();
        @Slot(offset = 4, size = 2) short gate();
        @Slot(offset = 8, size = 4) @Count(2) short lanes(int i);
      }
      """;

  @ParameterizedTest
  @CsvSource({
    "FEE_OFFSET = 0, FEE_OFFSET = 1, theStartIsAtFee",
    "FEE_SIZE = 4, FEE_SIZE = 5, feeEndsAtGate",
    "GATE_SIZE = 2, GATE_SIZE = 3, gateEnds2BeforeLanes",
    "LANES_COUNT = 2, LANES_COUNT = 3, lanesIsFilledByItsElements",
    "int SIZE = 12, int SIZE = 13, lanesEndsAtTheEnd"
  })
  void javacItselfRejectsOffsetsThatDoNotAddUp(String right, String wrong, String claim) {
    String offsets = Build.generated(Build.assertClean(TOLL), "p/TollOffsets.java");
    String edited = offsets.substring(offsets.indexOf("package ")).replace(right, wrong);

    Compilation compilation =
        Compiler.javac().withOptions("-proc:none").compile(Build.source(edited));

    assertThat(compilation.errors().get(0).getMessage(Locale.ROOT))
        .isEqualTo("variable " + claim + " might not have been initialized");
  }

  @Test
  void readerRefusesToLoadBesideANestedBindingOfAnotherSize(@TempDir Path classes)
      throws IOException {
    Build.save(
        Build.assertClean(
            "@Layout(size = 4, partial = true) interface Cell {}",
            "@Layout(size = 4) interface Farm { @Slot(offset = 0, size = 4) Cell cell(); }"),
        classes);
    Build.save(Build.assertClean("@Layout(size = 6, partial = true) interface Cell {}"), classes);

    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      LinkageError error =
          assertThrows(LinkageError.class, () -> Class.forName("p.FarmReader", true, loader));
      assertThat(error)
          .hasMessageThat()
          .contains("Farm was built for Cell of 4 bytes, but here it has 6");
    }
  }
}
