package dev.slotwise.cli.inspector;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;

/** What the file system says of a file. It differs once the file was written or replaced. */
record Stamp(long size, FileTime modified, String identity) {
  /** Returns empty for a file that is not there. */
  static Optional<Stamp> of(Path file) {
    try {
      BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
      return Optional.of(
          new Stamp(found.size(), found.lastModifiedTime(), String.valueOf(found.fileKey())));
    } catch (IOException gone) {
      return Optional.empty();
    }
  }
}
