package dev.slotwise.benchmarks.inference;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The samples of one format. */
record Corpus(String name, Truth truth, List<ByteBuffer> files) {
  private static final int SAMPLES = 20;

  /** Reads the samples from the format's own folder within a root, and makes any that it lacks. */
  static Corpus in(Path root, Subject subject) throws IOException, InterruptedException {
    Path folder = Files.createDirectories(root.resolve(subject.name().toLowerCase(Locale.ROOT)));
    List<ByteBuffer> files = new ArrayList<>();
    for (int index = 0; index < SAMPLES; index++) {
      Path file = folder.resolve(String.format(Locale.ROOT, "%02d.bin", index));
      if (!Files.exists(file)) {
        Files.write(file, make(subject, index));
      }
      files.add(ByteBuffer.wrap(Files.readAllBytes(file)));
    }
    return new Corpus(subject.name(), subject.truth(), files);
  }

  private static byte[] make(Subject subject, int index) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("slotwise-sample");
    try {
      long seed = (long) subject.name().hashCode() * SAMPLES + index;
      return subject.maker().make(new Workshop(scratch, seed));
    } finally {
      delete(scratch);
    }
  }

  static void delete(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(path);
      }
    }
  }
}
