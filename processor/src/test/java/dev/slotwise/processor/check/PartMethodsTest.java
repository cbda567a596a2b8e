package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import dev.slotwise.processor.testing.Build;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which methods the bindings of a layout with parts have, and what may not stand beside them. */
class PartMethodsTest {
  @Test
  void methodThatAPartNeedsCannotBeTakenTwice() {
    assertThat(
            Build.assertErrors(
                """
                @Layout(size = 1) interface Box {
                  @Slot(offset = 0, size = 1) @Count(1) byte data(int i);
                  @Part(size = "1") byte byteSize(); // <- name-clash
                }
                """))
        .contains(
            "The part byteSize needs the method byteSize(), which every binding already has.");
  }

  @Test
  void layoutWithoutPartsMayHaveASlotNamedByteSize() {
    Build.assertClean(
        "@Layout(size = 1) interface Box { @Slot(offset = 0, size = 1) byte byteSize(); }");
  }

  @Test
  void defaultMethodCannotTakeThePlaceOfAListsGetter() {
    Build.assertErrors(
        """
        @Layout(size = 0) interface Box {
          @Part(each = "1") java.util.List<Byte> data();
          default byte data(int index) { return 0; } // <- name-clash
        }
        """);
  }

  @Test
  void givensThatDifferOnlyInCaseClash() {
    assertThat(
            Build.assertErrors(
                """
                @Layout(size = 1, partial = true) interface Row {
                  @Given int Width();
                  @Given int width(); // <- name-clash
                }
                """))
        .contains("width and Width differ too little");
  }

  @Test
  void declaredCodeOfAGivenIsALong() {
    assertThat(
            Build.assertErrors(
                """
                @Layout(size = 1, partial = true) interface Row {
                  enum Mode { @Code(1) ON }
                  @Given Mode mode();
                  int modeCode(); // <- type
                }
                """))
        .contains("Declare it as long modeCode().");
  }

  @Test
  void givenLayoutCannotBeOptional() {
    Build.assertErrors(
        """
        @Layout(size = 1, partial = true) interface Row {
          @Given Optional<? extends Row> above(); // <- given
        }
        """);
  }

  @Test
  void mistakeInACircleIsOneErrorAndCodeThatUsesTheBindingsAddsNone() {
    Build.assertErrors(
        """
        @Layout(size = 1) interface Wad {
          @Slot(offset = 0, size = 1) byte count();
          @Part(count = "count") java.util.List<? extends Lump> lumps();
          @Part(at = "0", size = "1") @When("count > 0") @Checksum("1") Optional<Byte> sum();
        }
        """,
        """
        @Layout(size = 1) interface Lump {
          enum Mode { @Code(1) ON }
          @Given Wad wad();
          @Slot(offset = 0, size = 1) byte length();
          @Part(size = "length") java.nio.ByteBuffer data();
          @Part(in = "data") @Bits(1) java.util.List<Mode> modes(); // <- part
        }
        """,
        """
        class User {
          int use(byte[] bytes) {
            WadWriter wad = WadWriter.wrap(bytes).setSum((byte) 1).seal();
            for (LumpWriter lump : wad.lumps()) {
              lump.setLength((byte) 0).setModes(0, Lump.Mode.ON).data().put((byte) 0);
            }
            return wad.hasSum() ? wad.byteSize() + WadOffsets.SUM_SIZE : WadOffsets.lumpsStart(WadWriter.create(9));
          }
        }
        """);
  }

  @Test
  void sizesAreCheckedAtLoadOnlyOutsideACircle() {
    Compilation compilation =
        Build.assertClean(
            "@Layout(size = 0) interface Tree { @Part Leaf leaf(); @Part(at = \"0\") Twig twig(); }",
            "@Layout(size = 1, partial = true) interface Twig { @Given Tree tree(); }",
            "@Layout(size = 1) interface Leaf { @Slot(offset = 0, size = 1) byte value(); }");

    assertThat(Build.generated(compilation, "p/TreeOffsets.java")).contains("LeafOffsets.size()");
    assertThat(Build.generated(compilation, "p/TreeOffsets.java")).doesNotContain("TwigOffsets");
    assertThat(Build.generated(compilation, "p/TwigReader.java"))
        .doesNotContain("checkNestedSizes");
    assertThat(Build.generated(compilation, "p/TwigReader.java"))
        .doesNotContain("TwigReader wrap(");
  }

  @Test
  void mostPartsThatALayoutMayHaveFitInAClassFile() {
    Build.assertClean(
        IntStream.range(0, 256)
            .mapToObj(
                "@Part(at = \"n + %1$d\", size = \"n * %1$d\", until = \"it.n == %1$d\") @When(\"n > %1$d\") java.util.List<? extends Many> p%1$d();\n"
                    ::formatted)
            .collect(
                Collectors.joining(
                    "",
                    "@Layout(size = 1) interface Many { @Slot(offset = 0, size = 1) @Checksum(\"1\") byte n();\n",
                    "}")));
  }
}
