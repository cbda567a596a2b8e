package dev.slotwise.cli.files;

import dev.slotwise.cli.terminal.BadInputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a draft beside a file and renames it, so the file has either its old bytes or the new. */
final class Replacement {
  private static final int MOST_LINKS = 40;

  /**
   * Up to this size, the draft starts as a copy of the old file, which keeps its extended
   * attributes.
   */
  private static final int LARGEST_TEMPLATE = 16 << 20;

  private static final Set<PosixFilePermission> OF_GROUP =
      PosixFilePermissions.fromString("---rwx---");

  private final Path file;
  private final Path target;
  private final boolean exists;

  /** Refuses whatever cannot be replaced. It replaces what a link points to, and not the link. */
  Replacement(Path file) throws IOException {
    Path end = file.toAbsolutePath();
    for (int hops = 0; hops < MOST_LINKS && Files.isSymbolicLink(end); hops++) {
      // Links such as /dev/stdout lead through /proc to a file that a shell may be appending to.
      if (end.resolveSibling("").toRealPath().startsWith("/proc")) {
        throw new BadInputException(
            file + ": an open stream, not a file; give -o a file's own name");
      }
      end = end.resolveSibling(Files.readSymbolicLink(end));
    }
    this.file = file;
    this.target = end;
    this.exists = Files.exists(target, LinkOption.NOFOLLOW_LINKS);
    if (exists && !(Files.isRegularFile(target) && Files.isWritable(target))) {
      throw new BadInputException(file + ": not a writable file");
    }
    if (!Files.isDirectory(target.resolveSibling(""))) {
      throw new BadInputException(file + ": no such folder");
    }
    if (!Files.isWritable(target.resolveSibling(""))) {
      throw new BadInputException(file + ": its folder is not writable");
    }
  }

  /** Returns whether there are old bytes to lose. */
  boolean holdsBytes() throws IOException {
    return exists && Files.size(target) > 0;
  }

  /** Returns whether the old file can be read by people who cannot read {@code source}. */
  boolean isMoreOpenThan(Path source) throws IOException {
    if (!exists || !hasModes(target)) {
      return false;
    }
    PosixFileAttributes own = attributesOf(target);
    PosixFileAttributes its = attributesOf(source);
    if (its.permissions().contains(PosixFilePermission.OTHERS_READ)) {
      return false;
    }
    boolean groupReadsSource =
        own.group().equals(its.group())
            && its.permissions().contains(PosixFilePermission.GROUP_READ);
    return own.permissions().contains(PosixFilePermission.OTHERS_READ)
        || (own.permissions().contains(PosixFilePermission.GROUP_READ) && !groupReadsSource);
  }

  /**
   * Writes the file. A new file that has a {@code source} gets no wider permissions than the
   * source.
   */
  void write(OutputFile.Content content, Optional<Path> source) throws IOException {
    Path draft = target.resolveSibling(".slotwise" + ThreadLocalRandom.current().nextLong());
    // Ctrl-C skips a finally block.
    draft.toFile().deleteOnExit();
    try {
      create(draft, source);
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
        content.writeTo(channel);
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new IOException(file + ": not written: " + Failures.reasonOf(e), e);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private void create(Path draft, Optional<Path> source) throws IOException {
    if (exists && Files.size(target) <= LARGEST_TEMPLATE) {
      Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
    } else if (hasModes(target) && (exists || source.isPresent())) {
      Set<PosixFilePermission> mode = PosixFilePermissions.fromString("rw-------");
      mode.addAll(attributesOf(exists ? target : source.get()).permissions());
      Files.createFile(draft, PosixFilePermissions.asFileAttribute(mode));
    } else {
      Files.createFile(draft);
    }
    if (hasModes(target) && exists) {
      keepAccess(draft);
    } else if (hasModes(target) && source.isPresent()) {
      takeGroupOf(source.get(), draft);
    }
  }

  private void keepAccess(Path draft) throws IOException {
    PosixFileAttributes old = attributesOf(target);
    PosixFileAttributes now = attributesOf(draft);
    try {
      if (!now.owner().equals(old.owner()) || !now.group().equals(old.group())) {
        viewOf(draft).setOwner(old.owner());
        viewOf(draft).setGroup(old.group());
      }
    } catch (FileSystemException refused) {
      throw new IOException(
          "replacing it would change its owner or group; give -o another name", refused);
    }
    if (!now.permissions().equals(old.permissions())) {
      viewOf(draft).setPermissions(old.permissions());
    }
  }

  /** A draft that cannot have the source's group gives its own group no rights. */
  private static void takeGroupOf(Path source, Path draft) throws IOException {
    try {
      viewOf(draft).setGroup(attributesOf(source).group());
    } catch (FileSystemException notOurGroup) {
      Set<PosixFilePermission> mode = attributesOf(draft).permissions();
      if (!mode.contains(PosixFilePermission.OTHERS_READ)) {
        mode.removeAll(OF_GROUP);
        viewOf(draft).setPermissions(mode);
      }
    }
  }

  private static boolean hasModes(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  private static PosixFileAttributes attributesOf(Path path) throws IOException {
    return viewOf(path).readAttributes();
  }

  private static PosixFileAttributeView viewOf(Path path) {
    return Files.getFileAttributeView(path, PosixFileAttributeView.class);
  }
}
