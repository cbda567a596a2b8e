package dev.slotwise.processor.toolchain;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.processor.toolchain.Project.Outcome;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles every kind of part, under awkward names, and paths into the layouts of a jar. */
class PartsUnderBothCompilersTest {
  private static final String IMPORTS =
      "import dev.slotwise.*; import java.nio.ByteBuffer; import java.time.*; import java.util.*;\n";

  private static final List<String> LIBRARY =
      List.of(
          "package lib; "
              + IMPORTS
              + """
              @Layout(size = 2, bigEndianWhen = "big") public interface Book {
                @Slot(offset = 0, size = 1) boolean big();
                @Slot(offset = 1, size = 1) Note note();
                @Part(before = 0) List<? extends Page> pages();
                @Part(at = "2", size = "2") @When("big") @Scale(factor = 0.5) @Signed OptionalDouble weight();

                @Layout(size = 1) interface Note { @Slot(offset = 0, size = 1) @Checksum("7") byte sum(); }

                @Layout(size = 1) interface Page {
                  @Given Book book();
                  @Given Note note();
                  @Slot(offset = 0, size = 1) byte length();
                  @Part(size = "length") ByteBuffer text();
                }

                @Layout(size = 1) interface Link {
                  @Given Link parent();
                  @Slot(offset = 0, size = 1) byte to();
                  @Part(at = "to") Link next();
                }
              }
              """);

  private static final String AWKWARD =
      """
          package p; import dev.slotwise.*; import java.util.*; import lib.Book;
          @Layout(size = 2) public interface Atlas extends Book {
            @Override List<? extends Plate> pages();
            @Part(in = "pages[0].text", with = "book = this") Page preface();

            @Layout(size = 1) interface Plate extends Page {
              @Override Atlas book();
              @Part(in = "text", with = "page = this") Margin margin();
            }

            @Layout(size = 1) interface Margin {
              @Given Page page();
              @Slot(offset = 0, size = 1) byte size();
              @Derived("page.book.weight + start(page.note) + end(page.book.pages[size].text)") long all();
            }

            @Layout(size = 1) interface Chain extends Link {
              @Override Chain parent();
              @Override Chain next();
              @Part(at = "0", with = "parent = this") Link plain();
            }

            enum Elements { @Code(1) ONE }

            enum Iterator { @Code(1) ONE }

            @Layout(size = 8) interface Names {
              @Slot(offset = 0, size = 1) byte size();
              @Slot(offset = 1, size = 1) byte yield();
              @Slot(offset = 2, size = 1) Elements fit();
              @Slot(offset = 3, size = 1) Iterator fault();
              @Slot(offset = 4, size = 4) @Count({2, 2}) byte depth(int fileEnd, int start);
              @Part(size = "size", each = "1", until = "it == size + yield") List<Byte> places();
              @Part(after = "places", size = "1") @When("rest() > size") Optional<Iterator> next();
              @Part(at = "size", count = "yield", each = "1") List<Elements> get();
              @Part(at = "count(get)") Book $book();
              @Part(in = "$book", before = {1, 2}) byte[] it();
              @Part(at = "0", until = "has(it.weight) && it.pages[0].length > start(it)") List<? extends Atlas> end();
            }

            @Layout(size = 3, partial = true) interface Overlays {
              @Slot(offset = 0, size = 1) byte kind();
              @Slot(offset = 1, size = 2) @Overlay @When("kind > 0") @Count(2) Optional<? extends Marked> marked(int i);
              @Part(at = "1", each = "kind") @Overlay List<? extends Marked> more();
              @Derived("has(first(marked, kind > 1)) && has(first(more, kind > 1)) && marked[kind].sum > 0") boolean any();
            }

            @Layout(size = 1) @Magic(offset = 0, text = "M") interface Marked {
              @Part(at = "1", size = "1") @Bits(0xF0) @Checksum(value = "xor8(-1, 1)", when = "start() > 0") int sum();
            }
          }
          """;

  /** The annotations, the size, the type, and the same as an object, for each kind of value. */
  private static final List<List<String>> VALUES =
      List.of(
          List.of("@Signed @Range(min = 1, max = 9) @Hex", "3", "int", "Integer"),
          List.of("@Encoded(Encoding.BCD)", "2", "long", "Long"),
          List.of("@Encoded(Encoding.OCTAL_TEXT)", "4", "int", "Integer"),
          List.of("@Encoded(Encoding.HALF_FLOAT)", "2", "float", "Float"),
          List.of("@Bits(0x100)", "2", "boolean", "Boolean"),
          List.of("", "2", "Mode", "Mode"),
          List.of("", "2", "Set<Mode>", "Set<Mode>"),
          List.of("@Scale(factor = 0.1) @Signed", "8", "double", "Double"),
          List.of("@Time @Signed", "8", "Instant", "Instant"),
          List.of("@Encoded(Encoding.DOS_TIME)", "4", "LocalDateTime", "LocalDateTime"),
          List.of("", "16", "UUID", "UUID"),
          List.of("", "2", "Price", "Price"),
          List.of("@Text(charset = \"IBM037\", pad = Pad.SPACE)", "width", "String", "String"),
          List.of("@Text(charset = \"UTF-16BE\", pad = Pad.TERMINATED)", "width", "Name", "Name"),
          List.of("", "width", "byte[]", "byte[]"),
          List.of("", "width", "Blob", "Blob"),
          List.of("", "width", "ByteBuffer", "ByteBuffer"));

  private static final String THREE_WAYS =
      """
      @Part(at = "0", size = "%2$s") %1$s %3$s one%5$d();
      @Part(at = "0", size = "%2$s") @When("width > 0") %1$s Optional<%4$s> maybe%5$d();
      @Part(at = "0", each = "%2$s") %1$s List<%4$s> many%5$d();
      """;

  @TempDir static Path folder;
  private static Project project;
  private static Outcome javac;

  @BeforeAll
  static void compile() throws IOException, InterruptedException {
    project = Project.of(folder, List.of(AWKWARD, everyValue()), Project.of(folder, LIBRARY).jar());
    javac = project.compile(Tool.JAVAC);
  }

  @Test
  void javacWarnsOfNothing() {
    javac.assertClean();
  }

  @Test
  void ecjGeneratesTheSameAndWarnsOfNothing() throws IOException, InterruptedException {
    Outcome ecj = project.compile(Tool.ECJ);

    ecj.assertClean();
    ecj.assertSameFilesAs(javac);
  }

  @Test
  void generatedApiLacksNoJavadoc() throws IOException, InterruptedException {
    Tool.Exit exit =
        project.compile(Tool.JAVAC, "-Xdoclint:all/protected", "-Xmaxwarns", "10000").exit();

    assertThat(exit.succeeded()).isTrue();
    assertThat(
            BrokenLayouts.diagnosticsIn(exit.log()).stream()
                .filter(warning -> !warning.matches("(Atlas|Values)\\.java.*"))
                .toList())
        .isEmpty();
  }

  private static String everyValue() {
    return IntStream.range(0, VALUES.size())
        .mapToObj(
            i -> {
              List<String> kind = VALUES.get(i);
              return THREE_WAYS.formatted(kind.get(0), kind.get(1), kind.get(2), kind.get(3), i);
            })
        .collect(
            Collectors.joining(
                "",
                "package p; "
                    + IMPORTS
                    + """
                    @Layout(size = 1, bigEndianWhen = "width > 9") public interface Values {
                      enum Mode { @Code(1) ON, @Code(2) OFF }
                      record Price(short asses) {}
                      record Name(String text) {}
                      record Blob(byte[] bytes) {}
                      @Slot(offset = 0, size = 1) byte width();
                      @Part(at = "0") @Packed(3) @Signed List<Byte> small();
                      /** @deprecated Use small. */ @Deprecated @Part(at = "0") @When("width > 0") @Packed(1) List<Boolean> flags();
                      @Part(at = "0", until = "it == 'a'") @Text(charset = "UTF-8") List<Name> names();
                      @Derived("maybe13 == 'a' && one13 == 'b' && many5[0] == ON && flags[9] && one11 > one7") boolean read();
                    """,
                "}"));
  }
}
