package dev.slotwise.caesar2.io;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file whole or not at all, keeping its permissions and any symbolic link to it. */
public final class AtomicFile {
  private static final int MOST_LINKS = 40;

  /** Fills the file that will take the old one's place. */
  public interface Content {
    /** Writes to an empty file, and leaves it open. */
    void writeTo(FileChannel draft) throws IOException;
  }

  private AtomicFile() {}

  /** Replaces or creates a file with these bytes. */
  public static void write(Path file, byte[] bytes) throws IOException {
    write(file, draft -> Channels.newOutputStream(draft).write(bytes));
  }

  /** Replaces or creates a file. If this throws, the old file is as it was. */
  public static void write(Path file, Content content) throws IOException {
    Path target = file.toAbsolutePath();
    for (int hops = 0; hops < MOST_LINKS && Files.isSymbolicLink(target); hops++) {
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    boolean exists = Files.exists(target, LinkOption.NOFOLLOW_LINKS);
    if (exists && !(Files.isRegularFile(target) && Files.isWritable(target))) {
      throw new IOException(file + ": not a writable file");
    }
    if (!Files.isDirectory(target.resolveSibling(""))) {
      throw new NoSuchFileException(file.toString(), null, "no such folder");
    }
    Path draft =
        target.resolveSibling(".slotwise" + ThreadLocalRandom.current().nextLong() + ".tmp");
    try {
      // A copy starts with the old file's permissions.
      if (exists) {
        Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
      } else {
        Files.createFile(draft);
      }
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
        content.writeTo(channel);
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new IOException(file + ": not written: " + e, e);
    } finally {
      Files.deleteIfExists(draft);
    }
  }
}
