package dev.slotwise.imported;

/**
 * A target of clang, with what it takes to draw values that fit. {@link #assertions} has clang
 * confirm these facts.
 */
enum Machine {
  X86_64("x86-64", "x86_64-linux-gnu", 32, 64, 64, true),
  I386("i386", "i386-linux-gnu", 32, 32, 32, true),
  ARM("arm", "armv7-linux-gnueabihf", 32, 32, 32, false),
  MSVC_32("msvc32", "i686-pc-windows-msvc", 32, 32, 32, true),
  MSVC_64("msvc64", "x86_64-pc-windows-msvc", 32, 32, 64, true),
  BIG_ENDIAN_POWERPC("ppc", "powerpc-linux-gnu", 32, 32, 32, false),
  SIXTEEN_BITS("dos", "msp430", 16, 32, 16, true);

  final String shortName;
  final String triple;
  final int intBits;
  final int longBits;
  final int pointerBits;
  final boolean isCharSigned;

  Machine(
      String shortName,
      String triple,
      int intBits,
      int longBits,
      int pointerBits,
      boolean isCharSigned) {
    this.shortName = shortName;
    this.triple = triple;
    this.intBits = intBits;
    this.longBits = longBits;
    this.pointerBits = pointerBits;
    this.isCharSigned = isCharSigned;
  }

  boolean isMsvc() {
    return triple.endsWith("msvc");
  }

  /** The import refuses it for DOS, where clang gives it another size than it has. */
  boolean hasLongDouble() {
    return this != SIXTEEN_BITS;
  }

  /** Clang keeps Microsoft's rules for structs when it is asked for ELF in place of COFF. */
  String tripleForElf() {
    return isMsvc() ? triple + "-elf" : triple;
  }

  String assertions() {
    return """
        _Static_assert(sizeof(int) * 8 == %d, "int");
        _Static_assert(sizeof(long) * 8 == %d, "long");
        _Static_assert(sizeof(void *) * 8 == %d, "pointer");
        _Static_assert(((char)-1 < 0) == %d, "char");
        """
        .formatted(intBits, longBits, pointerBits, isCharSigned ? 1 : 0);
  }
}
