package dev.slotwise.benchmarks.inference;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;

/** A folder in which tools make one sample, and the seeded choices of the user who runs them. */
final class Workshop {
  private static final List<String> WORDS =
      List.of(
          ("notes report data backup main index photo budget draft music src config test invoice"
                  + " letter map build results old todo project readme summary archive")
              .split(" ", -1));
  private static final Instant EARLIEST = Instant.parse("2015-01-01T00:00:00Z");
  private static final int TEN_YEARS = 10 * 365 * 24 * 60 * 60;

  private final Path folder;
  private final SplittableRandom random;

  Workshop(Path folder, long seed) {
    this.folder = folder;
    this.random = new SplittableRandom(seed);
  }

  /** Draws a number, with both limits included. */
  int between(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  /** Draws a size. As among real files, each order of magnitude is as likely as the next. */
  int size(int least, int most) {
    return (int) Math.round(Math.exp(random.nextDouble(Math.log(least), Math.log(most))));
  }

  boolean oneIn(int times) {
    return random.nextInt(times) == 0;
  }

  /** Draws a choice. A usual one is listed several times. */
  String pick(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  int pick(int... choices) {
    return choices[random.nextInt(choices.length)];
  }

  String word() {
    return WORDS.get(random.nextInt(WORDS.size()));
  }

  String fileName() {
    return word()
        + pick("", "", "-" + word(), "_" + between(1, 2024))
        + pick(".txt", ".txt", ".c", ".csv", ".md", ".html", ".json");
  }

  Instant time() {
    return EARLIEST.plusSeconds(random.nextInt(TEN_YEARS));
  }

  /** Draws a UUID of version 4. */
  UUID uuid() {
    return new UUID(
        (random.nextLong() & ~0xF000L) | 0x4000, (random.nextLong() >>> 2) | Long.MIN_VALUE);
  }

  /** Writes a file of words, of some size and age. */
  void document(String name) throws IOException {
    int size = size(20, 100_000);
    StringBuilder text = new StringBuilder();
    while (text.length() < size) {
      text.append(word()).append(pick(" ", " ", " ", ", ", ".\n"));
    }
    Files.setLastModifiedTime(write(name, text), FileTime.from(time()));
  }

  Path write(String name, CharSequence text) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Makes an empty disk image, which takes no room until it is written to. */
  void disk(String name, long size) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
      file.setLength(size);
    }
  }

  byte[] read(String name) throws IOException {
    return Files.readAllBytes(folder.resolve(name));
  }

  byte[] read(String name, long offset, int size) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "r")) {
      byte[] bytes = new byte[size];
      file.seek(offset);
      file.readFully(bytes);
      return bytes;
    }
  }

  /** Runs a line of the shell, given in pieces that spaces will join. */
  void run(String... pieces) throws IOException, InterruptedException {
    String line = String.join(" ", pieces);
    Path log = folder.resolve("tool.log");
    ProcessBuilder shell =
        new ProcessBuilder("sh", "-c", line)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    shell.environment().put("TZ", "UTC");
    // Debian keeps the tools for disks off an ordinary user's path.
    shell.environment().merge("PATH", ":/usr/sbin:/sbin", String::concat);
    if (shell.start().waitFor() != 0) {
      throw new IOException(line + " failed: " + Files.readString(log));
    }
  }
}
