package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.faultOf;

import dev.slotwise.Code;
import dev.slotwise.Derived;
import dev.slotwise.Given;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GivensTest {
  enum Mode {
    @Code(1)
    PLAIN,
    @Code(2)
    FANCY
  }

  @Layout(size = 2, partial = true)
  interface Header {
    @Slot(offset = 0, size = 1)
    byte scale();
  }

  @Layout(size = 2)
  interface FullHeader extends Header {
    @Slot(offset = 1, size = 1)
    byte mode();
  }

  @Layout(size = 3)
  interface Image {
    @Slot(offset = 0, size = 2)
    FullHeader header();

    @Slot(offset = 2, size = 1)
    Mode mode();

    @Part(with = {"width = header.scale * 2", "number = index()", "odd = index() % 2 == 1"})
    List<? extends Row> rows();
  }

  @Layout(size = 3)
  interface TitledImage extends Image {
    @Override
    List<? extends FirstByteRow> rows();

    @Part(at = "fileSize() - 1", size = "1")
    byte last();
  }

  @Layout(size = 0)
  interface Row {
    @Given
    byte width();

    @Given
    int number();

    @Given
    boolean odd();

    @Given
    Optional<Mode> mode();

    long modeCode();

    @Given
    Header header();

    @Given
    Image image();

    @Part(size = "width")
    byte[] pixels();

    @Derived("start(header) + size(header) + size(image)")
    int places();
  }

  @Layout(size = 0)
  interface FirstByteRow extends Row {
    @Part(in = "pixels", size = "1")
    byte first();
  }

  @Layout(size = 1)
  interface Step {
    @Given
    long before();

    @Slot(offset = 0, size = 1)
    byte rise();

    @Derived("before + rise")
    long height();
  }

  @Layout(size = 0)
  interface Stairs {
    @Part(with = "before = index() == 0 ? 0 : steps[index() - 1].height")
    List<? extends Step> steps();

    @Part(at = "0", with = "before = ahead[index()].rise")
    List<? extends Step> ahead();
  }

  @Test
  void holderPassesValuesItsMembersAndItself() {
    GivensTest_ImageReader image = GivensTest_ImageReader.wrap(bytes("01 00 02 0A 0B 0C 0D"));
    Row row = image.rows().get(1);

    assertThat(hex(row.pixels())).isEqualTo("0C 0D");
    assertThat(row.number()).isEqualTo(1);
    assertThat(row.odd()).isTrue();
    assertThat(row.mode()).hasValue(Mode.FANCY);
    assertThat(row.header().scale()).isEqualTo(1);
    assertThat(row.image()).isSameInstanceAs(image);
    assertThat(row.places()).isEqualTo(0 + 2 + 7);
  }

  @Test
  void unknownCodeIsPassedOn() {
    Row row = GivensTest_ImageReader.wrap(bytes("01 00 09 0A 0B")).rows().get(0);

    assertThat(row.mode()).isEmpty();
    assertThat(row.modeCode()).isEqualTo(9);
  }

  @Test
  void numberIsCapturedButALayoutIsLive() {
    GivensTest_ImageWriter image = GivensTest_ImageWriter.wrap(bytes("01 00 01 0A 0B"));
    Row row = image.rows().get(0);
    image.header().setScale((byte) 5);

    assertThat(row.width()).isEqualTo(2);
    assertThat(row.header().scale()).isEqualTo(5);
  }

  @Test
  void valueOutsideItsTypeIsAFaultOnlyOnceAnElementIsOpened() {
    assertThat(GivensTest_ImageReader.wrap(bytes("7F 00 01")).rows()).isEmpty();
    assertThat(faultOf(GivensTest_ImageReader.wrap(bytes("7F 00 01 0A")).rows()::size))
        .isEqualTo("GivensTest.Image.rows[0]: the given width is 254, outside -128 to 127");
  }

  @Test
  void refinementNarrowsAPartAddsOneAndIsPassedAsItsParent() {
    GivensTest_TitledImageReader image =
        GivensTest_TitledImageReader.wrap(bytes("FF 01 00 02 0A 0B 0C 0D"), 1);
    FirstByteRow row = image.rows().get(1);

    assertThat(row.first()).isEqualTo(0x0C);
    assertThat(image.last()).isEqualTo(0x0D);
    assertThat(hex(row.image().rows().get(0).pixels())).isEqualTo("0A 0B");
  }

  @Test
  void givensAreNeitherShownNorCompared() {
    List<? extends Row> rows = GivensTest_ImageReader.wrap(bytes("01 00 02 0A 0B 0A 0B")).rows();

    assertThat(rows.get(0)).isEqualTo(rows.get(1));
    assertThat(rows.get(0).toString()).isEqualTo("GivensTest.Row{pixels={...}, places=9}");
  }

  @Test
  void elementReadsEarlierOnesWithoutRecursion() {
    byte[] bytes = new byte[100_000];
    Arrays.fill(bytes, (byte) 3);

    assertThat(GivensTest_StairsWriter.wrap(bytes).steps().get(99_999).height()).isEqualTo(300_000);
  }

  @Test
  void elementCannotReadItself() {
    assertThat(faultOf(GivensTest_StairsReader.wrap(new byte[1]).ahead()::size))
        .endsWith("ahead[0]: it reads element 0 of its own list, which does not come before it");
  }
}
