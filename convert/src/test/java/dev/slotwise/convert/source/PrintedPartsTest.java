package dev.slotwise.convert.source;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;

import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.convert.testing.Depot;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaWriter;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Printing a layout with parts and givens, and compiling that, gives the same schema. */
class PrintedPartsTest {
  @TempDir Path folder;

  @Test
  void everyKindOfPartComesBack() throws IOException {
    assertComesBack(Depot.layout(folder));
  }

  @Test
  void aRefinementThatIsPassedAsItsAncestorComesBack() throws IOException {
    String source =
        """
        import java.util.List;
        @Layout(size = 0) interface Fleet {
          @Layout(size = 2, partial = true) interface Ship {
            @Slot(offset = 0, size = 1) byte rowers();
            @Part(at = "2", count = "rowers") List<? extends Oar> oars();
          }
          @Layout(size = 2) interface Galley extends Ship { @Override List<? extends LongOar> oars(); }
          @Layout(size = 2) interface Trireme extends Galley { @Slot(offset = 1, size = 1) byte rams(); }
          @Layout(size = 1, partial = true) interface Oar { @Given Ship ship(); }
          @Layout(size = 1) interface LongOar extends Oar {}
          @Part Trireme flagship();
          @Part(after = "flagship") Galley escort();
          @Part(at = "0") Oar spare();
          @Part(at = "0") Ship ship();
        }
        """;

    assertThat(assertComesBack(Compiled.layout(folder, "Fleet", source)))
        .contains("interface Trireme extends Galley {");
  }

  private String assertComesBack(Layout layout) throws IOException {
    String printed = requireNonNull(JavaPrinter.print(layout).get(layout.name()));

    assertThat(SchemaWriter.toJson(Compiled.source(folder, layout.name(), printed)))
        .isEqualTo(SchemaWriter.toJson(layout));
    return printed;
  }
}
