package dev.slotwise.processor.toolchain;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Every kind of slot, with awkward names and Javadoc, declared out of order, partly in a jar. */
final class RichLayouts {
  private static final List<String> LIBRARY =
      List.of(
          """
          package lib; import dev.slotwise.*;
          /** One face of rock. */
          @Layout(size = 8, order = Endian.BIG_ENDIAN) @Gap(offset = 5, size = 1) @Gap(offset = 7, size = 1)
          public interface Seam extends Assayed {
            /** Water at each corner, in m³. */
            @Slot(offset = 1, size = 4) @Count(2) short water(int corner);
            /** Props that hold the roof. */
            @Slot(offset = 6, size = 1) @Bits(0xF0) int props();
            /** Whether air gets in. */
            @Slot(offset = 6, size = 1) @Bits(0x01) boolean vented();
          }
          """,
          """
          package lib; import dev.slotwise.*;
          /** Whatever has been tested for ore. */
          public interface Assayed {
            /** What the assay found. */
            @Slot(offset = 0, size = 1) Ore ore();
          }
          """,
          """
          package lib; import dev.slotwise.*;
          /** What can be dug. */
          public enum Ore {
            /** For pipes. */ @Code(9) @Code(value = 200, to = 207) LEAD,
            /** For bronze. */ @Code(1) TIN
          }
          """,
          """
          package lib; import dev.slotwise.*;
          /** Slots that no layout of the library uses. */
          @Unsigned @Magic(offset = 0, text = "MINE") @Magic(offset = 4, bytes = {0xFF, 0})
          public interface Licensed {
            /** Years left. */
            @Slot(offset = 7, size = 1) int term();
            /** The licence's number. */
            @Slot(offset = 6, size = 1) int licence();
          }
          """,
          """
          package lib;
          /**
           * Money.
           *
           * @param asses copper coins
           */
          public record Price(long asses) {}
          """);

  private static final List<String> SOURCES =
      List.of(
          """
          package p; import dev.slotwise.*; import java.util.Optional; import lib.Ore; import lib.Price;
          /**
           * A mine: <b>İstanbul</b>'s, or 鉱山 ⛏ 𝔐.
           *
           * <pre>{@code
           *   if (mine.flooded()) {
           *     leave();
           *   }
           * }</pre>
           */
          @Layout(size = 1_100, order = Endian.LITTLE_ENDIAN)
          @Gap(offset = 1_099, size = 1) @Gap(offset = 99, size = 1_000)
          public interface Mine extends lib.Licensed {
            /** Costs $5, or $L. See {@link Price}. */
            @Slot(offset = 98, size = 1) byte fee$();
            /** Men with no work. */
            @Slot(offset = 8, size = 2) @Unsigned int idleMiners();
            /** Größe, in \\u00b5m; see C:\\\\u0041. */
            @Slot(offset = 10, size = 3, order = Endian.BIG_ENDIAN) @Signed int größe();
            /** The top bit of an int. */
            @Slot(offset = 13, size = 4) @Bits(0x8000_0000) boolean flooded();
            /** Below it, a signed run. */
            @Slot(offset = 13, size = 4) @Bits(0x70) @Signed int mood();
            /** The same four bytes. */
            @Slot(offset = 13, size = 4) @Overlay int allFlags();
            /** The same four bytes again. */
            @Slot(offset = 13, size = 4) @Overlay float allAsFloat();
            /***  Stars and spaces.  **/
            @Slot(offset = 17, size = 8) double slope();
            /**
               No margin,
             *\tthen a tab,
             ** then two stars.
             */
            @Slot(offset = 25, size = 8) @Unsigned long yield$ofTin();
            /** Whether anyone works. */
            @Slot(offset = 33, size = 1) boolean open();
            /** Who works now. */
            @Slot(offset = 34, size = 1) Optional<Shift> shift();
            /** The number behind {@link #shift}. */
            int shiftCode();
            /** What is dug most. */
            @Slot(offset = 35, size = 1) Ore chiefOre();
            /** Its name. */
            @Slot(offset = 36, size = 8) @Text(charset = "ISO-8859-1", pad = Pad.SPACE) String title();
            /** Its owner. */
            @Slot(offset = 44, size = 8) @Text(charset = "UTF-16LE", pad = Pad.TERMINATED) String owner();
            /** Its seal. */
            @Slot(offset = 52, size = 3) byte[] seal();
            /** Its worth. */
            @Slot(offset = 55, size = 5) @Signed Price worth();
            /** Its inscription. */
            @Slot(offset = 60, size = 2) @Text(charset = "UTF-8") Initials initials();
            /**
             * The faces being worked.
             *
             * @param étage the level
             * @param $side left or right
             * @return that face
             */
            @Slot(offset = 62, size = 32) @Count({2, 2}) MySeam seams(int étage, int $side);
            /** The way down. */
            @Slot(offset = 94, size = Shaft$Head.BYTES) Shaft$Head shaft();
            /**
             * Slaves, as they were once counted.
             *
             * @deprecated count {@link #idleMiners}
             */
            @Deprecated @Slot(offset = 96, size = 2) short slaves();

            /** Whether work is wanted. */
            default boolean idle() { return idleMiners() > 0; }

            /** A part of the day. */
            enum Shift { /** After dark. */ @Code(2) NUIT_ÉTOILÉE, /** By day. */ @Code(1) DAY$ }

            /**
             * Two letters.
             *
             * @param letters the letters
             */
            record Initials(String letters) {}

            /** The top of a shaft. */
            @Layout(size = Shaft$Head.BYTES, partial = true)
            interface Shaft$Head {
              /** Its size. */
              int BYTES = 2;
              /** Rungs of its ladder. */
              @Slot(offset = 1, size = 1) byte rungs();
            }
          }
          """,
          """
          package p; import dev.slotwise.*;
          /** A seam of which one more byte is known. */
          @Layout(size = 8)
          public interface MySeam extends lib.Seam {
            /** Whether it has been surveyed. */
            @Slot(offset = 5, size = 1) boolean surveyed();
          }
          """,
          """
          package p; import dev.slotwise.*; import java.time.*; import java.util.*;
          @Layout(size = 64, order = Endian.BIG_ENDIAN, partial = true) @Unsigned
          interface Assay {
            enum Metal { @Code(1) TIN, @Code(2) LEAD }
            @Alphabet(end = 0xFF, value = "00=AB ") interface Marks {}
            @Layout(size = 2) interface Stamp {
              @Slot(offset = 0, size = 1) @Encoded(Encoding.SIGN_MAGNITUDE) byte tilt();
              @Slot(offset = 1, size = 1) @Checksum(value = "xor8(0, 1)", when = "tilt != 0") byte check();
            }
            @Slot(offset = 0, size = 1) @Hex Metal metal();
            @Slot(offset = 1, size = 1) Set<Metal> traces();
            @Slot(offset = 2, size = 2) @Encoded(Encoding.BCD) @Scale(factor = 0.1, unit = "\\u00b5g/t") OptionalDouble gold();
            @Slot(offset = 4, size = 8) @Time(tick = "PT0.001S") Instant taken();
            @Slot(offset = 12, size = 4) @Encoded(Encoding.DOS_TIME) Optional<LocalDateTime> filed();
            @Slot(offset = 16, size = 16) UUID id();
            @Slot(offset = 32, size = 2) @Encoded(Encoding.HALF_FLOAT) @Range(max = 1) float purity();
            @Slot(offset = 34, size = 3) @Count({2, 2}) @Packed(5) @Range(max = 20) int grains(int y, int x);
            @Slot(offset = 37, size = 4) @Text(alphabet = Marks.class) String mark();
            @Slot(offset = 41, size = 4) @Encoded(Encoding.DECIMAL_TEXT) int fee();
            @Slot(offset = 45, size = 2) @Overlay @When("metal == TIN") Optional<? extends Stamp> stamp();
            @Slot(offset = 60, size = 4) @Checksum("crc32(0, 64) ^ crc(8, 7, 0, false, 0, id)") long crc();
            @Derived("has(stamp) ? stamp.tilt * gold : align(grains[1][fee], 4) / fee") int worth();
          }
          """,
          """
          package p; import dev.slotwise.*;
          /** Waits a round for its size. */
          @Layout(size = MineOffsets.SIZE + 8)
          interface Estate {
            /** The first seam. */
            @Slot(offset = MineOffsets.SIZE, size = 8) lib.Seam outcrop();
            /** The mine. */
            @Slot(offset = 0, size = MineOffsets.SIZE) Mine mine();
          }
          """);

  private RichLayouts() {}

  static Project in(Path folder) throws IOException, InterruptedException {
    return Project.of(folder, SOURCES, Project.of(folder, LIBRARY).jar());
  }
}
