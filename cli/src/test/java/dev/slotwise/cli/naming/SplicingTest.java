package dev.slotwise.cli.naming;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.naming.Bench.bits;
import static dev.slotwise.cli.naming.Bench.bytes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A name changes the source as its author would have, and nothing else. */
class SplicingTest {
  @TempDir Path folder;

  @Test
  void slotGoesBeforeTheCommentsOfTheNextAndSplitsItsGap() throws IOException {
    Path source = folder.resolve("road/Toll.java");
    Bench bench =
        Bench.over(
            source,
"""
package road;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import java.util.List;

@Layout(size = 6)
@Gap(offset = 1, size = 4) // unknown
interface Toll {
    /** First. */
    @Slot(offset = 0, size = 1)
    byte gate(); // odd

    // About the lane.
    /** Last. */
    @Slot(offset = 5, size = 1)
    byte lane();

    default List<Byte> both() { return List.of( gate(),lane() ); }
}
""");
    bench.name(bytes(2, 2), "u16-be", "fee", "In denarii.");
    assertThat(Files.readString(source))
        .isEqualTo(
"""
package road;

import dev.slotwise.Endian;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.List;

@Layout(size = 6)
@Gap(offset = 1, size = 1) // unknown
@Gap(offset = 4, size = 1)
interface Toll {
    /** First. */
    @Slot(offset = 0, size = 1)
    byte gate(); // odd

    /** In denarii. */
    @Slot(offset = 2, size = 2, order = Endian.BIG_ENDIAN)
    @Unsigned
    int fee();

    // About the lane.
    /** Last. */
    @Slot(offset = 5, size = 1)
    byte lane();

    default List<Byte> both() { return List.of( gate(),lane() ); }
}
""");
  }

  @Test
  void crlfTabsHexAndAMissingLastLineEndAreKept() throws IOException {
    Path source = folder.resolve("Toll.java");
    Bench bench =
        Bench.over(
            source,
"""
import dev.slotwise.*;

@Layout(size = 16)
@Gap(offset = 0x00, size = 0x0A)
@Gap(offset = 0x0C, size = 4)
@Unsigned
interface Toll {
\t@Slot(offset = 0x0A, size = 1) int gate();
\t@Slot(offset = 0x0B, size = 1) int lane();
}
"""
                .strip()
                .replace("\n", "\r\n"));
    bench.name(bytes(0, 1), "u8", "first");
    bench.name(bytes(12, 4), "text-us-ascii", "last");
    assertThat(Files.readString(source))
        .isEqualTo(
"""
import dev.slotwise.*;

@Layout(size = 16)
@Gap(offset = 0x01, size = 0x09)
@Unsigned
interface Toll {
\t@Slot(offset = 0x00, size = 1) int first();
\t@Slot(offset = 0x0A, size = 1) int gate();
\t@Slot(offset = 0x0B, size = 1) int lane();
\t@Slot(offset = 0x0C, size = 4) @Text(charset = "US-ASCII") String last();
}
"""
                .strip()
                .replace("\n", "\r\n"));
  }

  @Test
  void nestedInterfaceOnOneLineIsOpenedUp() throws IOException {
    Path source = folder.resolve("Toll.java");
    Bench bench =
        Bench.over(
            source,
"""
import dev.slotwise.*;

@Layout(size = 4)
interface Toll {
   @Slot(offset = 0, size = 4) @Count(2) Lane lanes(int index);

   @Layout(size = 2) @Gap(offset = 0, size = 2) interface Lane /* { */ {}
}
""");
    assertThat(bench.name(bytes(2, 2), "bytes", "code").path()).isEqualTo("lanes[1].code");
    assertThat(Files.readString(source))
        .isEqualTo(
"""
import dev.slotwise.*;

@Layout(size = 4)
interface Toll {
   @Slot(offset = 0, size = 4) @Count(2) Lane lanes(int index);

   @Layout(size = 2) interface Lane /* { */ {
      @Slot(offset = 0, size = 2) byte[] code();
   }
}
""");
  }

  @Test
  void gapsInAListWithConstantsAreSplitAndRemoved() throws IOException {
    Path source = folder.resolve("Toll.java");
    Bench bench =
        Bench.over(
            source,
"""
import dev.slotwise.*;

@Layout(size = 12)
@Gap.List({
  @Gap(offset = Toll.START, size = Toll.WIDE * 2),
  @Gap(size = 2, offset = 8),
  @Gap(offset = 10, size = 2)
})
interface Toll {
  int START = 0;
  int WIDE = 4;
}
""");
    bench.name(bytes(3, 1), "boolean", "open");
    bench.name(bytes(9, 3), "bytes", "code");
    assertThat(Files.readString(source))
        .isEqualTo(
"""
import dev.slotwise.*;

@Layout(size = 12)
@Gap.List({
  @Gap(offset = Toll.START, size = 3),
  @Gap(offset = 4, size = 4),
  @Gap(size = 1, offset = 8)
})
interface Toll {
  int START = 0;
  int WIDE = 4;

  @Slot(offset = 3, size = 1) boolean open();

  @Slot(offset = 9, size = 3) byte[] code();
}
""");
  }

  @Test
  void gapAtAGeneratedConstantIsSplitIntoAList() throws IOException {
    Path source = folder.resolve("Toll.java");
    Bench bench =
        Bench.over(
            source,
"""
import dev.slotwise.*;

@Layout(size = 4)
@Gap(offset = LaneOffsets.SIZE, size = 3)
interface Toll {
  @Slot(offset = 0, size = 1) Lane lane();
}

@Layout(size = 1, partial = true)
interface Lane {}
""");
    bench.name(bytes(2, 1), "boolean", "open");
    assertThat(Files.readString(source))
        .isEqualTo(
"""
import dev.slotwise.*;

@Layout(size = 4)
@Gap.List({@Gap(offset = LaneOffsets.SIZE, size = 1), @Gap(offset = 3, size = 1)})
interface Toll {
  @Slot(offset = 0, size = 1) Lane lane();

  @Slot(offset = 2, size = 1) boolean open();
}

@Layout(size = 1, partial = true)
interface Lane {}
""");
  }

  @Test
  void takenNamesAreSpeltInFullAndALicenceStaysFirst() throws IOException {
    Path source = folder.resolve("Toll.java");
    Bench bench =
        Bench.over(
            source,
"""
/* Licence. */

/** A toll. */
@dev.slotwise.Layout(size = 17, order = dev.slotwise.Endian.BIG_ENDIAN, partial = true)
interface Toll {
  enum Slot { A }
}
""");
    bench.name(bytes(0, 16), "uuid-be", "id");
    assertThat(Files.readString(source))
        .isEqualTo(
"""
/* Licence. */

import java.util.UUID;

/** A toll. */
@dev.slotwise.Layout(size = 17, order = dev.slotwise.Endian.BIG_ENDIAN, partial = true)
interface Toll {
  @dev.slotwise.Slot(offset = 0, size = 16) UUID id();

  enum Slot { A }
}
""");
  }

  @Test
  void freeBitsAreAFieldAndOwnedOnesAnOverlay() throws IOException {
    Path source = folder.resolve("Toll.java");
    Bench bench =
        Bench.over(
            source,
"""
import dev.slotwise.*;

@Layout(size = 2)
@Gap(offset = 1, size = 1)
interface Toll {
  @Slot(offset = 0, size = 1) @Bits(0x80) boolean open();
}
""");
    assertThat(bench.offer(bytes(0, 1)).note())
        .isEqualTo(
            "Bytes here belong to open already, so the new slot is an @Overlay: a second reading of them. Some bits are still free: select those alone for a bit field of their own.");
    bench.name(bits(0, 0x07, 0), "u3", "lane");
    bench.name(bytes(0, 2), "bytes", "raw");
    bench.name(bits(1, 0x01), "boolean", "paid");
    assertThat(Files.readString(source))
        .isEqualTo(
"""
import dev.slotwise.*;

@Layout(size = 2)
interface Toll {
  @Slot(offset = 0, size = 1) @Bits(0x7) int lane();

  @Slot(offset = 0, size = 1) @Bits(0x80) boolean open();

  @Slot(offset = 0, size = 2) @Overlay byte[] raw();

  @Slot(offset = 1, size = 1) @Bits(0x1) boolean paid();
}
""");
  }

  @Test
  void javadocStaysText() throws IOException {
    Path source = folder.resolve("Toll.java");
    Bench bench =
        Bench.over(
            source,
"""
import dev.slotwise.*;

@Layout(size = 1, partial = true)
interface Toll {}
""");
    String typed = "a */ b \\u000a <b> & {@code x}\n@see café *";
    bench.name(bytes(0, 1), "boolean", "open", typed);
    assertThat(bench.document().value("open").slot().doc()).contains("café");
    assertThat(Files.readString(source))
        .isEqualTo(
"""
import dev.slotwise.*;

@Layout(size = 1, partial = true)
interface Toll {
  /** a *&#47; b &#92;u000a &lt;b&gt; &amp; {&#64;code x} &#64;see café &#42; */
  @Slot(offset = 0, size = 1) boolean open();
}
""");
  }

  @Test
  void compiledLayoutInASourceIsRefinedThere() throws IOException {
    Path source = folder.resolve("Toll.java");
    Bench bench =
        Bench.over(
            source,
"""
import dev.slotwise.*;
import dev.slotwise.caesar2.save.RegionCell;

@Layout(size = 16)
interface Toll extends Far {
  @Slot(offset = 0, size = 8) RegionCell near();
}

interface Far {
  @Slot(offset = 8, size = 8) RegionCell far();
}
""");
    bench.name(bytes(5, 1), "boolean", "seen");
    bench.name(bytes(13, 1), "boolean", "known");
    assertThat(Files.readString(source))
        .isEqualTo(
"""
import dev.slotwise.*;
import dev.slotwise.caesar2.save.RegionCell;

@Layout(size = 16)
interface Toll extends Far {
  @Slot(offset = 0, size = 8) MyRegionCell near();

  @Override MyRegionCell2 far();

  @Layout(size = 8)
  interface MyRegionCell extends RegionCell {
    @Slot(offset = 5, size = 1) boolean seen();
  }

  @Layout(size = 8)
  interface MyRegionCell2 extends RegionCell {
    @Slot(offset = 5, size = 1) boolean known();
  }
}

interface Far {
  @Slot(offset = 8, size = 8) RegionCell far();
}
""");
  }

  @Test
  void slotGoesToThePlainInterfaceThatHasTheGap() throws IOException {
    Path header =
        Files.writeString(
            folder.resolve("Header.java"),
"""
import dev.slotwise.Gap;

@Gap(offset = 0, size = 3)
interface Header {
}
""");
    Path source = folder.resolve("Toll.java");
    String toll =
        "import dev.slotwise.*; @Layout(size = 5) @Gap(offset = 3, size = 2) interface Toll extends Header {}";
    Bench bench = Bench.over(source, toll);
    assertThat(bench.offer(bytes(1, 1)).target()).isEqualTo("Changes Header.java");
    bench.name(bytes(1, 1), "boolean", "open");
    assertThat(Files.readString(source)).isEqualTo(toll);
    // This one takes bytes from a gap in each file.
    bench.name(bytes(2, 2), "bytes", "code");
    assertThat(Files.readString(header))
        .isEqualTo(
"""
import dev.slotwise.Gap;
import dev.slotwise.Slot;

@Gap(offset = 0, size = 1)
interface Header {
  @Slot(offset = 1, size = 1) boolean open();
}
""");
    assertThat(Files.readString(source))
        .isEqualTo(
"""
import dev.slotwise.*; @Layout(size = 5) @Gap(offset = 4, size = 1) interface Toll extends Header {
  @Slot(offset = 2, size = 2) byte[] code();
}""");
  }
}
