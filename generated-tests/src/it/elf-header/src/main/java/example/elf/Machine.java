package example.elf;

import dev.slotwise.Code;

/** A few of the instruction sets that an ELF file can hold. */
public enum Machine {
  @Code(21)
  PPC64("PowerPC64"),
  @Code(62)
  X86_64("Advanced Micro Devices X86-64"),
  @Code(183)
  AARCH64("AArch64"),
  @Code(243)
  RISCV("RISC-V");

  private final String title;

  Machine(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
