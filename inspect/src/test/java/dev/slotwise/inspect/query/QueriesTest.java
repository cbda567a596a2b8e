package dev.slotwise.inspect.query;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.Tolls;
import dev.slotwise.inspect.guess.Reading;
import dev.slotwise.inspect.guess.Readings;
import dev.slotwise.inspect.guess.SumSearch;
import dev.slotwise.schema.Span;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QueriesTest {
  private final Node root = Tolls.over(Tolls.bytes()).root();

  @Test
  void byteOfBitFieldsIsHeldByEachAndByTheBitsBetweenThem() {
    assertThat(describe(Locator.at(root, 4)))
        .containsExactly("wagons 15", "paid 128", " 112")
        .inOrder();
  }

  @Test
  void overlayHoldsAByteBesideItsOwner() {
    assertThat(describe(Locator.at(root, 18)))
        .containsExactly("serial 255 overlay", "cells[1].(gap) 255");
    assertThat(Locator.at(root, 23)).isEmpty();
  }

  @Test
  void changedValueComesWithBothNodes() {
    List<Change> changes = Differ.changes(root, Tolls.over(Tolls.bytesWith(4, "86")).root());

    assertThat(changes).hasSize(1);
    Change.OfValue change = (Change.OfValue) changes.get(0);
    assertThat(change.before().path().toString()).isEqualTo("wagons");
    assertThat(List.of(change.before().asLong(), change.after().asLong()))
        .containsExactly(5L, 6L)
        .inOrder();
  }

  @Test
  void changedGapComesWithSlotsThatWouldReadIt() {
    List<Change> changes = Differ.changes(root, Tolls.over(Tolls.bytesWith(20, "2c01")).root());

    Change.Unnamed change = (Change.Unnamed) changes.get(0);
    assertThat(change.offset()).isEqualTo(20);
    assertThat(change.readings().get(0).slot().span()).isEqualTo(new Span(20, 2));
    assertThat(change.readings().get(0).values().toString()).isEqualTo("[0, 300]");
  }

  @Test
  void readingsTakeAnyNumberOfSamples() {
    List<ByteBuffer> samples =
        Stream.of("0100", "2c01", "fbff")
            .map(hex -> ByteBuffer.wrap(Tolls.bytesWith(20, hex)))
            .toList();

    Reading likeliest =
        new Readings(Tolls.LAYOUT, samples, new SumSearch())
            .ofBytes(new Span(20, 2), new Span(19, 4))
            .get(0);

    assertThat(likeliest.values().toString()).isEqualTo("[1, 300, -5]");
  }

  private static List<String> describe(List<Location> found) {
    return found.stream()
        .map(at -> at.node().path() + " " + at.bits() + (at.inOverlay() ? " overlay" : ""))
        .toList();
  }
}
