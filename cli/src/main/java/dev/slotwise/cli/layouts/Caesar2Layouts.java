package dev.slotwise.cli.layouts;

import dev.slotwise.caesar2.io.InputFile;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.cli.tree.Shape;
import java.io.IOException;
import java.nio.file.Path;

/** The layouts that need no {@code --layout}. */
final class Caesar2Layouts {
  private Caesar2Layouts() {}

  static Framing framingOf(Path file) throws IOException {
    InputFile.sizeOf(file);
    return new Framing(Shape.rootOf(LayoutLoader.builtIn(SaveGame.class)), 0, false);
  }
}
