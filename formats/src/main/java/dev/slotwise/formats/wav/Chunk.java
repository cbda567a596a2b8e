package dev.slotwise.formats.wav;

import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.Pad.SPACE;

import dev.slotwise.Given;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** One piece of a file. A {@code LIST} holds further chunks. */
@Layout(size = 8, order = LITTLE_ENDIAN)
@Unsigned
public interface Chunk {
  /** Whether it stands in a list of the type {@code INFO}, whose chunks are all text. */
  @Given
  boolean inInfo();

  /** The kind of chunk, such as {@code fmt}, {@code data} or {@code LIST}. */
  @Slot(offset = 0, size = 4)
  @Text(charset = "US-ASCII", pad = SPACE)
  String id();

  /** The bytes of the data. */
  @Slot(offset = 4, size = 4)
  long length();

  /** The chunk's content. */
  @Part(size = "length")
  ByteBuffer data();

  /** One byte after data of an odd length. Some writers leave it out after the last chunk. */
  @Part(after = "data", size = "1")
  @When("length % 2 == 1 && rest() > 0")
  OptionalInt padding();

  /** How many samples each channel has, for a format whose length does not tell. */
  @Part(in = "data", size = "4")
  @When("id == 'fact'")
  OptionalLong frameCount();

  /** What a list is of, such as {@code INFO}. */
  @Part(in = "data", size = "4")
  @When("id == 'LIST'")
  @Text(charset = "US-ASCII", pad = SPACE)
  Optional<String> listType();

  /** The chunks of a list. */
  @Part(in = "data", at = "4", with = "inInfo = listType == 'INFO'")
  @When("id == 'LIST'")
  List<? extends Chunk> chunks();

  /** A fact about the sound: {@code INAM} has its title, and {@code IART} its artist. */
  @Part(in = "data", size = "length")
  @When("inInfo && id != 'LIST'")
  @Text(charset = "ISO-8859-1")
  Optional<String> text();
}
