package dev.slotwise.formats.zip;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Time;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalInt;

/** Something that a header has no slot for. A reader skips those that it does not know. */
@Layout(size = 4, order = LITTLE_ENDIAN)
@Unsigned
public interface ExtraField {
  /** What the field holds. */
  @Slot(offset = 0, size = 2)
  @Hex
  Optional<Id> id();

  /** The bytes of the data. */
  @Slot(offset = 2, size = 2)
  int length();

  /** The field's content. */
  @Part(size = "length")
  ByteBuffer data();

  /** When the file last changed, in UTC and to the second. The first byte says if it is there. */
  @Part(in = "data", at = "1", size = "4")
  @When("id == TIMESTAMPS && length >= 5 && (timeFlags & 1) != 0")
  @Time
  Optional<Instant> modified();

  /** Which times the local header has: 1 for modified, 2 for accessed, 4 for created. */
  @Part(in = "data", size = "1")
  @When("id == TIMESTAMPS && length >= 1")
  @Hex
  OptionalInt timeFlags();

  /** The common extra fields. */
  enum Id {
    @Code(0x0001)
    ZIP64,
    @Code(0x000A)
    NTFS,
    @Code(0x5455)
    TIMESTAMPS,
    @Code(0x6375)
    UNICODE_COMMENT,
    @Code(0x7075)
    UNICODE_PATH,
    @Code(0x7875)
    UNIX_OWNER,
    @Code(0x9901)
    AES,
    @Code(0xCAFE)
    JAR
  }
}
