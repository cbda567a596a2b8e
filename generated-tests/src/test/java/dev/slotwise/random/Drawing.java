package dev.slotwise.random;

import java.util.List;
import java.util.Optional;

/**
 * All that one seed gives: a layout and those that it nests, in one source file.
 *
 * <pre>
 * Drawing drawing = Drawing.of(7);
 * try (CompiledDrawings compiled = CompiledDrawings.compile(List.of(drawing), folder)) {
 *   Path schema = compiled.schemaOf(drawing);
 *   View view = compiled.writer(drawing, drawing.sampleBytes(1));
 *   for (Leaf leaf : drawing.leaves()) {
 *     System.out.println(leaf.path() + " = " + view.get(leaf));
 *   }
 * }
 * </pre>
 *
 * @param layouts each after those that it nests
 */
public record Drawing(long seed, List<DrawnLayout> layouts) {
  static final String PACKAGE = "drawn";

  /** Draws from a seed of 0 or more. The same seed gives the same drawing. */
  public static Drawing of(long seed) {
    return new Drawing(seed, LayoutDrawer.drawAll(new Dice(seed)));
  }

  /** Returns the outermost layout. */
  public DrawnLayout root() {
    return layouts.get(layouts.size() - 1);
  }

  /** Returns the simple name of the interface that encloses all the drawing's types. */
  public String holder() {
    return "Seed" + seed;
  }

  /** Returns the root layout's qualified name. */
  public String qualifiedName() {
    return PACKAGE + "." + holder() + "." + root().name();
  }

  /** Returns the text of the source file. */
  public String source() {
    return new SourceText(this, Optional.empty()).render(holder());
  }

  /** Returns every value that the root holds, through arrays and nested layouts. */
  public List<Leaf> leaves() {
    return Leaf.allOf(root());
  }

  /** Returns an instance of the root: noise, then telling values in some leaves, then the magic. */
  public byte[] sampleBytes(long variant) {
    Dice dice = new Dice(seed ^ Long.reverse(variant));
    byte[] bytes = dice.bytes(root().size());
    for (Leaf leaf : dice.shuffled(leaves())) {
      if (dice.oneIn(2)) {
        bytes = ByteModel.write(leaf, bytes, dice.pick(Samples.of(leaf, dice))).orElse(bytes);
      }
    }
    root().stampMagic(bytes, 0);
    return bytes;
  }
}
