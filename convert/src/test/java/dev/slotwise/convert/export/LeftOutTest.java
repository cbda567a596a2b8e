package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Compiled;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * An export leaves out what its target cannot say and what needs that, says so, and keeps the rest.
 */
class LeftOutTest {
  private static final String SCROLL =
      """
      import java.util.*;
      @Layout(size = 2) @Unsigned interface Scroll {
        @Alphabet("80=AB") interface Letters {}
        @Slot(offset = 0, size = 1) @Text(alphabet = Letters.class) String kind();
        @Slot(offset = 1, size = 1) int length();
        %s
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(names = {"KSY", "HEXPAT"})
  void aTailEndsWhereAPartCannotBePassed(Format format) throws IOException {
    String members =
        """
        @Part(size = "1") int first();
        @Part(after = "first", size = "1") @When("kind == 'A'") OptionalInt second();
        @Part(after = "second", size = "1") int third();
        @Part(at = "third") byte[] pointed();
        @Part(at = "first") byte[] kept();
        """;

    assertThat(leftOut(format, members))
        .containsExactly("Scroll.second", "Scroll.third", "Scroll.pointed");
  }

  @ParameterizedTest
  @EnumSource(names = {"KSY", "HEXPAT"})
  void aPartWithASizeIsPassedOver(Format format) throws IOException {
    String members =
        """
        @Part(size = "length", count = "kind == 'A' ? 1 : 2", each = "1") List<Integer> marks();
        @Part(after = "marks", size = "1") int kept();
        """;

    assertThat(leftOut(format, members)).containsExactly("Scroll.marks");
  }

  @ParameterizedTest
  @EnumSource(names = {"KSY", "HEXPAT"})
  void aListNeedsTheEndOfEachElementUnlessItHasAStride(Format format) throws IOException {
    String members =
        """
        @Layout(size = 1) interface Line {
          @Given boolean wide();
          @Slot(offset = 0, size = 1) byte number();
          @Part(size = "wide ? 2 : 1") byte[] text();
        }
        @Derived("kind == 'A'") boolean wide();
        @Part(at = "2", count = "length") List<? extends Line> walked();
        @Part(at = "2", count = "length", each = "3") List<? extends Line> strided();
        """;

    assertThat(leftOut(format, members))
        .containsExactly("Scroll.wide", "Line.wide", "Line.text", "Scroll.walked");
  }

  @ParameterizedTest
  @EnumSource(names = {"KSY", "HEXPAT"})
  void withoutItsByteOrderALayoutReadsNoNumberInIt(Format format) throws IOException {
    String members =
        """
        @Layout(size = 2, bigEndianWhen = "big") interface Word {
          @Given boolean big();
          @Slot(offset = 0, size = 2) short number();
        }
        @Part(with = "big = kind == 'A'") Word word();
        """;
    String text = format.render(Compiled.layout(folder, "Scroll", SCROLL.formatted(members)));

    assertThat(text).contains("Left out: the byte order of Word, since it needs Word.big");
    assertThat(text).doesNotContainMatch("type: s2|s16");
  }

  @Test
  void onlyKaitaiSearchesInAnotherOrderThanThatOfTheList() throws IOException {
    String members =
        """
        @Part(count = "length", each = "1") List<Integer> marks();
        @Derived("first(marks, true)") int earliest();
        @Derived("first(marks, true, it)") int least();
        """;

    assertThat(leftOut(Format.KSY, members)).isEmpty();
    assertThat(leftOut(Format.HEXPAT, members)).containsExactly("Scroll.least");
  }

  private List<String> leftOut(Format format, String members) throws IOException {
    String text = format.render(Compiled.layout(folder, "Scroll", SCROLL.formatted(members)));
    return Pattern.compile("Left out: (\\S+), since")
        .matcher(text)
        .results()
        .map(found -> found.group(1))
        .toList();
  }
}
