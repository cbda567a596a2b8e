package dev.slotwise.cli.layouts;

import dev.slotwise.caesar2.data.FileKind;
import dev.slotwise.caesar2.data.SpriteHeader;
import dev.slotwise.caesar2.io.InputFile;
import dev.slotwise.caesar2.save.SaveGameOffsets;
import dev.slotwise.cli.tree.Shape;
import dev.slotwise.processor.problem.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** The layouts that need no {@code --layout}. */
final class Caesar2Layouts {
  private Caesar2Layouts() {}

  static Framing framingOf(Path file) throws IOException {
    Optional<FileKind> recognised = FileKind.of(file);
    if (recognised.isEmpty()) {
      throw new IOException(
          file
              + ": no file of Caesar II (it has "
              + Phrases.bytes(InputFile.sizeOf(file))
              + "; a save has "
              + SaveGameOffsets.SIZE
              + "); for any other format, give --layout");
    }
    FileKind kind = recognised.get();
    if (kind == FileKind.SPRITES) {
      return new Framing(Shape.rootOf(LayoutLoader.builtIn(SpriteHeader.class)), 0, true);
    }
    Class<?> layout =
        kind.layout()
            .orElseThrow(
                () ->
                    new IOException(
                        file
                            + ": "
                            + kind.usualName()
                            + " has no fixed layout; use slotwise caesar2 text"));
    return new Framing(Shape.rootOf(LayoutLoader.builtIn(layout)), 0, kind == FileKind.SETTINGS);
  }
}
