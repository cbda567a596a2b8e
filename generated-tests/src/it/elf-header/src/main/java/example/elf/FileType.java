package example.elf;

import dev.slotwise.Code;

/** What an ELF file is for. */
public enum FileType {
  @Code(0)
  NONE,
  @Code(1)
  REL,
  @Code(2)
  EXEC,
  @Code(3)
  DYN,
  @Code(4)
  CORE
}
