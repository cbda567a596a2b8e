package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertErrors;

import com.google.testing.compile.Compiler;
import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.processor.testing.Build;
import dev.slotwise.processor.testing.SourceGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One mistake gives one error, however many layouts lead to it through parts and givens. */
class LinkedMistakesTest {
  private static final String IN_LIBRARY = "package lib; import dev.slotwise.*; ";
  private static final String ARCHIVE =
      IN_LIBRARY
          + """
          @Layout(size = 1) public interface Archive {
            @Slot(offset = 0, size = 1) byte count();
            @Part(count = "count") java.util.List<? extends Entry> entries();
          }
          """;
  private static final String ENTRY =
      IN_LIBRARY
          + """
          @Layout(size = 1) public interface Entry {
            @Given Archive archive();
            @Slot(offset = 0, size = 1) byte length();
            @Part(size = "length") byte[] data();
          }
          """;

  /** The holder's name decides whether it is checked before the layout that it holds, or after. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Given String width(); // <- given",
        "@Given double width(); // <- given",
        "int width(); // <- missing-slot",
        "@Given int width(int index); // <- index",
        "@Given @Signed int width(); // <- misplaced"
      })
  void faultyGivenAddsNoErrorToThoseWhoPassOrReadIt(String given) {
    for (String holder : List.of("Album", "Zine")) {
      assertErrors(
          """
          @Layout(size = 1) interface Page {
            @Slot(offset = 0, size = 1) byte link();
            @Given %s holder();
            %s
            @Part(size = "width") byte[] row();
          }
          """
              .formatted(holder, given),
          """
          @Layout(size = 1) interface %s {
            @Slot(offset = 0, size = 1) byte width();
            @Part Page implied();
            @Part(at = "implied.link", with = "width = 2") Page stated();
          }
          """
              .formatted(holder),
          """
          @Layout(size = 0) interface Shelf {
            @Part %s book();
            @Part(at = "book.stated.width") byte[] rest();
          }
          """
              .formatted(holder));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Album", "Zine"})
  void partsThatPlaceEachOtherAcrossLayoutsAreOneError(String holder) {
    String first = holder.equals("Album") ? "// <- expression" : "";
    String message =
        assertErrors(
            """
            @Layout(size = 0) interface %s {
              @Part Page page();
              @Part(at = "end(page.text)") byte[] index(); %s
            }
            """
                .formatted(holder, first),
            """
            @Layout(size = 0) interface Page {
              @Given %s holder();
              @Part(at = "start(holder.index)") byte[] text(); %s
            }
            """
                .formatted(holder, first.isEmpty() ? "// <- expression" : ""));

    assertThat(message).contains("cannot be placed without its own place, through");
  }

  @Test
  void valuesThatNeedEachOtherAcrossLayoutsAreOneError() {
    String message =
        assertErrors(
            """
            @Layout(size = 0) interface Album {
              @Part Page page();
              @Derived("total") int copy();
              @Derived("page.share") int total(); // <- expression
            }
            """,
            """
            @Layout(size = 1, partial = true) interface Page {
              @Given Album album();
              @Derived("album.total / 2") int share();
            }
            """);

    assertThat(message).contains("The @Derived of total needs its own value, through Page.share.");
  }

  @Test
  void circleThatOnlyARefinementClosesIsRefusedThere() {
    assertErrors(
        "@Layout(size = 1) interface Page { @Slot(offset = 0, size = 1) byte lines(); }",
        "@Layout(size = 1) interface MyPage extends Page { @Given int margin(); }",
        """
        @Layout(size = 0) interface Cover {
          @Given Album album();
          @Part(at = "album.page.lines", size = "1") byte margin();
        }
        """,
        """
        @Layout(size = 0) interface Album {
          @Part(at = "0") Page page(); // <- expression
          @Part(at = "1") Cover cover();
        }
        """,
        """
        @Layout(size = 0) interface MyAlbum extends Album {
          @Override MyPage page();
          @Derived("cover.margin") int margin();
        }
        """);
  }

  @Test
  void valueThatCountsTheLevelsBelowItIsSentToAGiven() {
    String message =
        assertErrors(
            """
            @Layout(size = 1) interface Link {
              @Slot(offset = 0, size = 1) byte to();
              @Part(at = "to") @When("to != 0") Optional<? extends Link> next();
              @Derived("has(next) ? next.length + 1 : 1") int length(); // <- expression
            }
            """);

    assertThat(message).contains("pass it down as a @Given");
  }

  @Test
  void elementWhoseSizeNeedsItsOwnListIsRefused() {
    String message =
        assertErrors(
            """
            @Layout(size = 0) interface Album { @Part java.util.List<? extends Page> pages(); }
            """,
            """
            @Layout(size = 0) interface Page {
              @Given Album album();
              @Part(size = "count(album.pages)") byte[] text(); // <- expression
            }
            """);

    assertThat(message)
        .contains("text cannot be placed without its own place, through Album.pages.");
  }

  @Test
  void treeThatWouldMeasureEachLevelTwiceIsRefusedWithTheWayOut() {
    String message =
        assertErrors(
            """
            @Layout(size = 1) interface Node {
              @Slot(offset = 0, size = 1) byte count();
              @Part(count = "count") java.util.List<? extends Node> children();
              @Part(after = "children", size = "1") byte length();
              @Part(after = "length", size = "length") byte[] name(); // <- expression
            }
            """);

    assertThat(message).contains("name depends on the end of children, which holds Node again");
    assertThat(message).contains("Give children a size, or move name and the parts that it reads");
  }

  @Test
  void orderThatNeedsItselfThroughAGivenIsRefused() {
    String message =
        assertErrors(
            """
            @Layout(size = 2, bigEndianWhen = "outer.mark == 1") interface Box { // <- expression
              @Given Box outer();
              @Slot(offset = 0, size = 2) short mark();
            }
            """);

    assertThat(message).contains("needs the byte order that it decides, through mark.");
  }

  @Test
  void wrongSizeOfAHeldLayoutIsNotBlamedOnItsStride() {
    assertErrors(
        """
        @Layout(size = 2) interface Page { @Slot(offset = 0, size = 1) byte kind(); } // <- total
        """,
        """
        @Layout(size = 0) interface Album { @Part(each = "1") java.util.List<? extends Page> pages(); }
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          0 # @Part(at = "0") # no bytes of its own
          1 # @Part           # a tail, and so no fixed size
          """)
  void slotCannotHoldWhatHasNoFixedBytes(int size, String part, String fault) {
    String message =
        assertErrors(
            "@Layout(size = %s, partial = true) interface Page { %s byte[] text(); }"
                .formatted(size, part),
            """
            @Layout(size = 1) interface Album { @Slot(offset = 0, size = 1) Page page(); } // <- part
            """);

    assertThat(message).contains("page is a slot, but Page has " + fault);
  }

  @Test
  void partAfterOneThatTakesAllTheRoomBlamesThatOne() {
    assertErrors(
        """
        @Layout(size = 0) interface Page {
          @Part byte[] text(); // <- tail
          @Part(after = "text", size = "1") byte sum();
        }
        """);
  }

  @Test
  void partThatLacksItsAfterIsSentBehindTheOneDeclaredBeforeIt() {
    String message =
        assertErrors(
            """
            @Layout(size = 0) interface Page {
              @Part(size = "1") byte kind();
              @Part(after = "kind", size = "1") byte flags();
              @Part(size = "1") byte age(); // <- tail
            }
            """);

    assertThat(message).contains("as in after = \"flags\"");
  }

  @Test
  void mistakeOfAParentIsNotRepeatedForItsRefinements() {
    assertErrors(
        """
        @Layout(size = 1, order = BIG_ENDIAN, bigEndianWhen = "big") // <- order
        interface Page { @Slot(offset = 0, size = 1) boolean big(); }
        """,
        "@Layout(size = 1) interface MyPage extends Page {}",
        """
        @Layout(size = 0) interface Album {
          @Part(at = "misspelt") MyAlbum next(); // <- expression
        }
        """,
        "@Layout(size = 0) interface MyAlbum extends Album {}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          @Part(after = "data") byte[] more(); // <- refinement          # would make its tail longer
          @Override @Part(size = "4") byte[] data(); // <- override      # differs from what Entry declares
          @Part(in = "archive.entrys") byte[] all(); // <- expression    # Did you mean entries?
          @Part(in = "data", with = "x = 1") lib.Entry in(); // <- given # which is no given of Entry
          """)
  void mistakeInRefiningACompiledLayoutIsOnItsLine(
      String member, String fault, @TempDir Path folder) throws IOException {
    Path library = Build.save(Build.assertClean(ARCHIVE, ENTRY), folder);

    String message =
        assertErrors(
            Build.javacWith(library),
            "@Layout(size = 1) interface MyEntry extends lib.Entry {\n" + member + "\n}");

    assertThat(message).contains(fault);
  }

  @Test
  void compiledLayoutWhosePartIsMissingIsOneError(@TempDir Path folder) throws IOException {
    Path library = Build.save(Build.assertClean(ARCHIVE, ENTRY), folder);
    Files.delete(library.resolve("lib/Entry.class"));

    String message =
        assertErrors(
            Build.javacWith(library),
            "@Layout(size = 0) interface Disk { @Part lib.Archive archive(); } // <- unresolved");

    assertThat(message).contains("lib.Entry");
  }

  @Test
  void circleThatALaterRoundClosesIsOneError() {
    Compiler compiler =
        Compiler.javac()
            .withProcessors(
                new SourceGenerator(
                    "enum Ink { @Code(1) RED }",
                    """
                    @Layout(size = 0) interface Page {
                      @Given Album album();
                      @Given Optional<Ink> ink();
                      @Part(size = "size(album.index)") byte[] text();
                    }
                    """),
                new SlotwiseProcessor());

    assertErrors(
        compiler,
        """
        @Layout(size = 0) interface Album {
          @Given Optional<Ink> ink();
          @Part java.util.List<? extends Page> pages();
          @Part(at = "0", size = "count(pages)") byte[] index(); // <- expression
        }
        """);
  }
}
