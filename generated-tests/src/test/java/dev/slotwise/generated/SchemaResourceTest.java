package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class SchemaResourceTest {
  @Test
  void schemaLiesInThePackageWithItsFormatAndJavadoc() throws IOException {
    JsonObject schema = load("Toll.slotwise.json");
    JsonObject toll = schema.getAsJsonArray("layouts").get(0).getAsJsonObject();
    JsonObject fee = toll.getAsJsonArray("slots").get(1).getAsJsonObject();

    assertThat(schema.get("format").getAsInt()).isEqualTo(1);
    assertThat(toll.get("size").getAsInt()).isEqualTo(5);
    assertThat(fee.get("offset").getAsInt()).isEqualTo(1);
    assertThat(fee.get("doc").getAsString()).isEqualTo("What a cart pays, in denarii.");
  }

  enum Paving {
    @Code(1)
    STONE
  }

  @Layout(size = 6)
  interface Road {
    @Slot(offset = 0, size = 1)
    Paving paving();

    @Slot(offset = 1, size = 5)
    Toll toll();
  }

  @Test
  void schemaHoldsEveryNestedLayoutAndEnum() throws IOException {
    JsonObject schema = load("SchemaResourceTest_Road.slotwise.json");

    assertThat(namesIn(schema, "layouts"))
        .containsExactly(Road.class.getCanonicalName(), Toll.class.getCanonicalName());
    assertThat(namesIn(schema, "enums")).containsExactly(Paving.class.getCanonicalName());
  }

  private static List<String> namesIn(JsonObject schema, String key) {
    return schema.getAsJsonArray(key).asList().stream()
        .map(type -> type.getAsJsonObject().get("name").getAsString())
        .toList();
  }

  private static JsonObject load(String name) throws IOException {
    try (InputStream in = Toll.class.getResourceAsStream(name)) {
      assertWithMessage(name).that(in).isNotNull();
      return JsonParser.parseString(new String(in.readAllBytes(), StandardCharsets.UTF_8))
          .getAsJsonObject();
    }
  }
}
