package dev.slotwise.inspect.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The bytes of a file, with any changes held in memory: a write copies only the pages it touches.
 */
public final class DraftBytes implements Bytes {
  private static final int PAGE = 1 << 12;

  /** A larger file is mapped, so that it needs no room on the heap. */
  private static final int LARGEST_COPY = 16 << 20;

  /** A mapping starts at each multiple of this and is twice as long, so any layout fits in one. */
  private static final long MAPPING_STEP = 1 << 30;

  private interface Original {
    ByteBuffer read(long offset, int size);
  }

  private final long size;
  private final Original original;
  private final NavigableMap<Long, byte[]> changedPages = new TreeMap<>();

  private DraftBytes(long size, Original original) {
    this.size = size;
    this.original = original;
  }

  /** Takes the bytes of a file. The channel may be closed afterwards. */
  public static DraftBytes of(FileChannel file) throws IOException {
    long size = file.size();
    if (size <= LARGEST_COPY) {
      byte[] copy = Channels.newInputStream(file.position(0)).readNBytes((int) size);
      return new DraftBytes(copy.length, new BufferBytes(ByteBuffer.wrap(copy))::read);
    }
    List<ByteBuffer> mappings = new ArrayList<>();
    for (long start = 0; start <= size; start += MAPPING_STEP) {
      mappings.add(
          file.map(
              FileChannel.MapMode.READ_ONLY, start, Math.min(size - start, Integer.MAX_VALUE)));
    }
    return new DraftBytes(
        size,
        (offset, length) ->
            mappings
                .get((int) (offset / MAPPING_STEP))
                .slice((int) (offset % MAPPING_STEP), length));
  }

  /** Starts a draft of other bytes, which must not change while it is in use. */
  public static DraftBytes over(Bytes original) {
    return new DraftBytes(original.size(), original::read);
  }

  public static DraftBytes zeros(long size) {
    return new DraftBytes(size, (offset, length) -> ByteBuffer.allocate(length).asReadOnlyBuffer());
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public ByteBuffer read(long offset, int length) {
    ByteBuffer unchanged = original.read(offset, length);
    Map<Long, byte[]> changed =
        changedPages.isEmpty()
            ? Map.of()
            : changedPages.subMap(offset - offset % PAGE, offset + length);
    if (changed.isEmpty()) {
      return unchanged;
    }
    ByteBuffer copy = ByteBuffer.allocate(length).put(unchanged).flip();
    changed.forEach(
        (start, page) -> {
          long from = Math.max(start, offset);
          long end = Math.min(start + page.length, offset + length);
          copy.put((int) (from - offset), page, (int) (from - start), (int) (end - from));
        });
    return copy.asReadOnlyBuffer();
  }

  @Override
  public void write(long offset, ByteBuffer bytes) {
    Objects.checkFromIndexSize(offset, bytes.limit(), size);
    for (int done = 0; done < bytes.limit(); ) {
      int inPage = (int) ((offset + done) % PAGE);
      int length = Math.min(PAGE - inPage, bytes.limit() - done);
      byte[] page = changedPages.computeIfAbsent(offset + done - inPage, this::originalPage);
      bytes.get(done, page, inPage, length);
      done += length;
    }
  }

  /** Returns the first offset from this one that may have changed, or {@link Long#MAX_VALUE}. */
  public long nextChange(long offset) {
    Long page = changedPages.ceilingKey(offset - offset % PAGE);
    return page == null ? Long.MAX_VALUE : Math.max(offset, page);
  }

  /** Makes the same changes in other bytes. */
  public void applyTo(Bytes target) {
    patches().forEach(patch -> target.write(patch.offset(), patch.after()));
  }

  /** Returns each run of bytes that differs from the file, in file order. */
  List<Patch> patches() {
    List<Patch> patches = new ArrayList<>();
    changedPages.forEach(
        (start, page) -> {
          byte[] old = originalPage(start);
          int end = 0;
          for (int from = 0; from < page.length; from = end + 1) {
            end = from;
            while (end < page.length && old[end] != page[end]) {
              end++;
            }
            if (end > from) {
              patches.add(new Patch(start + from, copyOf(old, from, end), copyOf(page, from, end)));
            }
          }
        });
    return patches;
  }

  private byte[] originalPage(long start) {
    byte[] page = new byte[(int) Math.min(PAGE, size - start)];
    original.read(start, page.length).get(page);
    return page;
  }

  private static ByteBuffer copyOf(byte[] page, int from, int end) {
    return ByteBuffer.wrap(Arrays.copyOfRange(page, from, end));
  }
}
