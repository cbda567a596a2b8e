package dev.slotwise.convert.export;

import dev.slotwise.schema.StoredBits;

/** How a target reads a head. Offsets count from the start of the layout. */
interface FixedDialect extends Dialect {
  String number(int offset, StoredBits stored);

  /** Returns a test of whether some bytes stand at an offset. */
  String holds(int offset, byte[] bytes);
}
