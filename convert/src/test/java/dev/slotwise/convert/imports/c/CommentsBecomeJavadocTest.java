package dev.slotwise.convert.imports.c;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.convert.imports.c.Importer.member;

import dev.slotwise.convert.imports.Imported;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A comment goes to the declaration that a reader would take it to be about. */
class CommentsBecomeJavadocTest {
  @TempDir Path folder;

  @BeforeAll
  static void requireClang() throws Exception {
    Importer.requireClang();
  }

  private static final String HEADER =
      """
      /*
       * A ship.
       * ------
       * Or a boat.
       */
      typedef struct {
        // Before,
        // in two lines.
        int a;
        int b; /**< After, at 5 \u00B0C. */
        int c; // After,
               // in three
               // lines.
        int d;

        /* About the rest. */

        int e;
        /** Both. */
        int f
          __attribute__((aligned(4))); /* Sides. */
        char g[sizeof("/* no */")];
      } ship_t;
      """;

  @ParameterizedTest
  @CsvSource({"false, false", "true, true", "false, true"})
  void commentsArriveHoweverTheFileIsSaved(boolean hasMark, boolean hasCrLf) throws IOException {
    String text = (hasMark ? "\uFEFF" : "") + (hasCrLf ? HEADER.replace("\n", "\r\n") : HEADER);
    Layout ship =
        importer().read(Files.writeString(folder.resolve("ship.h"), text)).layouts().get(0);
    assertThat(ship.doc()).isEqualTo("A ship.\n\n<p>Or a boat.");
    assertThat(ship.slots().stream().map(Slot::doc))
        .containsExactly(
            "Before,\nin two lines.",
            "After, at 5 \u00B0C.",
            "After,\nin three\nlines.",
            "",
            "",
            "Both.\n\n<p>Sides.",
            "")
        .inOrder();
  }

  @Test
  void aCommentThatIsNotUtf8GetsARemark() throws IOException {
    Path header = Files.writeString(folder.resolve("ship.h"), HEADER, StandardCharsets.ISO_8859_1);

    Imported imported = importer().read(header);

    assertThat(member(imported.layouts().get(0), "b").doc()).isEqualTo("After, at 5 \uFFFDC.");
    assertThat(imported.remarks())
        .containsExactly(
            header
                + ":10: A comment is not UTF-8, so its Javadoc lacks some letters. To keep them, save the file as UTF-8.");
  }

  @Test
  void enumsAndTheirConstantsKeepTheirComments() throws IOException {
    Layout ship =
        importer()
            .main(
                """
        // How it is rigged.
        enum rig {
          SLOOP, // One mast.
          /* Two masts. */
          KETCH,
          BARQUE = 5 /* Three. */
        };
        struct ship { enum rig rig; };
        """);
    Enumeration rig = member(ship, "rig").enumeration();
    assertThat(rig.doc()).isEqualTo("How it is rigged.");
    assertThat(rig.constants().stream().map(Enumeration.Constant::doc))
        .containsExactly("One mast.", "Two masts.", "Three.")
        .inOrder();
  }

  private Importer importer() {
    return new Importer(folder);
  }
}
