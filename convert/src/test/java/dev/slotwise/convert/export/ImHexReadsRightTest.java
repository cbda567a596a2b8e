package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Compiled;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * In ImHex's pattern language 1.38.1, an array of a built-in type keeps the byte order of its
 * elements. Any other array resets it, except for the members of a struct.
 */
class ImHexReadsRightTest {
  @TempDir Path folder;

  private String pattern(String order, String slots) throws IOException {
    String layout =
        """
        @Layout(size = 16, order = Endian.%s, partial = true) @Unsigned
        interface Row {
          enum Kind { @Code(1) ONE }
          record Tag(Kind kind) {}
          %s
        }
        """;
    return Format.HEXPAT
        .render(Compiled.layout(folder, "Row", layout.formatted(order, slots)))
        .replaceAll("\\s+", " ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      4  | @Bits(0x0FFF) int                  | be RowBits0 bits [[inline]]
      4  | @Bits(0x0FFF) Kind                 | be RowBits0 bits [[inline]]
      10 | long                               | be RowBits0 bits [[inline]]
      14 | long                               | be RowBits0 bits [[inline]]
      4  | boolean                            | be RowBits0 bits [[inline]]
      4  | Kind                               | be Kind value
      6  | Tag                                | be Kind value
      8  | @Text(charset = "UTF-16BE") String | be char16 value[2]
      """)
  void aBigEndianElementIsTheMemberOfAStruct(int size, String type, String member)
      throws IOException {
    String pattern =
        pattern(
            "BIG_ENDIAN",
            "@Slot(offset = 0, size = " + size + ") @Count(2) " + type + " a(int i);");

    assertThat(pattern).contains("struct AElement { " + member + "; };");
    assertThat(pattern).contains("struct Row { AElement a[2];");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      BIG_ENDIAN    | 4 | int               | be u16
      BIG_ENDIAN    | 8 | float             | be float
      BIG_ENDIAN    | 2 | Kind              | Kind
      LITTLE_ENDIAN | 4 | Kind              | le Kind
      LITTLE_ENDIAN | 4 | @Bits(0x0FFF) int | le RowBits0
      """)
  void anElementThatKeepsItsOrderStaysBare(String order, int size, String type, String element)
      throws IOException {
    assertThat(
            pattern(
                order, "@Slot(offset = 0, size = " + size + ") @Count(2) " + type + " a(int i);"))
        .contains("struct Row { " + element + " a[2];");
  }

  @Test
  void builtInLiteralsAndTypesAreNoNames() throws IOException {
    String slots =
        """
        @Slot(offset = 0, size = 1) int any();
        @Slot(offset = 1, size = 1) int nan();
        @Slot(offset = 2, size = 1) @Bits(1) int inf();
        """;

    assertThat(pattern("BIG_ENDIAN", slots)).contains("u8 any_; u8 nan_;");
    assertThat(pattern("BIG_ENDIAN", slots)).contains("{ inf_ : 1;");
  }
}
