package dev.slotwise.cli.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** Changes some bytes of a file, in place or in a copy. A sparse file stays sparse. */
public final class PatchedFile {
  private static final int BLOCK = 1 << 16;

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

  /** Works out an edit from the bytes that a file holds now. */
  public interface Planner {
    /**
     * Returns the patches. It must read the file through this channel alone: closing any other
     * handle of the file would release the lock.
     */
    List<Patch> plan(FileChannel file) throws IOException;
  }

  private PatchedFile() {}

  /** Plans and applies an edit under a lock, so that two edits at once both land. */
  public static void edit(Path file, Planner planner) throws IOException {
    if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
      throw new IOException(file + ": not a writable file");
    }
    AMONG_THREADS.lock();
    // Unlike a channel, this file stays open if the thread is interrupted, so a write can be
    // undone.
    try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
      open.getChannel().lock();
      List<Patch> patches = planner.plan(open.getChannel());
      WRITING.lock();
      try {
        applyAllOrNone(patches, open);
      } catch (IOException e) {
        throw new IOException(file + ": not written: " + Failures.reasonOf(e), e);
      } finally {
        WRITING.unlock();
      }
    } finally {
      AMONG_THREADS.unlock();
    }
  }

  /** Returns the content of a file with the patches applied. Blocks of zeros become holes. */
  public static OutputFile.Content copyOf(FileChannel source, List<Patch> patches) {
    return draft -> {
      long size = source.size();
      InputStream in = Channels.newInputStream(source.position(0));
      byte[] block = new byte[BLOCK];
      byte[] zeros = new byte[BLOCK];
      for (long at = 0; at < size; at += BLOCK) {
        int length = in.readNBytes(block, 0, BLOCK);
        if (at + BLOCK >= size || !Arrays.equals(block, zeros)) {
          Channels.newOutputStream(draft.position(at)).write(block, 0, length);
        }
      }
      for (Patch patch : patches) {
        Channels.newOutputStream(draft.position(patch.offset())).write(patch.after().array());
      }
    };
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
