package dev.slotwise.benchmarks.contenders;

/** The contenders. */
public enum Library {
  BY_HAND,
  SLOTWISE,
  BYTE_BUFFER,
  SBE,
  KAITAI,
  JBBP;

  /** Opens a copy of a save. Those that take only an array pay no heed to {@code storage}. */
  public Contender open(byte[] save, Storage storage) {
    return switch (this) {
      case BY_HAND -> new ByHand(save);
      case SLOTWISE -> new Bindings(save, storage);
      case BYTE_BUFFER -> new PlainBuffer(save, storage);
      case SBE -> new SbeFlyweights(save, storage);
      case KAITAI -> new KaitaiParser(save);
      case JBBP -> new JbbpClasses(save);
    };
  }
}
