package dev.slotwise.gallery.wav;

import static java.lang.Math.toIntExact;

import java.nio.ByteBuffer;
import java.util.Optional;

/** Steps from chunk to chunk through a WAV file, and puts one together. */
public final class WavFile {
  private WavFile() {}

  /**
   * Returns the content of the first chunk of a kind, as a view of the file's bytes.
   *
   * @throws IllegalArgumentException if it is not a WAV file
   * @throws IndexOutOfBoundsException if the file is cut short
   */
  public static Optional<ByteBuffer> chunk(byte[] file, String id) {
    long end = ChunkHeaderOffsets.SIZE + RiffHeaderReader.wrap(file, 0).length();
    long at = RiffHeaderOffsets.SIZE;
    while (at < end) {
      ChunkHeader header = ChunkHeaderReader.wrap(file, toIntExact(at));
      at += ChunkHeaderOffsets.SIZE;
      if (header.id().equals(id)) {
        return Optional.of(
            ByteBuffer.wrap(file).slice(toIntExact(at), toIntExact(header.length())));
      }
      at += padded(header.length());
    }
    return Optional.empty();
  }

  /** Returns a file of two chunks: the format, and the samples. */
  public static byte[] of(SoundFormatReader format, byte[] samples) {
    long size =
        RiffHeaderOffsets.SIZE
            + 2 * ChunkHeaderOffsets.SIZE
            + SoundFormatOffsets.SIZE
            + padded(samples.length);
    // The RIFF header is itself a chunk, whose content is the rest of the file.
    return ByteBuffer.allocate(toIntExact(size))
        .put(RiffHeaderWriter.create().setLength(size - ChunkHeaderOffsets.SIZE).asByteBuffer())
        .put(chunkHeader("fmt", SoundFormatOffsets.SIZE))
        .put(format.asByteBuffer())
        .put(chunkHeader("data", samples.length))
        .put(samples)
        .array();
  }

  private static ByteBuffer chunkHeader(String id, int length) {
    return ChunkHeaderWriter.create().setId(id).setLength(length).asByteBuffer();
  }

  private static long padded(long length) {
    return length + length % 2;
  }
}
