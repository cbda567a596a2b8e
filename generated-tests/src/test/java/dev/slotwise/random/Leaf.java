package dev.slotwise.random;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One value inside a layout: a slot, or one element of an array.
 *
 * @param element its place in file order, which is 0 for a single value
 */
public record Leaf(Instance owner, Claim.Slot slot, int element) {
  /** Returns one index for each dimension; the last runs fastest. */
  public List<Integer> indices() {
    List<Integer> indices = new ArrayList<>();
    int stride = slot.count();
    for (int count : slot.counts()) {
      stride /= count;
      indices.add(element / stride % count);
    }
    return indices;
  }

  /** Returns the nested layouts that lead to it from the root, and then itself. */
  public List<Leaf> steps() {
    return Stream.concat(
            owner.holder().stream().flatMap(holder -> holder.steps().stream()), Stream.of(this))
        .toList();
  }

  /** Returns the path as Java would write it: {@code a.b[1][2].c}. */
  public String path() {
    return owner.pathOf(
        slot.name() + indices().stream().map(i -> "[" + i + "]").collect(Collectors.joining()));
  }

  /** Returns how the value is stored. */
  public Encoding encoding() {
    return slot.encoding();
  }

  /** Returns what the leaf holds. */
  public Kind kind() {
    return encoding().kind();
  }

  /** Returns the same bits as the {@code nameCode} or {@code nameRaw} accessors see them. */
  public Optional<Leaf> stored() {
    return slot.stored().map(stored -> new Leaf(owner, stored, element));
  }

  /** Returns values worth writing: the bounds, some that must be refused, and a few at random. */
  public List<Value> samples(long seed) {
    return Samples.of(this, new Dice(seed));
  }

  /** Returns the Java type of a float or of a scaled value. */
  public Kind.Real realType() {
    return kind() instanceof Kind.Real real ? real : Kind.Real.DOUBLE;
  }

  /** Returns one of its values as it is after passing through a {@code double} or through text. */
  public Value withoutPayload(Value value) {
    return value instanceof Value.Real real ? realType().valueOf(realType().numberOf(real)) : value;
  }

  /** Returns the layout that it holds, if it holds one. */
  Optional<Instance> inside() {
    return kind() instanceof Kind.Nested nested
        ? Optional.of(new Instance(nested.layout(), offset(), Optional.of(this)))
        : Optional.empty();
  }

  /** Returns where an element that is not packed starts in the root. */
  int offset() {
    return owner.start() + slot.offset() + element * encoding().cell().size();
  }

  ByteOrder order() {
    return owner.layout().orderOf(slot);
  }

  /** Returns whether its own condition holds. That may throw {@link FileError}. */
  boolean isPresent(byte[] bytes) {
    return slot.when().map(when -> when.holdsIn(Scope.of(owner, bytes))).orElse(true);
  }

  /** Returns whether its own condition and those on the way to it hold. */
  boolean isReachable(byte[] bytes) {
    return owner.isReachable(bytes) && isPresent(bytes);
  }

  /** Returns its bits as an unsigned number. */
  BigInteger bitsIn(byte[] bytes) {
    BigInteger bits = BigInteger.ZERO;
    for (int bit = 0; bit < encoding().cell().width(); bit++) {
      int address = addressOf(bit);
      bits = (bytes[address / 8] >> (address % 8) & 1) == 0 ? bits : bits.setBit(bit);
    }
    return bits;
  }

  /** Returns a copy of the bytes in which it holds the lowest bits of a number. */
  public byte[] withBits(byte[] bytes, BigInteger bits) {
    BitSet all = BitSet.valueOf(bytes);
    for (int bit = 0; bit < encoding().cell().width(); bit++) {
      all.set(addressOf(bit), bits.testBit(bit));
    }
    return Arrays.copyOf(all.toByteArray(), bytes.length);
  }

  byte[] bytesIn(byte[] bytes) {
    return Arrays.copyOfRange(bytes, offset(), offset() + encoding().cell().size());
  }

  byte[] withBytes(byte[] bytes, byte[] own) {
    return ByteBuffer.wrap(bytes.clone()).put(offset(), own).array();
  }

  private int addressOf(int bit) {
    return 8 * (owner.start() + slot.offset()) + encoding().cell().address(element, bit, order());
  }
}
