package dev.slotwise.random;

import java.math.BigInteger;
import java.util.Optional;

/** The oracle for {@code nameMatches()} and {@code seal()}. */
final class ChecksumModel {
  private ChecksumModel() {}

  static boolean matches(Instance owner, Checksum checksum, byte[] bytes) {
    Leaf leaf = new Leaf(owner, checksum.slot(), 0);
    return FileError.attempt(
            () ->
                due(leaf, checksum, bytes)
                    .map(due -> NumberModel.read(leaf, bytes).equals(Optional.of(due)))
                    .orElse(true))
        .orElse(false);
  }

  /** Returns whether a writer may write these bytes to a file. */
  static boolean allMatch(Instance root, byte[] bytes) {
    return root.all()
        .filter(instance -> !instance.layout().checksums().isEmpty())
        .allMatch(
            instance ->
                FileError.attempt(
                        () ->
                            !instance.isReachable(bytes)
                                || instance.layout().checksums().stream()
                                    .allMatch(checksum -> matches(instance, checksum, bytes)))
                    .orElse(false));
  }

  /** Returns the bytes after {@code seal()}, or nothing if that must throw. */
  static Optional<byte[]> seal(Instance root, byte[] bytes) {
    return FileError.attempt(() -> sealed(root, bytes));
  }

  private static byte[] sealed(Instance instance, byte[] before) {
    byte[] bytes = before;
    boolean present = false;
    for (Leaf leaf : instance.elements().filter(ChecksumModel::nestsChecksums).toList()) {
      // The condition of an array is asked once, for all its elements.
      present = leaf.element() == 0 ? leaf.isPresent(bytes) : present;
      bytes = present ? sealed(leaf.inside().orElseThrow(), bytes) : bytes;
    }
    for (Checksum checksum : instance.layout().checksums()) {
      Leaf leaf = new Leaf(instance, checksum.slot(), 0);
      Optional<BigInteger> due = due(leaf, checksum, bytes);
      if (due.isPresent()) {
        bytes = NumberModel.write(leaf, bytes, due.get()).orElseThrow();
      }
    }
    FileError.unless(allMatch(instance, bytes));
    return bytes;
  }

  private static boolean nestsChecksums(Leaf leaf) {
    return leaf.inside().stream()
        .flatMap(Instance::all)
        .anyMatch(instance -> !instance.layout().checksums().isEmpty());
  }

  /** Returns what a checksum must hold, or nothing if it does not apply. */
  private static Optional<BigInteger> due(Leaf leaf, Checksum checksum, byte[] bytes) {
    if (!leaf.isPresent(bytes)
        || !checksum.when().map(when -> when.holdsIn(Scope.of(leaf.owner(), bytes))).orElse(true)) {
      return Optional.empty();
    }
    BigInteger value = checksum.value().valueIn(new Scope(leaf.owner(), bytes, Optional.of(leaf)));
    Range range = leaf.encoding().range();
    return Optional.of(value.subtract(range.first()).mod(range.count()).add(range.first()));
  }
}
