package dev.slotwise.random;

import java.math.BigInteger;
import java.util.Arrays;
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
public record Drawing(long seed, List<DrawnLayout> layouts) implements Drawn {
  /** Draws from a seed of 0 or more. The same seed gives the same drawing. */
  public static Drawing of(long seed) {
    return new Drawing(seed, LayoutDrawer.drawAll(new Dice(seed)));
  }

  /** Returns the outermost layout. */
  public DrawnLayout root() {
    return layouts.get(layouts.size() - 1);
  }

  @Override
  public String rootName() {
    return root().name();
  }

  @Override
  public String holder() {
    return "Seed" + seed;
  }

  /** Returns the root layout's qualified name. */
  public String qualifiedName() {
    return PACKAGE + "." + holder() + "." + root().name();
  }

  @Override
  public String source() {
    return new SourceText(this, Optional.empty()).render(holder());
  }

  /** Returns every value that the root holds, through arrays and nested layouts. */
  public List<Leaf> leaves() {
    return instance()
        .all()
        .flatMap(Instance::elements)
        .filter(leaf -> leaf.inside().isEmpty())
        .toList();
  }

  /** Returns a copy of an instance of the root, with zeros in the bits of every checksum. */
  public byte[] withoutChecksums(byte[] bytes) {
    byte[] rest = bytes.clone();
    for (Instance owner : instance().all().toList()) {
      for (Checksum checksum : owner.layout().checksums()) {
        rest = new Leaf(owner, checksum.slot(), 0).withBits(rest, BigInteger.ZERO);
      }
    }
    return rest;
  }

  boolean hasItsMagic(byte[] bytes) {
    byte[] stamped = bytes.clone();
    root().stampMagic(stamped, 0);
    return Arrays.equals(stamped, bytes);
  }

  Instance instance() {
    return new Instance(root(), 0, Optional.empty());
  }

  /** Returns an instance of the root: noise, then telling values in most leaves, then the magic. */
  public byte[] sampleBytes(long variant) {
    Dice dice = new Dice(seed ^ Long.reverse(variant));
    byte[] bytes = dice.bytes(root().size());
    for (Leaf leaf : dice.shuffled(leaves())) {
      if (leaf.stored().isPresent() && dice.oneIn(2)) {
        Value stored = dice.pick(Samples.stored(leaf.encoding(), dice));
        bytes = ByteModel.write(leaf.stored().get(), bytes, stored).orElse(bytes);
      }
      if (!dice.oneIn(3)) {
        bytes = ByteModel.write(leaf, bytes, dice.pick(Samples.of(leaf, dice))).orElse(bytes);
      }
    }
    root().stampMagic(bytes, 0);
    return bytes;
  }
}
