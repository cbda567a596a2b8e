package dev.slotwise.processor.emit;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Test;

class SourceFormatTest {
  @Test
  void shortJavadocAndShortMethodTakeOneLineEach() {
    assertThat(SourceFormat.apply("  /**\n   * One.\n   */\n  int one() {\n    return 1;\n  }\n"))
        .isEqualTo("  /** One. */\n  int one() { return 1; }\n");
  }

  @Test
  void longLineIsNeverBrokenInsideALiteral() {
    String text = "\"" + "a, (b + \\\" ".repeat(7) + "\"";

    assertThat(SourceFormat.apply("  call('\"', " + text + ", someLongerName);\n"))
        .isEqualTo("  call('\"', " + text + ",\n      someLongerName);\n");
  }

  @Test
  void longCommentStaysAComment() {
    String words = "word ".repeat(19).strip();

    assertThat(SourceFormat.apply("  // " + words + " and more\n"))
        .isEqualTo("  // " + words + "\n  // and more\n");
  }
}
