package dev.slotwise.processor.check;

import static dev.slotwise.processor.testing.Build.assertClean;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Shapes that real formats have, and that come near a rule against circles, are not refused. */
class SoundPartsTest {
  private static final String IMPORTS = "package p; import dev.slotwise.*; import java.util.*; ";

  @Test
  void treeMayHaveNamesBeforeItsChildrenAndFixedPartsAfterThem() {
    assertCompiles(
        """
            @Layout(size = 0) interface Node {
              @Part(size = "1") byte length();
              @Part(after = "length", size = "length") byte[] name();
              @Part(after = "name", until = "it.length == 0") List<? extends Node> children();
              @Part(after = "children", size = "start(padding) & 1") byte[] padding();
              @Part(after = "padding") Label label();
              @Part(after = "label", size = "1") @Checksum("sum8(children)") byte sum();
              @Derived("size(children)") long bytesBelow();
            }
            @Layout(size = 1) interface Label {
              @Slot(offset = 0, size = 1) byte length();
              @Part(size = "length") byte[] text();
            }
            """);
  }

  @Test
  void linkedListMayPassItsDepthDownAndLookOneLinkAhead() {
    assertCompiles(
        """
            @Layout(size = 0) interface Chain { @Part(with = "depth = 0") Link first(); }
            @Layout(size = 1) interface Link {
              @Given int depth();
              @Given Chain chain();
              @Slot(offset = 0, size = 1) byte to();
              @Part(at = "to", with = "depth = depth + 1") @When("to != 0 && to != start(chain.first)")
              Optional<? extends Link> next();
              @Derived("has(next) && !has(next.next)") boolean isLastButOne();
            }
            """);
  }

  @Test
  void elementMayReadItsSiblingsThroughTheRoot() {
    assertCompiles(
        """
            @Layout(size = 3, bigEndianWhen = "big") interface Program {
              @Slot(offset = 0, size = 1) boolean big();
              @Slot(offset = 1, size = 2) short stride();
              @Part(each = "stride") List<? extends Section> sections();
            }
            @Layout(size = 6, bigEndianWhen = "program.big") interface Section {
              @Given Program program();
              @Slot(offset = 0, size = 2) short start();
              @Slot(offset = 2, size = 2) short link();
              @Slot(offset = 4, size = 2) short nameAt();
              @Part(at = "start", size = "first(program.sections, it.start > start).start - start") byte[] data();
              @Part(in = "program.sections[link].data", at = "nameAt") @Text(charset = "UTF-8") String name();
              @Part(in = "data", with = "owner = program.sections[link]") @When("name == '.notes'")
              List<? extends Note> notes();
            }
            @Layout(size = 1, partial = true) interface Note {
              @Given Section owner();
              @Derived("count(owner.notes)") long siblings();
            }
            """);
  }

  @Test
  void listMayPassWhatItsEarlierElementsHold() {
    assertCompiles(
        """
            @Layout(size = 0) interface Track {
              @Part(with = {
                "time = index() == 0 ? 0 : events[index() - 1].end",
                "width = index() == 0 ? 1 : size(events[index() - 1])"})
              List<? extends Event> events();
            }
            @Layout(size = 1) interface Event {
              @Given long time();
              @Given int width();
              @Slot(offset = 0, size = 1) byte delta();
              @Part(size = "width") byte[] data();
              @Derived("time + delta") long end();
            }
            """);
  }

  @Test
  void layoutMayNestOneThatPointsBackAtIt() {
    assertCompiles(
        """
            @Layout(size = 1) interface Pointer {
              @Slot(offset = 0, size = 1) byte to();
              @Part(at = "to") @When("to != 0") Optional<? extends Pair> pair();
            }
            @Layout(size = 2) interface Pair { @Slot(offset = 0, size = 2) @Count(2) Pointer sides(int side); }
            """);
  }

  @Test
  void refinementMayNarrowAPartAndPassItMore() {
    assertCompiles(
        """
            @Layout(size = 1) interface Album {
              @Slot(offset = 0, size = 1) byte width();
              @Part List<? extends Page> pages();
            }
            @Layout(size = 1, partial = true) interface Page { @Given Album album(); }
            @Layout(size = 1) interface MyAlbum extends Album { @Override List<? extends MyPage> pages(); }
            @Layout(size = 1) interface MyPage extends Page {
              @Given int width();
              @Part(at = "end(album.pages)", size = "width") byte[] row();
            }
            """);
  }

  /** Gives each layout a file of its own. */
  private static void assertCompiles(String layouts) {
    assertClean(
        Stream.of(layouts.split("(?=@Layout)"))
            .map(layout -> IMPORTS + layout)
            .toArray(String[]::new));
  }
}
