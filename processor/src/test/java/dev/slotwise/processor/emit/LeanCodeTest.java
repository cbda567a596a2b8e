package dev.slotwise.processor.emit;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import dev.slotwise.processor.testing.Build;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LeanCodeTest {
  private static final String FLAG =
      "@Layout(size = 1) public interface Flag { @Slot(offset = 0, size = 1) byte value(); }";

  @Test
  void layoutOfOneByteTakesAtMost500Lines() {
    Compilation compilation = Build.assertClean(FLAG);

    long lines =
        Stream.of("Reader", "Writer", "Offsets")
            .flatMap(binding -> Build.generated(compilation, "p/Flag" + binding + ".java").lines())
            .count();

    assertThat(lines).isAtMost(500);
  }

  @Test
  void gettersComeBeforeEveryOtherPublicMethod() {
    String reader = Build.generated(Build.assertClean(FLAG), "p/FlagReader.java");

    assertThat(
            reader.lines().filter(line -> line.matches(" .*public .*")).findFirst().orElseThrow())
        .contains("byte value()");
  }

  @Test
  void helperOfBothClassesStandsOnlyInTheReader() {
    Compilation compilation =
        Build.assertClean(
            "@Layout(size = 1) interface Door { @Slot(offset = 0, size = 1) @Bits(1) boolean shut(); }");

    assertThat(Build.generated(compilation, "p/DoorReader.java")).contains("byte readByte(int at)");
    assertThat(Build.generated(compilation, "p/DoorWriter.java")).contains("readByte(DoorOffsets");
    assertThat(Build.generated(compilation, "p/DoorWriter.java")).doesNotContain("readByte(int");
  }

  @Test
  void userTypesMayBeNamedLikeTheClassesThatAWriterInherits() {
    Build.assertClean(
        "enum LiveList { @Code(1) ONLY }",
        "@Layout(size = 2) interface Row { @Slot(offset = 0, size = 2) @Count(2) LiveList cells(int i); }");
  }
}
