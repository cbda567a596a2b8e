package dev.slotwise.formats.png;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Checksum;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Scale;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** One piece of a picture. Its type decides which reading of {@link #data} is there. */
@Layout(size = 8, order = BIG_ENDIAN)
@Unsigned
public interface Chunk {
  /** The bytes of the data. */
  @Slot(offset = 0, size = 4)
  @Range(max = Integer.MAX_VALUE)
  long length();

  /** Four letters. A reader may skip a chunk whose first letter is small. */
  @Slot(offset = 4, size = 4)
  @Text(charset = "US-ASCII")
  String type();

  /** The chunk's content. */
  @Part(size = "length")
  ByteBuffer data();

  /** The CRC of the type and the data. */
  @Part(after = "data", size = "4")
  @Checksum("crc32(4, 8 + length)")
  @Hex
  long crc();

  /** The size and depth of the picture. */
  @Part(in = "data")
  @When("type == 'IHDR'")
  Optional<? extends ImageHeader> header();

  /** The colours that the pixels of an indexed picture stand for. */
  @Part(in = "data")
  @When("type == 'PLTE'")
  List<? extends Colour> palette();

  /** The exponent that took light to samples: 0.45455 for a usual display. */
  @Part(in = "data", size = "4")
  @When("type == 'gAMA'")
  @Scale(factor = 0.00001)
  OptionalDouble gamma();

  /** How large a pixel is. */
  @Part(in = "data")
  @When("type == 'pHYs'")
  Optional<? extends Resolution> resolution();

  /** When the picture last changed. */
  @Part(in = "data")
  @When("type == 'tIME'")
  Optional<? extends Timestamp> modified();

  /** What the {@link #text} is, such as {@code Title} or {@code Author}. */
  @Part(in = "data")
  @When("type == 'tEXt' || type == 'zTXt' || type == 'iTXt'")
  @Text(charset = "ISO-8859-1")
  Optional<String> keyword();

  /** A remark in plain text. */
  @Part(in = "data", at = "size(keyword)", size = "rest()")
  @When("type == 'tEXt'")
  @Text(charset = "ISO-8859-1")
  Optional<String> text();
}
