package dev.slotwise.benchmarks.inference;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Formats whose scores are pooled. */
record Group(String name, List<Corpus> formats) {
  static Group in(Path folder, String name, List<Subject> subjects)
      throws IOException, InterruptedException {
    List<Corpus> formats = new ArrayList<>();
    for (Subject subject : subjects) {
      formats.add(Corpus.in(folder, subject));
    }
    return new Group(name, formats);
  }
}
