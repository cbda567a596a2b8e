package dev.slotwise.formats.tar;

import dev.slotwise.Layout;
import dev.slotwise.Part;
import java.nio.ByteBuffer;
import java.util.List;

/** An archive that is not compressed. */
@Layout(size = 0)
public interface Tar {
  /** The entries. Each starts with its name, so a zero marks the end. */
  @Part(before = 0)
  List<? extends Entry> entries();

  /** Two blocks of zeros, and as many more as fill the last record. */
  @Part(after = "entries")
  ByteBuffer trailer();
}
