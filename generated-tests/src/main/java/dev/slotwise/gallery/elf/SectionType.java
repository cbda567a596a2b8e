package dev.slotwise.gallery.elf;

import dev.slotwise.Code;

/** What a section holds, under the names that {@code readelf} prints. */
public enum SectionType {
  @Code(0)
  NULL,
  @Code(1)
  PROGBITS,
  @Code(2)
  SYMTAB,
  @Code(3)
  STRTAB,
  @Code(4)
  RELA,
  @Code(5)
  HASH,
  @Code(6)
  DYNAMIC,
  @Code(7)
  NOTE,
  @Code(8)
  NOBITS,
  @Code(9)
  REL,
  @Code(11)
  DYNSYM,
  @Code(14)
  INIT_ARRAY,
  @Code(15)
  FINI_ARRAY,
  @Code(16)
  PREINIT_ARRAY,
  @Code(17)
  GROUP,
  @Code(0x6FFF_FFF6)
  GNU_HASH,
  @Code(0x6FFF_FFFD)
  VERDEF,
  @Code(0x6FFF_FFFE)
  VERNEED,
  @Code(0x6FFF_FFFF)
  VERSYM
}
