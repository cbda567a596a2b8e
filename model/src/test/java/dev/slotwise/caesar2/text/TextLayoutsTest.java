package dev.slotwise.caesar2.text;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.caesar2.fixtures.RawFile;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextLayoutsTest {
  @Test
  void groupsHoldTheirStringsWithEmptyOnesAndAliases() {
    RawFile file =
        RawFile.text(5)
            .with(1, "Ave", "", "Ox")
            .with(2, "Caf\202")
            .alias(3, 2)
            .with(4, "Vale", "", "")
            .tail("\r\n");

    assertThat(
            TextLayoutReader.wrap(file.bytes()).groups().stream()
                .map(group -> List.copyOf(group.strings()))
                .toList())
        .containsExactly(
            List.of(),
            List.of("Ave", "", "Ox"),
            List.of("Café"),
            List.of("Café"),
            List.of("Vale", "", ""))
        .inOrder();
  }

  @Test
  void groupsEndAtTheNextInTheFileWhateverTheOrderOfTheTable() {
    RawFile file =
        RawFile.text(5).with(1, "Ave").with(4, "Ox", "Moo").with(3, "Hay").with(2, "Vale");

    assertThat(
            TextLayoutReader.wrap(file.bytes()).groups().stream()
                .map(group -> List.copyOf(group.strings()))
                .toList())
        .containsExactly(
            List.of(), List.of("Ave"), List.of("Vale"), List.of("Hay"), List.of("Ox", "Moo"))
        .inOrder();
  }

  @Test
  void groupThatIsCutOffLeavesTheOthersReadable() {
    TextLayout file =
        TextLayoutReader.wrap(RawFile.text(3).with(1, "Ave").with(2).tail("Va").bytes());

    assertThat(file.groups().get(1).strings()).containsExactly("Ave");
    assertThrows(IllegalStateException.class, () -> file.groups().get(2).strings().size());
  }

  @Test
  void pagesHoldTheTitleAndBodyThatTheGameFinds() {
    RawFile file =
        RawFile.help(7)
            .with(1, "Ox", "Moo", " ")
            .alias(2, 1)
            .with(4, "Bare")
            .with(5, "Hay", "Dry")
            .with(6, "")
            .tail("\032");

    assertThat(
            HelpLayoutReader.wrap(file.bytes()).pages().stream()
                .map(page -> page.title().orElse("-") + "/" + page.body().orElse("-"))
                .toList())
        .containsExactly("-/-", "Ox/Moo", "Ox/Moo", "-/-", "Bare/Hay", "Hay/Dry", "/-")
        .inOrder();
  }

  @Test
  void recordsEndWhereTheFirstTextBeginsWhicheverPageHasIt() {
    RawFile file =
        RawFile.help(4).with(3, "Hay", "x".repeat(200)).with(1, "Ox", "Moo").padding("xx");

    assertThat(HelpLayoutReader.wrap(file.bytes()).pages()).hasSize(4);
  }

  @Test
  void recordsEndAfterTwoThousand() {
    assertThat(HelpLayoutReader.wrap(RawFile.help(2_003).with(1, "Ox", "Moo").bytes()).pages())
        .hasSize(2_000);
  }

  @Test
  void stringIsReplacedInPlace() {
    byte[] bytes = RawFile.help(3).with(1, "Ox", "Moo").with(2, "Hay", "Dry").bytes();

    HelpLayoutWriter.wrap(bytes).pages().get(1).setBody("Muh");

    assertThat(bytes).isEqualTo(RawFile.help(3).with(1, "Ox", "Muh").with(2, "Hay", "Dry").bytes());
  }
}
