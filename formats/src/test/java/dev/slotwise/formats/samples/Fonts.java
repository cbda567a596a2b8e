package dev.slotwise.formats.samples;

import dev.slotwise.testing.Tool;
import java.nio.file.Files;
import java.nio.file.Path;

/** DejaVu Sans, and fontTools to read and to write it. */
public final class Fonts {
  private static final Tool PYTHON = new Tool("/usr/bin/python3");

  private Fonts() {}

  public static Path dejaVu() {
    Path font = Path.of("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    return Files.exists(font) ? font : Tool.unavailable("this test needs " + font);
  }

  /** Returns three letters of it, which is little enough for short offsets. */
  public static Path subset(Path folder) throws Exception {
    Path font = folder.resolve("subset.ttf");
    python(
        "-m",
        "fontTools.subset",
        dejaVu().toString(),
        "--text=Ave",
        "--no-hinting",
        "--name-IDs=1,2,4",
        "--name-legacy",
        "--name-languages=*",
        "--output-file=" + font);
    return font;
  }

  /** Runs a Python that has fontTools. */
  public static String python(String... arguments) throws Exception {
    if (PYTHON.attempt("-c", "import fontTools").exitCode() != 0) {
      Tool.unavailable("this test needs Python's fontTools");
    }
    return PYTHON.run(arguments);
  }
}
