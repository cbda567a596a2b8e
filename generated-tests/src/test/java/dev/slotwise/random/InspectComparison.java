package dev.slotwise.random;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.schema.Layout;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Holds {@code inspect}, over a drawing's schema, against the model. */
final class InspectComparison {
  private static final int INSTANCES = 4;

  private final Drawing drawing;
  private final Tally tally;
  private final Dice dice;
  private final byte[] memory;
  private final Document document;

  InspectComparison(Layout schema, Drawing drawing, Tally tally) {
    this.drawing = drawing;
    this.tally = tally;
    dice = new Dice(~drawing.seed());
    memory = drawing.sampleBytes(0);
    document = Document.wrap(schema, ByteBuffer.wrap(memory));
  }

  void run() {
    Set<String> slotsWritten = new HashSet<>();
    for (int i = 0; i < INSTANCES; i++) {
      byte[] bytes = drawing.sampleBytes(i);
      for (Leaf leaf : dice.shuffled(drawing.leaves())) {
        load(bytes);
        checkRead(leaf, bytes);
        leaf.stored().ifPresent(stored -> checkRead(stored, bytes));
        if (ByteModel.isThere(leaf, bytes) && slotsWritten.add(leaf.slot().name())) {
          Trial.allOf(leaf, bytes, dice).stream()
              .filter(trial -> InspectValues.canCarry(trial.leaf, trial.before, trial.value))
              // An overlay may write over magic, and then no path leads past that.
              .filter(trial -> drawing.hasItsMagic(trial.before))
              .forEach(this::checkWrite);
        }
      }
      checkQuestions(bytes);
      checkSeal(bytes);
    }
  }

  private void checkRead(Leaf leaf, byte[] bytes) {
    tally.add("inspect reads");
    if (!ByteModel.isThere(leaf, bytes)) {
      assertThrows(InspectException.class, () -> document.value(leaf.path()), leaf::path);
      return;
    }
    ValueNode node = document.value(leaf.path());
    Optional<Value> expected = ByteModel.read(leaf, bytes);
    assertEquals(
        expected.map(leaf::withoutPayload),
        InspectValues.of(node, leaf),
        () -> "inspecting " + leaf.path() + " in " + HexFormat.of().formatHex(bytes));
    if (leaf.slot().spelling().hex() && expected.isPresent()) {
      assertThat(node.display()).contains("0x");
    }
  }

  private void checkWrite(Trial trial) {
    load(trial.before);
    checkRead(trial.leaf, trial.before);
    ValueNode node = document.value(trial.leaf.path());
    Supplier<String> what = () -> "inspect " + trial;
    if (trial.after.isPresent()) {
      assertDoesNotThrow(() -> InspectValues.set(node, trial.leaf, trial.value), what);
    } else {
      assertThrows(
          InspectException.class, () -> InspectValues.set(node, trial.leaf, trial.value), what);
    }
    assertArrayEquals(trial.after.orElse(trial.before), memory, what);
    tally.add(trial.after.isPresent() ? "inspect writes" : "inspect refused writes");
  }

  private void checkQuestions(byte[] bytes) {
    load(bytes);
    for (Question question : Question.allOf(drawing, bytes)) {
      if (question.owner().holder().stream().allMatch(holder -> ByteModel.isThere(holder, bytes))) {
        // A condition that has no value leaves its overlay absent.
        Optional<Value> none =
            question.sort() == Question.Sort.HAS
                ? Optional.of(new Value.Flag(false))
                : Optional.empty();
        assertEquals(
            question.answer().isNone() ? none : Optional.of(question.answer()),
            ask(question),
            () -> "inspecting " + question + " in " + HexFormat.of().formatHex(bytes));
        tally.add("inspect answers");
      }
    }
  }

  private Optional<Value> ask(Question question) {
    return switch (question.sort()) {
      case DERIVED ->
          InspectValues.ofInteger(document.value(question.owner().pathOf(question.member())));
      case HAS -> Optional.of(new Value.Flag(childOf(question).applies()));
      case MATCHES -> Optional.of(new Value.Flag(((ValueNode) childOf(question)).matches()));
    };
  }

  /** Finds a slot whether or not it is there. */
  private Node childOf(Question question) {
    LayoutNode owner =
        (LayoutNode) document.node(question.owner().holder().map(Leaf::path).orElse(""));
    return owner.child(
        owner.layout().slots().stream()
            .filter(slot -> slot.name().equals(question.member()))
            .findAny()
            .orElseThrow());
  }

  private void checkSeal(byte[] bytes) {
    Supplier<String> what = () -> "inspect sealing " + HexFormat.of().formatHex(bytes);
    Optional<byte[]> sealed = ChecksumModel.seal(drawing.instance(), bytes);
    if (sealed.isPresent()) {
      assertDoesNotThrow(() -> document.seal(), what);
    } else {
      assertThrows(InspectException.class, document::seal, what);
    }
    assertArrayEquals(sealed.orElse(bytes), memory, what);
    sealed.filter(drawing::hasItsMagic).ifPresent(this::checkQuestions);
    tally.add(sealed.isPresent() ? "inspect seals" : "inspect refused seals");
  }

  private void load(byte[] bytes) {
    System.arraycopy(bytes, 0, memory, 0, bytes.length);
  }
}
