package dev.slotwise.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.processor.testing.Build;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class SchemaFileTest {
  @Test
  void javadocStaysText() throws IOException {
    String source =
        """
        /** A "quote", a back\\\\slash, <b>é</b> and $L. */
        @Layout(size = 1, partial = true) interface Farm {}
        """;

    Layout layout =
        SchemaReader.fromJson(Build.generated(Build.assertClean(source), "p/Farm.slotwise.json"));

    assertThat(layout.doc()).startsWith("A \"quote\", a back\\");
    assertThat(layout.doc()).endsWith("slash, <b>é</b> and $L.");
  }
}
