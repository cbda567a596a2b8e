package dev.slotwise.inspect.infer;

import dev.slotwise.inspect.detect.Samples;
import dev.slotwise.inspect.detect.array.Run;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.zip.CRC32C;

/** All the records of one layout, in all samples. There may be millions, so they are not kept. */
interface Rows {
  /** More records than this tell little more. */
  int MOST = 512;

  void forEach(Consumer<ByteBuffer> action);

  /** Returns the elements of an array in each sample, which for a list go on to its end. */
  static Rows of(Rows holders, Run run, boolean toTheEnd) {
    return action ->
        holders.forEach(
            row -> {
              long end = toTheEnd ? row.limit() : run.span().end();
              for (int at = run.offset(); at + run.stride() <= end; at += run.stride()) {
                action.accept(row.slice(at, run.stride()));
              }
            });
  }

  /**
   * Returns some of the records. Those with the lowest hashes are a fair choice, and always the
   * same. A long record counts once however often it recurs, but how often a short one does is what
   * tells of it.
   */
  default Samples sample() {
    NavigableMap<Long, ByteBuffer> chosen = new TreeMap<>();
    CRC32C checksum = new CRC32C();
    forEach(
        row -> {
          if (row.limit() > Long.BYTES) {
            checksum.reset();
          }
          checksum.update(row.duplicate());
          long hash = checksum.getValue() * 0x9E3779B97F4A7C15L;
          if (chosen.size() < MOST || hash < chosen.lastKey()) {
            chosen.put(hash, row);
            if (chosen.size() > MOST) {
              chosen.pollLastEntry();
            }
          }
        });
    return Samples.of(List.copyOf(chosen.values()));
  }
}
