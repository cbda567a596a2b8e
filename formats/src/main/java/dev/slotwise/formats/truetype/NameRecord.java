package dev.slotwise.formats.truetype;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.util.Optional;

/** One name or notice. Several records may share their text. */
@Layout(size = 12, order = BIG_ENDIAN)
@Unsigned
public interface NameRecord {
  /** The table that it is a record of. */
  @Given
  NameTable table();

  /** The system that it is meant for. */
  @Slot(offset = 0, size = 2)
  Optional<Platform> platform();

  /** The encoding, as that system numbers them. */
  @Slot(offset = 2, size = 2)
  int encodingId();

  /** The language, as that system numbers them: 0x409 is American English on Windows. */
  @Slot(offset = 4, size = 2)
  @Hex
  int languageId();

  /** What the text says. */
  @Slot(offset = 6, size = 2)
  Optional<NameId> nameId();

  /** The bytes of the text. */
  @Slot(offset = 8, size = 2)
  int length();

  /** Where the text starts, counted from the table's storage offset. */
  @Slot(offset = 10, size = 2)
  int offset();

  /** The text, if it is in Unicode. */
  @Part(in = "table", at = "table.storageOffset + offset", size = "length")
  @When("platform == UNICODE || platform == WINDOWS")
  @Text(charset = "UTF-16BE")
  Optional<String> text();

  /** The text, if it is in the Roman script of the Macintosh. */
  @Part(in = "table", at = "table.storageOffset + offset", size = "length")
  @When("platform == MACINTOSH && encodingId == 0")
  @Text(charset = "x-MacRoman")
  Optional<String> macText();

  /** The common kinds of name. */
  enum NameId {
    @Code(0)
    COPYRIGHT,
    @Code(1)
    FAMILY,
    @Code(2)
    SUBFAMILY,
    @Code(3)
    UNIQUE_ID,
    @Code(4)
    FULL_NAME,
    @Code(5)
    VERSION,
    @Code(6)
    POSTSCRIPT_NAME,
    @Code(7)
    TRADEMARK,
    @Code(8)
    MANUFACTURER,
    @Code(9)
    DESIGNER,
    @Code(10)
    DESCRIPTION,
    @Code(11)
    VENDOR_URL,
    @Code(12)
    DESIGNER_URL,
    @Code(13)
    LICENCE,
    @Code(14)
    LICENCE_URL,
    @Code(16)
    TYPOGRAPHIC_FAMILY,
    @Code(17)
    TYPOGRAPHIC_SUBFAMILY,
    @Code(19)
    SAMPLE_TEXT,
    @Code(value = 256, to = 32_767)
    FONT_SPECIFIC
  }
}
