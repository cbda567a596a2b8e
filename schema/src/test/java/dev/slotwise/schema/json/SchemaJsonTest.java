package dev.slotwise.schema.json;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.google.gson.JsonParser;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaJsonTest {
  /** A file as format 1 was released. It is never renewed: every later release must open it. */
  private static final Path FORMAT_1 = Path.of("src/test/resources/schemas/format-1.json");

  @Test
  void fileOfFormatOneOpensWhole() throws IOException {
    String stored = Files.readString(FORMAT_1);

    Layout layout = SchemaReader.fromJson(stored);

    assertThat(Rules.problemsOf(layout, List.of())).isEmpty();
    assertThat(layout.name()).isEqualTo(new QualifiedName("p", List.of("Farm")));
    assertThat(JsonParser.parseString(SchemaWriter.toJson(layout)))
        .isEqualTo(JsonParser.parseString(stored));
  }

  @Test
  void byteOrderMarkAndCrlfChangeNothing() throws IOException {
    String stored = Files.readString(FORMAT_1);

    assertThat(SchemaReader.fromJson("\uFEFF" + stored.replace("\n", "\r\n")))
        .isEqualTo(SchemaReader.fromJson(stored));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "format": 1       | "format": 3        | has format 3, but this release reads up to format 2
      "format": 1       | "format": "one"    | format should be a number
      "root": "p.Farm"  | "root": "p.Barn"   | root should be one of the layouts
      "offset": 2,      | "offset": 2.5,     | offset should be a whole number of 32 bits
      "kind": "boolean" | "kind": "maybe"    | type.kind should be a kind of value
      "name": "price"   | "name": "a */ b"   | name should be a Java name
      "0x80"            | "top"              | mask should be a hex number
      "layouts": [      | "layouts": [[      | not valid JSON at line
      """)
  void damageIsNamed(String right, String wrong, String message) throws IOException {
    String damaged = Files.readString(FORMAT_1).replace(right, wrong);

    assertThat(assertThrows(SchemaFormatException.class, () -> SchemaReader.fromJson(damaged)))
        .hasMessageThat()
        .contains(message);
  }
}
