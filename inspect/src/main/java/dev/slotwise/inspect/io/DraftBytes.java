package dev.slotwise.inspect.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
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

  /** Returns the first offset from this one that has changed, or {@link Long#MAX_VALUE}. */
  public long nextChange(long offset) {
    for (Map.Entry<Long, byte[]> page : changedPages.tailMap(offset - offset % PAGE).entrySet()) {
      int from = (int) Math.max(0, offset - page.getKey());
      int length = page.getValue().length - from;
      ByteBuffer now = ByteBuffer.wrap(page.getValue()).slice(from, length);
      int found = original.read(page.getKey() + from, length).mismatch(now);
      if (found >= 0) {
        return page.getKey() + from + found;
      }
    }
    return Long.MAX_VALUE;
  }

  /**
   * Makes the same changes in the bytes that this is a draft of, and frees each page as it goes.
   */
  public void moveChangesTo(Bytes target) {
    while (!changedPages.isEmpty()) {
      Map.Entry<Long, byte[]> page = changedPages.pollFirstEntry();
      long start = page.getKey();
      new Patch(start, originalPage(start), page.getValue())
          .runs()
          .forEach(
              run ->
                  target.write(
                      start + run.from(),
                      ByteBuffer.wrap(page.getValue()).slice(run.from(), run.length())));
    }
  }

  /** Returns each page that was written to, in file order. */
  List<Patch> patches() {
    return changedPages.entrySet().stream()
        .map(page -> new Patch(page.getKey(), originalPage(page.getKey()), page.getValue()))
        .toList();
  }

  private byte[] originalPage(long start) {
    byte[] page = new byte[(int) Math.min(PAGE, size - start)];
    original.read(start, page.length).get(page);
    return page;
  }
}
