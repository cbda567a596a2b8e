package dev.slotwise.inspect.io;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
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
    try {
      file.seek(0);
      for (Patch patch : patches) {
        write(patch, patch.after, Long.MAX_VALUE, file);
      }
      file.getFD().sync();
    } catch (IOException e) {
      // The runs are written in file order, so the file's position tells how far they got.
      long reached = file.getFilePointer();
      for (Patch patch : patches) {
        write(patch, patch.before, reached, file);
      }
      throw e;
    }
  }

  /** Writes one side of each run of a patch, as far as it lies before {@code end}. */
  private static void write(Patch patch, byte[] side, long end, RandomAccessFile file)
      throws IOException {
    for (Patch.Run run : patch.runs()) {
      long start = patch.offset + run.from();
      if (start < end) {
        file.seek(start);
        file.write(side, run.from(), (int) Math.min(run.length(), end - start));
      }
    }
  }
}
