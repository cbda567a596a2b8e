package dev.slotwise.formats.png;

import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Part;
import java.util.List;

/** A picture: a signature, then chunks. The pixels stay compressed, in the {@code IDAT} chunks. */
@Layout(size = 8)
@Magic(
    offset = 0,
    bytes = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'})
public interface Png {
  /** Every chunk, from {@code IHDR} to {@code IEND}. */
  @Part(until = "it.type == 'IEND'")
  List<? extends Chunk> chunks();

  /** The size and depth of the picture. */
  @Part(in = "first(chunks, it.type == 'IHDR').data")
  ImageHeader header();
}
