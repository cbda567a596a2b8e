package dev.slotwise.random;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Holds a drawing's reader and writer, over one kind of storage, against the model. */
final class Comparison {
  /** Past this many leaves a drawing's writes are sampled; every slot still gets its turn. */
  private static final int MOST_LEAVES_WRITTEN = 100;

  private final Drawing drawing;
  private final Storage storage;
  private final Tally tally;
  private final Dice dice;
  private final byte[] start;
  private final byte[] surroundings;
  private final ByteBuffer memory;
  private final View reader;
  private final View writer;

  Comparison(CompiledDrawings compiled, Drawing drawing, Storage storage, Tally tally) {
    this.drawing = drawing;
    this.storage = storage;
    this.tally = tally;
    dice = new Dice(drawing.seed() + storage.margin);
    start = drawing.sampleBytes(storage.margin);
    memory = storage.allocate(start.length);
    surroundings = dice.bytes(memory.capacity());
    load(start);
    reader = compiled.open(drawing, "Reader", "wrap", storage.wrapping(memory, false));
    writer = compiled.open(drawing, "Writer", "wrap", storage.wrapping(memory, true));
  }

  void run() {
    assertThat(reader.toString()).contains(drawing.root().name());
    List<Leaf> leaves = dice.shuffled(drawing.leaves());
    Set<String> slotsSeen = new HashSet<>();
    for (int i = 0; i < leaves.size(); i++) {
      Leaf leaf = leaves.get(i);
      boolean firstOfItsSlot = slotsSeen.add(leaf.last().slot().name());
      try {
        load(start);
        checkReads(leaf);
        if (firstOfItsSlot && !leaf.last().indices().isEmpty()) {
          checkIteration(leaf);
          checkIndexBounds(leaf);
          leaf.code().ifPresent(this::checkIndexBounds);
        }
        if (firstOfItsSlot || i < MOST_LEAVES_WRITTEN) {
          checkWrites(leaf);
        }
      } catch (AssertionError | RuntimeException failure) {
        throw new AssertionError(leaf.path() + " on " + storage + ": " + failure, failure);
      }
    }
  }

  private void checkReads(Leaf leaf) {
    checkRead(leaf, start, () -> reader.get(leaf));
    checkRead(leaf, start, () -> writer.get(leaf));
    checkRead(leaf, start, () -> reader.getThroughLists(leaf));
    checkRead(leaf, start, () -> writer.getThroughLists(leaf));
    leaf.code().ifPresent(code -> checkRead(code, start, () -> reader.get(code)));
  }

  private void checkRead(Leaf leaf, byte[] bytes, Supplier<Value> getter) {
    tally.add("reads");
    Value expected = ByteModel.read(leaf, bytes);
    if (throwsOn(leaf, expected)) {
      String message = assertThrows(IllegalStateException.class, getter::get).getMessage();
      assertThat(message).contains(leaf.last().slot().name());
      leaf.code()
          .ifPresent(
              code ->
                  assertThat(message)
                      .contains(
                          " " + ((Value.Whole) ByteModel.read(code, bytes)).number().longValue()));
    } else {
      assertEquals(expected, getter.get(), () -> "read from " + HexFormat.of().formatHex(bytes));
    }
  }

  private static boolean throwsOn(Leaf leaf, Value held) {
    return held instanceof Value.Unknown
        && leaf.kind() instanceof Kind.Choice choice
        && !choice.optional();
  }

  private void checkIteration(Leaf leaf) {
    int size = leaf.encoding().size();
    int first = leaf.offset() - leaf.last().element() * size;
    List<Value> expected =
        IntStream.range(0, leaf.last().slot().count())
            .mapToObj(
                i -> ByteModel.read(new Leaf(leaf.steps(), first + i * size, leaf.order()), start))
            .toList();
    if (expected.stream().anyMatch(held -> throwsOn(leaf, held))) {
      assertThrows(IllegalStateException.class, () -> reader.iterate(leaf));
    } else {
      assertEquals(expected, reader.iterate(leaf), "iteration");
    }
  }

  private void checkIndexBounds(Leaf leaf) {
    List<Integer> counts = leaf.last().slot().counts();
    Value valid =
        Samples.of(leaf, dice).stream()
            .filter(value -> ByteModel.write(leaf, start, value).isPresent())
            .findFirst()
            .orElseThrow();
    for (int dimension = 0; dimension < counts.size(); dimension++) {
      for (int outside : List.of(-1, counts.get(dimension))) {
        List<Integer> indices = new ArrayList<>(leaf.last().indices());
        indices.set(dimension, outside);
        assertThrows(IndexOutOfBoundsException.class, () -> reader.getAt(leaf, indices));
        assertThrows(IndexOutOfBoundsException.class, () -> writer.setAt(leaf, indices, valid));
        assertHolds(start, () -> "after the indices " + indices);
        tally.add("refused indices");
      }
    }
  }

  private void checkWrites(Leaf leaf) {
    Value held = ByteModel.read(leaf, start);
    if (!(held instanceof Value.Unknown)) {
      checkWrite(leaf, start, held);
    }
    Samples.of(leaf, dice).forEach(value -> checkWrite(leaf, start, value));
    leaf.code().ifPresent(code -> checkCodes(leaf, code));
  }

  /** Stores each telling code, reads the enum, and writes that back, which must keep the code. */
  private void checkCodes(Leaf leaf, Leaf code) {
    Samples.of(code, dice).forEach(value -> checkWrite(code, start, value));
    for (Value number : Samples.codeEdges((Kind.Choice) leaf.kind(), code.encoding().range())) {
      byte[] coded = checkWrite(code, start, number);
      checkRead(leaf, coded, () -> reader.get(leaf));
      if (ByteModel.read(leaf, coded) instanceof Value.Named named) {
        checkWrite(leaf, coded, named);
      }
    }
  }

  private byte[] checkWrite(Leaf leaf, byte[] before, Value value) {
    load(before);
    Supplier<String> what =
        () -> "writing " + value + " to " + leaf.path() + " in " + HexFormat.of().formatHex(before);
    Optional<byte[]> after = ByteModel.write(leaf, before, value);
    if (after.isPresent()) {
      assertDoesNotThrow(() -> writer.set(leaf, value), what);
      assertHolds(after.get(), what);
      checkRead(leaf, after.get(), () -> reader.get(leaf));
    } else {
      assertThrows(IllegalArgumentException.class, () -> writer.set(leaf, value), what);
      assertHolds(before, what);
    }
    tally.add(after.isPresent() ? "writes" : "refused writes");
    return after.orElse(before);
  }

  private void load(byte[] bytes) {
    memory.put(0, withMargins(bytes));
  }

  private void assertHolds(byte[] expected, Supplier<String> when) {
    byte[] actual = new byte[memory.capacity()];
    memory.get(0, actual);
    assertArrayEquals(withMargins(expected), actual, when);
  }

  private byte[] withMargins(byte[] bytes) {
    return ByteBuffer.wrap(surroundings.clone()).put(storage.margin, bytes).array();
  }
}
