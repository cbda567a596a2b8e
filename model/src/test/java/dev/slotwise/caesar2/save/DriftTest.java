package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.json.SchemaReader;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Rules;
import dev.slotwise.schema.rules.Site;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Puts each slot of GameState out of true in turn, and asks the processor's rules. */
class DriftTest {
  @ParameterizedTest
  @CsvSource({
    "0, 1",
    "0, -1",
    "0, 4",
    "0, -4",
    "0, 1000",
    "1, 0",
    "-1, 0",
    "4, 0",
    "-4, 0",
    "-1000, 0",
    "100000, 0"
  })
  void anyOneWrongNumberIsOneErrorOnThatSlot(int offsetDrift, int sizeDrift) throws IOException {
    Layout state = gameState();
    assertThat(Rules.problemsOf(state, List.of())).isEmpty();
    assertThat(state.slots().size()).isAtLeast(432);

    for (Slot slot : state.slots()) {
      Span drifted = new Span(slot.span().offset() + offsetDrift, slot.span().size() + sizeDrift);
      List<Problem> problems = Rules.problemsOf(moved(state, slot, drifted), List.of());

      assertWithMessage(slot.name()).that(problems).hasSize(1);
      String message = problems.get(0).message();
      assertThat(message).contains(slot.name());
      assertThat(message).contains("221745");
      assertWithMessage("%s: %s", slot.name(), message)
          .that(problems.get(0).site())
          .isEqualTo(Site.of(slot));
    }
  }

  private static Layout gameState() throws IOException {
    try (InputStream in = GameState.class.getResourceAsStream("GameState.slotwise.json")) {
      return SchemaReader.fromJson(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  private static Layout moved(Layout layout, Slot slot, Span span) {
    List<Slot> slots = new ArrayList<>(layout.slots());
    slots.replaceAll(
        each ->
            each.name().equals(slot.name())
                ? new Slot(
                    slot.name(),
                    span,
                    slot.type(),
                    slot.dimensions(),
                    slot.order(),
                    slot.sign(),
                    slot.mask(),
                    slot.overlay(),
                    slot.traits(),
                    slot.doc(),
                    slot.position())
                : each);
    return new Layout(
        layout.name(),
        layout.size(),
        layout.order(),
        layout.bigEndianWhen(),
        layout.partial(),
        layout.parents(),
        slots,
        layout.parts(),
        layout.givens(),
        layout.derived(),
        layout.gaps(),
        layout.magic(),
        layout.doc(),
        layout.position());
  }
}
