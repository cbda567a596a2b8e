package dev.slotwise.formats.elf;

import dev.slotwise.Code;
import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.Set;

/** A program header of either width. */
public interface Segment {
  /** Whether numbers start with their highest byte. */
  @Given
  boolean bigEndian();

  /** What the segment is for. */
  @Slot(offset = 0, size = 4)
  @Hex
  Optional<Type> type();

  /** What the program may do with it. */
  Set<Permission> flags();

  /** Where it lies, in bytes from the start of the file. */
  long offset();

  /** Where it lies in memory. */
  long virtualAddress();

  /** Where it lies in physical memory, on systems that care. */
  long physicalAddress();

  /** How many of its bytes the file holds. */
  long sizeInFile();

  /** Its length in memory, where zeros follow the bytes of the file. */
  long sizeInMemory();

  /** A power of two, by which the offset and the address leave the same remainder. */
  long alignment();

  /** Its bytes. Segments overlap each other, the headers and the sections, so they own none. */
  @Part(at = "sizeInFile == 0 ? 0 : offset", size = "sizeInFile")
  @Overlay
  ByteBuffer data();

  /** The path of the dynamic linker. */
  @Part(in = "data", size = "sizeInFile")
  @When("type == INTERP")
  @Text(charset = "UTF-8")
  Optional<String> interpreter();

  /** The kinds of segment, under the names that {@code readelf} prints. */
  enum Type {
    @Code(0)
    NULL,
    @Code(1)
    LOAD,
    @Code(2)
    DYNAMIC,
    @Code(3)
    INTERP,
    @Code(4)
    NOTE,
    @Code(5)
    SHLIB,
    @Code(6)
    PHDR,
    @Code(7)
    TLS,
    @Code(0x6474_E550)
    GNU_EH_FRAME,
    @Code(0x6474_E551)
    GNU_STACK,
    @Code(0x6474_E552)
    GNU_RELRO,
    @Code(0x6474_E553)
    GNU_PROPERTY
  }

  /** The ways to use memory. */
  enum Permission {
    @Code(1)
    EXECUTE,
    @Code(2)
    WRITE,
    @Code(4)
    READ
  }
}
