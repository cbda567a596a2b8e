package dev.slotwise.cli.verbs;

import dev.slotwise.Bits;
import dev.slotwise.Code;
import dev.slotwise.Count;
import dev.slotwise.Endian;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** A layout with one of most things. */
@Layout(size = 48, order = Endian.LITTLE_ENDIAN)
@Magic(offset = 0, text = "PR")
@Gap(offset = 36, size = 12)
interface Probe {
  /** Magic, depth -2, 0x85, GRAIN, "Ave", two cells, 1.5, sixteen samples, and the gap. */
  String SAMPLE =
      "5052"
          + "feffff"
          + "85"
          + "02"
          + "41766500ee"
          + "07aa09bb"
          + "0000c03f"
          + "000102030405060708090a0b0c0d0e0f"
          + "00".repeat(12);

  enum Cargo {
    @Code(value = 1, to = 3)
    GRAIN,
    @Code(8)
    OLIVE_OIL
  }

  @Layout(size = 2)
  @Gap(offset = 1, size = 1)
  interface Cell {
    @Slot(offset = 0, size = 1)
    @Unsigned
    int height();
  }

  @Layout(size = 4)
  @Magic(offset = 0, text = "V2")
  interface Variant {
    @Slot(offset = 2, size = 2)
    byte[] tag();
  }

  /** In {@code metres}; see {@link #ratio}. */
  @Slot(offset = 2, size = 3)
  @Signed
  int depth();

  @Slot(offset = 5, size = 1)
  @Bits(0x0F)
  int wagons();

  @Slot(offset = 5, size = 1)
  @Bits(0x80)
  boolean paid();

  @Slot(offset = 6, size = 1)
  Optional<Cargo> cargo();

  @Slot(offset = 7, size = 5)
  @Text(charset = "ISO-8859-1")
  String name();

  @Slot(offset = 12, size = 4)
  @Count({1, 2})
  Cell cells(int y, int x);

  @Slot(offset = 16, size = 4)
  float ratio();

  @Slot(offset = 20, size = 16)
  @Count(16)
  byte samples(int index);

  @Slot(offset = 20, size = 20)
  @Count(20)
  @Overlay
  byte longer(int index);

  @Slot(offset = 20, size = 4)
  @Overlay
  Variant variant();
}
