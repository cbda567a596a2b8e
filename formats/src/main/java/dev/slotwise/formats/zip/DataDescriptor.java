package dev.slotwise.formats.zip;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Checksum;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.OptionalLong;

/** What follows the data of a streamed entry. */
@Layout(size = 0, order = LITTLE_ENDIAN)
@Unsigned
public interface DataDescriptor {
  /** The central header that points here. */
  @Given
  Entry entry();

  /** Whether the sizes take eight bytes each. */
  @Given
  boolean wide();

  /** The first four bytes, which are either the signature or the CRC. */
  @Part(at = "start()", size = "4")
  @Overlay
  @Hex
  long firstWord();

  /** The signature, which most writers add and none has to. */
  @Part(size = "4")
  @When("firstWord == 0x08074B50")
  @Hex
  OptionalLong signature();

  /** A copy of the entry's CRC, which is sealed along with it. */
  @Part(after = "signature", size = "4")
  @Checksum(value = "entry.crc", when = "entry.plain")
  @Hex
  long crc();

  /** The bytes of the data. */
  @Part(after = "crc", size = "4")
  @When("!wide")
  OptionalLong compressedSize32();

  /** The bytes of the file's content. */
  @Part(after = "compressedSize32", size = "4")
  @When("!wide")
  OptionalLong size32();

  /** The bytes of the data, under ZIP64. */
  @Part(after = "size32", size = "8")
  @When("wide")
  OptionalLong compressedSize64();

  /** The bytes of the file's content, under ZIP64. */
  @Part(after = "compressedSize64", size = "8")
  @When("wide")
  OptionalLong size64();
}
