package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

class YamlWriterTest {
  @Test
  void aTreeIsIndentedWithItsCommentsInPlaceAndNoAlias() {
    Keys magic = Keys.list("contents", List.of(Yaml.hex((byte) 0), Yaml.hex((byte) 0xff)));
    Keys inner = Keys.list("seq", List.of(magic, magic)).and(Keys.comments(List.of("b", "c")));
    Keys document =
        Keys.comments(List.of("a"))
            .and("doc", "One.\n\nTwo.")
            .and("inner", inner)
            .and(Keys.section("nothing", Keys.NONE))
            .and("size-eos", Yaml.TRUE);

    assertThat(YamlWriter.write(document))
        .isEqualTo(
            """
            # a
            doc: |-
              One.

              Two.
            inner:
              seq:
                - contents: [0x00, 0xff]
                - contents: [0x00, 0xff]
              # b
              # c
            size-eos: true
            """);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "y",
        "N",
        "Yes",
        "no",
        "ON",
        "off",
        "true",
        "False",
        "null",
        "~",
        "<<",
        "=",
        "0.11",
        "-7",
        "+1",
        "017",
        "0x1F",
        "0b11",
        "1_000",
        "1:30",
        "1e3",
        ".5",
        "-.inf",
        ".NaN",
        "2001-12-14 21:59:43.10 -5"
      })
  void aStringThatOlderYamlTakesForAnotherTypeIsQuoted(String text) {
    assertThat(YamlWriter.write(Keys.of("id", text))).isEqualTo("id: '" + text + "'\n");
  }

  @Test
  void onlyANumberThatJavaScriptWouldRoundIsQuoted() {
    Keys codes =
        Keys.of(Yaml.integer(1L << 53), Yaml.integer(-(1L << 53)))
            .and(Keys.of(Yaml.integer((1L << 53) + 1), Yaml.integer(Long.MIN_VALUE)));

    assertThat(YamlWriter.write(codes))
        .isEqualTo(
            """
            9007199254740992: -9007199254740992
            '9007199254740993': '-9223372036854775808'
            """);
  }

  @Test
  void aLongExpressionStaysOnOneLine() {
    String sum = "a + ".repeat(500) + "b";

    assertThat(YamlWriter.write(Keys.of("value", sum))).isEqualTo("value: " + sum + "\n");
  }

  @Test
  void lettersBeyondAsciiAreWrittenAsTheyAre() {
    assertThat(YamlWriter.write(Keys.of("doc", "größe 名 😀"))).isEqualTo("doc: größe 名 😀\n");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, '\t', '\r', 0x1b, 0x7f, 0x85, 0x2028, 0x2029, 0x202e, 0xfeff})
  void anInvisibleCharacterIsEscaped(int character) {
    String text = "a" + Character.toString(character) + "b";

    assertThat(YamlWriter.write(Keys.of("doc", text))).matches("doc: \"a\\\\\\w+b\"\n");
  }

  @Test
  void aLineBreakDoesNotEndAComment() {
    Keys document = Keys.comments(List.of("a\nb: c")).and("id", "d");

    assertThat(YamlWriter.write(document)).isEqualTo("# a\\nb: c\nid: d\n");
  }

  @Test
  void randomTextIsReadBackUnchanged() {
    int[] alphabet =
        "ay1   \n\n\t\r:#-?'\"\\&*!|>%@`[]{},.~é😀\0\u0085\u00a0\u2028\ufeff"
            .codePoints()
            .toArray();
    Random random = new Random(1);
    for (int i = 0; i < 2_000; i++) {
      String text =
          random
              .ints(random.nextInt(7), 0, alphabet.length)
              .mapToObj(at -> Character.toString(alphabet[at]))
              .collect(Collectors.joining());
      String yaml = YamlWriter.write(Keys.list("seq", List.of(Keys.of(text, text))));

      assertWithMessage("%s", yaml)
          .that(new Load(LoadSettings.builder().build()).loadFromString(yaml))
          .isEqualTo(Map.of("seq", List.of(Map.of(text, text))));
    }
  }
}
