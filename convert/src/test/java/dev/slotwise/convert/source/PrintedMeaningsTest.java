package dev.slotwise.convert.source;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;

import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.convert.testing.Everything;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaWriter;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Printing a layout whose values have meanings, and compiling that, gives the same schema. */
class PrintedMeaningsTest {
  @TempDir Path folder;

  @Test
  void everyAnnotationComesBack() throws IOException {
    assertComesBack(Everything.layout(folder));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // The user's types hide the library's.
        """
        @Layout(size = 2) interface Row {
          enum Set { @Code(1) ONE }
          enum Time { @Code(1) NOON }
          @Slot(offset = 0, size = 1) java.util.Set<Set> flags();
          @Slot(offset = 0, size = 1) @Overlay Time hour();
          @Slot(offset = 1, size = 1) @Signed @dev.slotwise.Time(epoch = "1980-01-06T00:00:19Z") java.time.Instant at();
        }
        """,
        // The alphabet is on a type that is printed for another reason.
        """
        /** A row. */
        @Layout(size = 3) @Alphabet("00=ab") interface Row {
          /** A mark. */
          @Alphabet(end = 0, value = "01=c") enum Mark { @Code(1) ONE }
          @Slot(offset = 0, size = 1) @Text(alphabet = Row.class) String own();
          @Slot(offset = 1, size = 1) @Text(alphabet = Mark.class) String other();
          @Slot(offset = 2, size = 1) Mark mark();
        }
        """,
        // No int literal holds these numbers.
        """
        @Layout(size = 2) @Unsigned interface Row {
          @Slot(offset = 0, size = 1) @Scale(factor = 0x1p-40, plus = 0x1p100) double fine();
          @Slot(offset = 1, size = 1) @Scale(factor = 1e300, plus = -2147483649.0) double coarse();
        }
        """
      })
  void anAwkwardLayoutComesBack(String source) throws IOException {
    assertComesBack(Compiled.layout(folder, "Row", source));
  }

  private void assertComesBack(Layout layout) throws IOException {
    String printed = requireNonNull(JavaPrinter.print(layout).get(layout.name()));

    assertThat(SchemaWriter.toJson(Compiled.source(folder, layout.name(), printed)))
        .isEqualTo(SchemaWriter.toJson(layout));
  }
}
