package dev.slotwise.inspect.io;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;

/** Changes some bytes of a file in place: all of them, or if that fails, none. */
public final class PatchedFile {
  /** The system's file locks keep processes apart, but not the threads of one process. */
  private static final Lock AMONG_THREADS = new ReentrantLock();

  private static final Lock WRITING = new ReentrantLock();

  static {
    try {
      // On Ctrl-C the JVM waits for this hook, and so for the last patch of an edit.
      Runtime.getRuntime().addShutdownHook(new Thread(PatchedFile::awaitWrite));
    } catch (IllegalStateException alreadyShuttingDown) {
      // The edit then comes from another hook, for which the JVM waits too.
    }
  }

  private PatchedFile() {}

  /**
   * Lets {@code editor} change a file's bytes under a lock, so that two edits at once both land. It
   * must not open the file by itself: closing any other handle would release the lock.
   */
  public static void edit(Path file, Consumer<Bytes> editor) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
      throw new IOException(file + ": not a writable file");
    }
    AMONG_THREADS.lock();
    // An interrupt would close a channel, and then a failed write could not be undone.
    try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
      open.getChannel().lock();
      DraftBytes draft = DraftBytes.of(open.getChannel());
      editor.accept(draft);
      List<Patch> patches = draft.patches();
      WRITING.lock();
      try {
        applyAllOrNone(patches, open);
      } catch (IOException e) {
        throw new IOException(file + ": not written: " + e.getMessage(), e);
      } finally {
        WRITING.unlock();
      }
    } finally {
      AMONG_THREADS.unlock();
    }
  }

  @SuppressWarnings("LockNotBeforeTry") // Getting the lock is all that it has to do.
  private static void awaitWrite() {
    WRITING.lock();
    WRITING.unlock();
  }

  private static void applyAllOrNone(List<Patch> patches, RandomAccessFile file)
      throws IOException {
    Deque<Patch> done = new ArrayDeque<>();
    try {
      for (Patch patch : patches) {
        file.seek(patch.offset());
        try {
          file.write(patch.after().array());
        } finally {
          // A write that fails may have stored some of its bytes.
          int stored = (int) (file.getFilePointer() - patch.offset());
          done.push(new Patch(patch.offset(), patch.before().slice(0, stored), patch.after()));
        }
      }
      file.getFD().sync();
    } catch (IOException e) {
      for (Patch patch : done) {
        file.seek(patch.offset());
        file.write(patch.before().array(), 0, patch.before().limit());
      }
      throw e;
    }
  }
}
