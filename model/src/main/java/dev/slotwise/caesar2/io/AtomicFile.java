package dev.slotwise.caesar2.io;

import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Replaces a file whole or not at all, keeping its owner, group, mode and any link to it. */
public final class AtomicFile {
  private static final int MOST_LINKS = 40;
  private static final String ACCESS = "posix:owner,group,permissions";
  private static final String DRAFT_PREFIX = ".slotwise" + ThreadLocalRandom.current().nextLong();

  /** Guards a file that is about to be replaced. */
  public interface Guard {
    /** Throws if the bytes of this file, which is not empty, must not be lost. */
    void check(Path existing) throws IOException;
  }

  private AtomicFile() {}

  /** Replaces or creates a file. If this throws, the old file is as it was. */
  public static void write(Path file, byte[] bytes, Guard guard) throws IOException {
    Path target = targetOf(file);
    boolean exists = Files.exists(target);
    if (exists && Files.size(target) > 0) {
      guard.check(file);
    }
    // A thread uses one name for all its drafts, so the list of files to delete on exit stays
    // short.
    Path draft = target.resolveSibling(DRAFT_PREFIX + Thread.currentThread().hashCode());
    new File(draft.toString()).deleteOnExit();
    try {
      if (exists) {
        Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
        if (target.getFileSystem().supportedFileAttributeViews().contains("posix")
            && !Files.readAttributes(draft, ACCESS).equals(Files.readAttributes(target, ACCESS))) {
          throw new IOException("replacing it would change its owner or group; write another file");
        }
      }
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.WRITE, StandardOpenOption.CREATE)) {
        Channels.newOutputStream(channel.truncate(0)).write(bytes);
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
      throw new IOException(file + ": not written" + (reason == null ? "" : ": " + reason), e);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Follows links to the file that is to be replaced, and refuses what cannot be. */
  private static Path targetOf(Path file) throws IOException {
    Path target = file.toAbsolutePath();
    for (int hops = 0; hops < MOST_LINKS && Files.isSymbolicLink(target); hops++) {
      if (target.resolveSibling("").toRealPath().startsWith("/proc")) {
        throw new IOException(file + ": an open stream, not a file");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)
        && !(Files.isRegularFile(target) && Files.isWritable(target))) {
      throw new IOException(file + ": not a writable file");
    }
    if (!Files.isWritable(target.resolveSibling(""))) {
      throw new IOException(file + ": its folder is missing, or not writable");
    }
    return target;
  }
}
