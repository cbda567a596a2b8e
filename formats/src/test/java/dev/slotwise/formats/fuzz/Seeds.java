package dev.slotwise.formats.fuzz;

import dev.slotwise.formats.Format;
import dev.slotwise.formats.samples.Samples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Gives Jazzer the samples of a format to start from. */
public final class Seeds {
  private Seeds() {}

  /** Takes the format's name, and the folder of the corpus. */
  public static void main(String[] arguments) throws Exception {
    Path corpus = Files.createDirectories(Path.of(arguments[1]).toAbsolutePath());
    Path scratch = Files.createTempDirectory(corpus.getParent(), "samples");
    List<Path> samples = Samples.of(Format.valueOf(arguments[0].toUpperCase(Locale.ROOT)), scratch);
    for (int i = 0; i < samples.size(); i++) {
      Files.write(corpus.resolve("seed" + i), Files.readAllBytes(samples.get(i)));
    }
  }
}
