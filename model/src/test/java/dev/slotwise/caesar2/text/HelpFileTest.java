package dev.slotwise.caesar2.text;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.fixtures.Specimen;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HelpFileTest {
  @Test
  void workedExampleGivesTheStatedPage() throws IOException {
    HexFormat hex = HexFormat.of();
    ByteBuffer bytes =
        ByteBuffer.allocate(0x1C528 + 15)
            .put(0, RawFile.latin1("Helpfile"))
            .put(0x42, hex.parseHex("28C50100000000000000"))
            .put(0x4C, hex.parseHex("6E756C6C2E706C38"))
            .put(0x5C, hex.parseHex("6E756C6C2E706C38"))
            .put(0x6C, hex.parseHex("6E756C6C2E766F63"))
            .put(0x1C528, hex.parseHex("4F78004D6F6F242331324861792300"));

    HelpFile file = HelpFile.parse(bytes.array());

    assertThat(file.blockCount()).isEqualTo(2_000);
    assertThat(file.lookUp(1, 0)).hasValue("Ox");
    assertThat(file.lookUp(1, 1)).hasValue("Moo$#12Hay#");
    assertThat(file.drawn(TextKey.page(1, 1))).hasValue("Moo\nHay");
    assertThat(file.record(1).leftPicture()).isEqualTo("null.pl8");
    assertThat(file.record(1).rightPicture()).isEqualTo("null.pl8");
    assertThat(file.record(1).speech()).isEqualTo("null.voc");
  }

  @Test
  void pagesThatShareTextKeepTheirOwnRecords() throws IOException {
    HelpFile file = untidy();
    HelpPage record = file.record(56);

    assertThat(file.ownerOf(56)).isEqualTo(55);
    assertThat(file.lookUp(56, 1)).hasValue("By two");
    assertThat(List.of(record.leftSprite(), record.rightSprite(), record.width()))
        .containsExactly(56, -56, 300)
        .inOrder();
    assertThat(record.leftPicture()).isEqualTo("p56.pl8");
  }

  @Test
  void pageOfOneStringTakesWhatFollowsAsItsBody() throws IOException {
    assertThat(untidy().lookUp(86, 1)).hasValue("Blank body");
    assertThat(untidy().lookUp(1994, 1)).isEmpty();
  }

  @Test
  void extrasAreStoredButNeverShown() throws IOException {
    assertThat(untidy().stored(TextKey.page(12, 2))).hasValue(" ");
    assertThat(untidy().lookUp(12, 2)).isEmpty();
    assertThat(untidy().meaningfulStrings(87)).containsExactly("Blank body");
    assertThat(untidy().meaningfulStrings(1994)).containsExactly("");
  }

  @Test
  void unclosedLinkRunsToTheEndAndKeepsItsSpace() throws IOException {
    assertThat(untidy().drawn(TextKey.page(95, 1))).hasValue("See  the rest");
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 0, 2, 2_000})
  void pageWithoutTextShowsNothing(int page) throws IOException {
    assertThat(untidy().lookUp(page, 0)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"1997,true", "1998,false"})
  void bodyIsShownOnlyIfItEndsWithinTwoThousandBytes(int length, boolean shown) throws IOException {
    HelpFile file = HelpFile.parse(RawFile.help(2).with(1, "T", "x".repeat(length)).bytes());

    assertThat(file.lookUp(1, 1).isPresent()).isEqualTo(shown);
  }

  private static HelpFile untidy() throws IOException {
    return HelpFile.parse(Specimen.UNTIDY_HELP.bytes());
  }
}
