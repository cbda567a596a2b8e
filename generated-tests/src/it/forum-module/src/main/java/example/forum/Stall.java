package example.forum;

import dev.slotwise.Bits;
import dev.slotwise.Code;
import dev.slotwise.Count;
import dev.slotwise.Endian;
import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Pad;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** A stall in the market. */
@Layout(size = 64, order = Endian.LITTLE_ENDIAN)
@Magic(offset = 0, text = "STAL")
@Gap(offset = 60, size = 2)
@Gap(offset = 62, size = 2)
public interface Stall {
  /** {@return its rent} */
  @Slot(offset = 4, size = 3)
  @Unsigned
  int rent();

  /** {@return its debt} */
  @Slot(offset = 7, size = 8, order = Endian.BIG_ENDIAN)
  long debt();

  /** {@return its mood} */
  @Slot(offset = 15, size = 1)
  @Bits(0x70)
  @Signed
  int mood();

  /** {@return whether it is open} */
  @Slot(offset = 15, size = 1)
  @Bits(0x80)
  boolean open();

  /** {@return its width} */
  @Slot(offset = 16, size = 4)
  float width();

  /** {@return its depth} */
  @Slot(offset = 20, size = 8)
  double depth();

  /** {@return what it sells} */
  @Slot(offset = 28, size = 1)
  Ware ware();

  /** {@return what it sold before} */
  @Slot(offset = 29, size = 1)
  Optional<Ware> formerWare();

  /** {@return its sign} */
  @Slot(offset = 30, size = 8)
  @Text(charset = "UTF-8")
  String sign();

  /** {@return its owner} */
  @Slot(offset = 38, size = 8)
  @Text(charset = "UTF-16LE", pad = Pad.SPACE)
  String owner();

  /** {@return its seal} */
  @Slot(offset = 46, size = 2)
  byte[] seal();

  /** {@return its seal, as a number} */
  @Slot(offset = 46, size = 2)
  @Overlay
  short sealNumber();

  /** {@return its price} */
  @Slot(offset = 48, size = 5)
  @Signed
  Price price();

  /** {@return whether it is roofed} */
  @Slot(offset = 53, size = 1)
  boolean roofed();

  /**
   * {@return one shelf}
   *
   * @param row from the top
   * @param column from the left
   */
  @Slot(offset = 54, size = 6)
  @Count({2, 3})
  Shelf shelves(int row, int column);

  /** What is for sale. */
  enum Ware {
    /** Olive oil. */
    @Code(1)
    OIL,
    /** Wine of any kind. */
    @Code(value = 2, to = 9)
    WINE
  }

  /**
   * Money.
   *
   * @param asses copper coins
   */
  record Price(long asses) {}

  /** A shelf. */
  @Layout(size = 1)
  interface Shelf {
    /** {@return how many jars stand on it} */
    @Slot(offset = 0, size = 1)
    byte jars();
  }
}
