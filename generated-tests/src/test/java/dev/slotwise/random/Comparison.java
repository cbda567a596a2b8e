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
import java.util.stream.Stream;

/** Holds a drawing's reader and writer, over one kind of storage, against the model. */
final class Comparison {
  /** Past this many leaves a drawing's writes are sampled; every slot still gets its turn. */
  private static final int MOST_LEAVES_WRITTEN = 40;

  /** Expressions are tried on so many instances, for each kind of storage. */
  private static final int INSTANCES = 3;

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
    List<Leaf> leaves = dice.shuffled(drawing.leaves());
    Set<String> slotsSeen = new HashSet<>();
    for (int i = 0; i < leaves.size(); i++) {
      Leaf leaf = leaves.get(i);
      boolean firstOfItsSlot = slotsSeen.add(leaf.slot().name());
      try {
        load(start);
        checkReads(leaf);
        if (!ByteModel.isThere(leaf, start)) {
          checkAbsent(leaf);
          continue;
        }
        if (firstOfItsSlot && !leaf.indices().isEmpty()) {
          checkIteration(leaf);
          checkIndexBounds(leaf);
          leaf.stored().ifPresent(this::checkIndexBounds);
        }
        if (firstOfItsSlot || i < MOST_LEAVES_WRITTEN) {
          Trial.allOf(leaf, start, dice).forEach(this::checkWrite);
        }
      } catch (AssertionError | RuntimeException failure) {
        throw new AssertionError(leaf.path() + " on " + storage + ": " + failure, failure);
      }
    }
    for (int i = 0; i < INSTANCES; i++) {
      byte[] bytes = drawing.sampleBytes(storage.margin + 10L * i);
      checkWhole(bytes);
      checkSeal(bytes);
    }
  }

  private void checkReads(Leaf leaf) {
    checkRead(leaf, start, reader.get(leaf));
    checkRead(leaf, start, writer.get(leaf));
    checkRead(leaf, start, reader.getThroughLists(leaf));
    checkRead(leaf, start, writer.getThroughLists(leaf));
    leaf.stored().ifPresent(stored -> checkRead(stored, start, reader.get(stored)));
  }

  private void checkRead(Leaf leaf, byte[] bytes, Value actual) {
    Value expected = ByteModel.get(leaf, bytes);
    assertEquals(expected, actual, () -> "read from " + HexFormat.of().formatHex(bytes));
    tally.add("reads");
    if (!ByteModel.isThere(leaf, bytes)) {
      return;
    }
    Census.reasonsForNoValue(leaf.encoding())
        .forEach(reason -> tally.add((expected.isNone() ? "invalid " : "valid ") + reason));
    if (expected instanceof Value.Thrown) {
      String message =
          assertThrows(IllegalStateException.class, () -> reader.getAt(leaf, leaf.indices()))
              .getMessage();
      assertThat(message).contains(leaf.slot().name());
      if (leaf.kind() instanceof Kind.Choice) {
        assertThat(message).contains(" " + NumberModel.read(leaf, bytes).orElseThrow().longValue());
      }
    }
  }

  /** The setters of an overlay that is not there throw, if the way to them is open. */
  private void checkAbsent(Leaf leaf) {
    if (leaf.owner().holder().stream().allMatch(holder -> ByteModel.isThere(holder, start))) {
      for (Leaf accessor : Stream.concat(Stream.of(leaf), leaf.stored().stream()).toList()) {
        validFor(accessor)
            .ifPresent(
                valid ->
                    assertThrows(IllegalStateException.class, () -> writer.set(accessor, valid)));
        assertHolds(start, () -> "after setting what is absent");
        tally.add("refused as absent");
      }
    }
  }

  private void checkIteration(Leaf leaf) {
    List<Value> expected =
        IntStream.range(0, leaf.slot().count())
            .mapToObj(i -> ByteModel.get(new Leaf(leaf.owner(), leaf.slot(), i), start))
            .toList();
    if (expected.contains(new Value.Thrown())) {
      assertThrows(IllegalStateException.class, () -> reader.iterate(leaf));
    } else {
      assertEquals(expected, reader.iterate(leaf), "iteration");
    }
  }

  private void checkIndexBounds(Leaf leaf) {
    List<Integer> counts = leaf.slot().counts();
    Optional<Value> valid = validFor(leaf);
    for (int dimension = 0; dimension < counts.size(); dimension++) {
      for (int outside : List.of(-1, counts.get(dimension))) {
        List<Integer> indices = new ArrayList<>(leaf.indices());
        indices.set(dimension, outside);
        assertThrows(IndexOutOfBoundsException.class, () -> reader.getAt(leaf, indices));
        valid.ifPresent(
            value ->
                assertThrows(
                    IndexOutOfBoundsException.class, () -> writer.setAt(leaf, indices, value)));
        assertHolds(start, () -> "after the indices " + indices);
        tally.add("refused indices");
      }
    }
  }

  private Optional<Value> validFor(Leaf leaf) {
    return Samples.of(leaf, dice).stream()
        .filter(value -> ByteModel.write(leaf, start, value).isPresent())
        .findFirst();
  }

  private void checkWrite(Trial trial) {
    Leaf leaf = trial.leaf;
    load(trial.before);
    checkRead(leaf, trial.before, reader.get(leaf));
    if (trial.after.isPresent()) {
      assertDoesNotThrow(() -> writer.set(leaf, trial.value), trial::toString);
      assertHolds(trial.after.get(), trial::toString);
      checkRead(leaf, trial.after.get(), reader.get(leaf));
    } else {
      assertThrows(
          IllegalArgumentException.class, () -> writer.set(leaf, trial.value), trial::toString);
      assertHolds(trial.before, trial::toString);
    }
    tally.add(trial.after.isPresent() ? "writes" : "refused writes");
  }

  /** Checks all that looks at more than one slot. */
  private void checkWhole(byte[] bytes) {
    load(bytes);
    String hex = HexFormat.of().formatHex(bytes);
    assertThat(reader.toString()).contains(drawing.root().name());
    for (Question question : Question.allOf(drawing, bytes)) {
      for (View view : List.of(reader, writer)) {
        assertEquals(
            question.answer(),
            view.ask(question.owner(), question.method()),
            () -> question + " of " + hex);
      }
      tally.add(question.outcome());
    }
    assertArrayEquals(bytes, reader.written().orElseThrow());
    boolean sound = ChecksumModel.allMatch(drawing.instance(), bytes);
    assertEquals(
        sound ? Optional.of(hex) : Optional.empty(),
        writer.written().map(HexFormat.of()::formatHex),
        () -> "writeTo with " + hex);
    tally.add(sound ? "files" : "refused files");
  }

  private void checkSeal(byte[] bytes) {
    if (drawing.instance().all().allMatch(instance -> instance.layout().checksums().isEmpty())) {
      return;
    }
    Supplier<String> what = () -> "sealing " + HexFormat.of().formatHex(bytes);
    Optional<byte[]> sealed = ChecksumModel.seal(drawing.instance(), bytes);
    if (sealed.isPresent()) {
      assertDoesNotThrow(writer::seal, what);
      assertHolds(sealed.get(), what);
      checkWhole(sealed.get());
    } else {
      assertThrows(IllegalStateException.class, writer::seal, what);
      assertHolds(bytes, what);
    }
    tally.add(sealed.isPresent() ? "seals" : "refused seals");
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
