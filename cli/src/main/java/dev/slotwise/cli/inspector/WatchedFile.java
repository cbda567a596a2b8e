package dev.slotwise.cli.inspector;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.io.BufferBytes;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.io.DraftBytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A file, with the versions of it that have been seen. */
final class WatchedFile {
  /** A larger file is mapped, so its earlier versions are gone once it changes. */
  private static final int LARGEST_KEPT = 32 << 20;

  private static final int MOST_BYTES_KEPT = 96 << 20;
  private static final int MOST_VERSIONS = 50;
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

  /** The file as it was at some time. Ids count from 1. */
  record Version(int id, LocalTime seen, Stamp stamp, Bytes bytes) {
    String label() {
      return "version " + id + ", " + CLOCK.format(seen);
    }

    boolean isCopy() {
      return bytes.size() <= LARGEST_KEPT;
    }

    /** Returns whether some bytes, which were just read from the file, are still this version. */
    boolean isStill(Bytes now, Optional<Stamp> itsStamp) {
      return isCopy()
          ? now.size() == bytes.size()
              && Bytes.mismatch(bytes, 0, now, 0, bytes.size()) == bytes.size()
          : itsStamp.equals(Optional.of(stamp));
    }
  }

  final Path path;

  /** The newest first. */
  private final Deque<Version> versions = new ArrayDeque<>();

  private Optional<Stamp> lastSeen = Optional.empty();
  private Optional<Stamp> lastRead = Optional.empty();

  WatchedFile(Path path) throws IOException {
    this.path = path;
    reload();
  }

  /** Reads several files, unless their copies would take more than the versions of one may. */
  static List<WatchedFile> allOf(List<Path> paths) throws IOException {
    List<WatchedFile> files = new ArrayList<>();
    long copied = 0;
    for (Path path : paths) {
      WatchedFile file = new WatchedFile(path);
      copied += file.latest().isCopy() ? file.latest().bytes().size() : 0;
      if (copied > MOST_BYTES_KEPT) {
        throw new BadInputException(
            "the other files have more than "
                + (MOST_BYTES_KEPT >> 20)
                + " MiB in all; give fewer");
      }
      files.add(file);
    }
    return files;
  }

  Version latest() {
    return versions.element();
  }

  List<Version> versions() {
    return List.copyOf(versions);
  }

  /**
   * Returns whether it has changed and then stayed as it is since the last look, as a finished save
   * does.
   */
  boolean hasSettledChange() {
    Optional<Stamp> before = lastSeen;
    lastSeen = Stamp.of(path);
    return lastSeen.equals(before) && !lastSeen.equals(lastRead);
  }

  /** Reads the file again, and returns whether that gave a new version. */
  boolean reload() throws IOException {
    lastRead = Stamp.of(path);
    Bytes bytes = read();
    if (!versions.isEmpty() && latest().isStill(bytes, lastRead)) {
      return false;
    }
    int id = versions.isEmpty() ? 1 : latest().id() + 1;
    versions.removeIf(version -> !version.isCopy());
    versions.addFirst(
        new Version(
            id,
            LocalTime.now(ZoneId.systemDefault()),
            lastRead.orElseThrow(() -> new NoSuchFileException(path.toString())),
            bytes));
    while (versions.size() > MOST_VERSIONS
        || versions.stream()
                .filter(Version::isCopy)
                .mapToLong(version -> version.bytes().size())
                .sum()
            > MOST_BYTES_KEPT) {
      versions.removeLast();
    }
    return true;
  }

  private Bytes read() throws IOException {
    if (InputFile.sizeOf(path) <= LARGEST_KEPT) {
      return new BufferBytes(ByteBuffer.wrap(InputFile.startOf(path, LARGEST_KEPT)));
    }
    try (FileChannel channel = FileChannel.open(path)) {
      return DraftBytes.of(channel);
    }
  }
}
