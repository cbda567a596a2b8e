package dev.slotwise.caesar2.text;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextKeyTest {
  @Test
  void keysAreWrittenAsThePortWritesThem() {
    assertThat(TextKey.group(47, 13).toString()).isEqualTo("0x2f/13");
    assertThat(TextKey.page(1234, 1).toString()).isEqualTo("help/1234/1");
  }

  @Test
  void keysAreReadInAnyCaseAndWithLeadingZeros() {
    assertThat(TextKey.parse(" 0X02F/013 ")).hasValue(TextKey.group(47, 13));
    assertThat(TextKey.parse("Help/1234/1")).hasValue(TextKey.page(1234, 1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "47/3",
        "0x/3",
        "0x2f",
        "0x2f/-1",
        "0xffffffff/0",
        "help/1",
        "help/9999999999/0"
      })
  void otherTextIsNoKey(String text) {
    assertThat(TextKey.parse(text)).isEmpty();
  }
}
