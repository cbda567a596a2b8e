package dev.slotwise.formats.elf;

import dev.slotwise.Code;
import dev.slotwise.Given;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** A symbol of either width. */
public interface Symbol {
  /** Whether numbers start with their highest byte. */
  @Given
  boolean bigEndian();

  /** Where the name starts, within the section that its table links to. */
  @Slot(offset = 0, size = 4)
  @Unsigned
  long nameOffset();

  /** Its address, or in an object file its offset within its section. */
  long value();

  /** The bytes of what it names, or 0. */
  long size();

  /** What it names. */
  Optional<Type> type();

  /** Which files may refer to it. */
  Optional<Binding> binding();

  /** Whether other libraries see it once it is linked. */
  Visibility visibility();

  /**
   * The section that defines it: 0 for none, 0xFFF1 if absolute, 0xFFFF if the index is too large.
   */
  int sectionIndex();

  /** Its name, which may be empty. */
  @Part(in = "table.elf.sections[table.link].data", at = "nameOffset")
  @Text(charset = "UTF-8")
  String name();

  /** The kinds of symbol, under the names that {@code readelf} prints. */
  enum Type {
    @Code(0)
    NOTYPE,
    @Code(1)
    OBJECT,
    @Code(2)
    FUNC,
    @Code(3)
    SECTION,
    @Code(4)
    FILE,
    @Code(5)
    COMMON,
    @Code(6)
    TLS,
    @Code(10)
    IFUNC
  }

  /** The scopes of a symbol. */
  enum Binding {
    @Code(0)
    LOCAL,
    @Code(1)
    GLOBAL,
    @Code(2)
    WEAK,
    @Code(10)
    UNIQUE
  }

  /** The ways to show a symbol to other libraries. */
  enum Visibility {
    @Code(0)
    DEFAULT,
    @Code(1)
    INTERNAL,
    @Code(2)
    HIDDEN,
    @Code(3)
    PROTECTED
  }
}
