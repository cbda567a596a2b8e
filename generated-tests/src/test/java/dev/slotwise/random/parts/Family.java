package dev.slotwise.random.parts;

import dev.slotwise.random.Dice;
import dev.slotwise.random.Drawn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** All that one seed gives: a layout with parts, those that it leads to, and files for it. */
public final class Family implements Drawn {
  private static final List<FileDrawer.Damage> DAMAGES =
      Stream.concat(
              Collections.nCopies(3, FileDrawer.Damage.NONE).stream(),
              Stream.of(FileDrawer.Damage.values()))
          .toList();

  final Shape root;
  final List<Shape> shapes;
  private final long seed;

  /** Draws from a seed of 0 or more. The same seed gives the same family. */
  public Family(long seed) {
    this.seed = seed;
    FamilyDrawer drawer = new FamilyDrawer(new Dice(seed));
    root = drawer.root();
    shapes = List.copyOf(drawer.shapes);
  }

  @Override
  public long seed() {
    return seed;
  }

  @Override
  public String holder() {
    return "Family" + seed;
  }

  @Override
  public String rootName() {
    return root.name;
  }

  @Override
  public String source() {
    return FamilyText.of(holder(), shapes);
  }

  /**
   * Returns some sound files, and one with each kind of damage, but for any that costs too much.
   */
  public List<DrawnFile> files() {
    List<DrawnFile> files = new ArrayList<>();
    for (int i = 0; i < DAMAGES.size(); i++) {
      FileDrawer.Damage damage = DAMAGES.get(i);
      Dice dice = new Dice(seed ^ Long.reverse(i + 1));
      Image.affordable(() -> new DrawnFile(root, FileDrawer.draw(root, dice, damage), damage))
          .ifPresent(files::add);
    }
    return files;
  }
}
