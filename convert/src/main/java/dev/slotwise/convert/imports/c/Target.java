package dev.slotwise.convert.imports.c;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The short names of the usual targets. */
enum Target {
  X86_64("x86_64-linux-gnu"),
  I386("i386-linux-gnu"),
  ARM("arm-linux-gnueabihf"),
  ARM64("aarch64-linux-gnu"),
  MSVC32("i386-pc-windows-msvc"),
  MSVC64("x86_64-pc-windows-msvc"),
  DOS(
      "msp430",
      "Clang has no 16-bit x86, so MSP430 stands in: int, enums and near pointers have 2 bytes, long has 4, and nothing is aligned to more than 2."
          + " Borland's compilers align nothing by default, which is --pack 1."),
  DOS32(
      "i386-unknown-elf",
      "dos32 follows DJGPP. Watcom's char is unsigned, its enums are as small as they can be, and its -zp option is --pack."),
  AVR("avr"),
  RISCV32("riscv32-unknown-elf"),
  RISCV64("riscv64-linux-gnu"),
  MIPSEL("mipsel-linux-gnu"),
  MIPS("mips-linux-gnu"),
  PPC("powerpc-linux-gnu"),
  PPC64("powerpc64-linux-gnu"),
  M68K("m68k-linux-gnu"),
  SPARC("sparc-linux-gnu");

  private final String triple;
  private final String remark;

  Target(String triple) {
    this(triple, "");
  }

  Target(String triple, String remark) {
    this.triple = triple;
    this.remark = remark;
  }

  static Optional<Target> named(String name) {
    return Stream.of(values())
        .filter(target -> target.shortName().equalsIgnoreCase(name))
        .findFirst();
  }

  static List<String> names() {
    return Stream.of(values()).map(Target::shortName).toList();
  }

  String triple() {
    return triple;
  }

  /** Returns how what clang lays out differs from what the name promises. */
  List<String> remarks() {
    return remark.isEmpty() ? List.of() : List.of(remark);
  }

  /** Returns whether a far pointer is wider here than the plain one that clang would make of it. */
  boolean hasFarPointers() {
    return this == DOS || this == DOS32;
  }

  private String shortName() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
