package dev.slotwise.schema.rules;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.Traits;
import dev.slotwise.schema.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Whoever follows an error's advice still reads the same bits of the file. */
class AdviceKeepsBitsTest {
  private static final QualifiedName NAME = new QualifiedName("p", List.of("Drawn"));
  private static final Pattern DECLARATION =
      Pattern.compile(
          "bits(\\d) with @Slot\\(offset = (\\d+), size = (\\d+)(?:, order = Endian\\.(\\w+))?\\)"
              + " @Bits\\((?:0x(\\w+)|from = (\\d+), count = (\\d+))\\)");
  private static final Pattern WITHOUT_A_MASK =
      Pattern.compile(
          "(?i)(move|shrink|grow|give) bits\\d|same (order|@Count)|widen|keep it within|disjoint");

  @Test
  void adviceOnRandomLayoutsKeepsEveryFieldsBits() {
    int followed = 0;
    for (int seed = 0; seed < 20_000; seed++) {
      Layout layout = draw(new SplittableRandom(seed));
      for (Problem problem : Rules.problemsOf(layout, List.of())) {
        String context = "seed " + seed + ": " + problem.message();
        assertWithMessage("%s", context).that(problem.remedy()).doesNotContainMatch(WITHOUT_A_MASK);
        if (problem.remedy().contains(" with @Slot")) {
          Layout mended = follow(layout, problem.remedy(), context);
          assertWithMessage("%s", context)
              .that(Rules.problemsOf(mended, List.of()))
              .doesNotContain(problem);
          followed++;
        }
      }
    }
    assertThat(followed).isGreaterThan(100);
  }

  private static Layout follow(Layout layout, String remedy, String context) {
    List<Slot> slots = new ArrayList<>(layout.slots());
    for (Matcher advice = DECLARATION.matcher(remedy); advice.find(); ) {
      int index = Integer.parseInt(advice.group(1));
      Slot before = slots.stream().filter(slot -> slot.position().index() == index).toList().get(0);
      Slot after =
          slot(
              index,
              new Span(Integer.parseInt(advice.group(2)), Integer.parseInt(advice.group(3))),
              before.dimensions(),
              Optional.ofNullable(advice.group(4)).map(Endian::valueOf),
              OptionalLong.of(
                  advice.group(5) != null
                      ? Integer.parseInt(advice.group(5), 16)
                      : run(Integer.parseInt(advice.group(6)), Integer.parseInt(advice.group(7)))));
      assertWithMessage("%s", context)
          .that(fileBits(after, layout))
          .isEqualTo(fileBits(before, layout));
      slots.set(slots.indexOf(before), after);
    }
    return layout(layout.size(), layout.order().orElseThrow(), layout.partial(), slots);
  }

  /** Lists the file's bits that make up each element's value, lowest first. */
  private static List<Integer> fileBits(Slot field, Layout layout) {
    List<Integer> read = new ArrayList<>();
    for (int element = 0; element < field.count(); element++) {
      List<Integer> bytes = new ArrayList<>();
      for (int i = 0; i < field.elementSize(); i++) {
        bytes.add(field.span().offset() + element * field.elementSize() + i);
      }
      if (field.order().or(layout::order).orElseThrow() == Endian.BIG_ENDIAN) {
        Collections.reverse(bytes);
      }
      for (int bit = 0; bit < Long.SIZE; bit++) {
        if ((field.mask().orElseThrow() >>> bit & 1) == 1) {
          read.add(bytes.get(bit / 8) * 8 + bit % 8);
        }
      }
    }
    return read;
  }

  private static Layout draw(SplittableRandom random) {
    int reach = random.nextInt(2, 10);
    List<Slot> slots = new ArrayList<>();
    for (int index = random.nextInt(1, 5); index > 0; index--) {
      int size = random.nextInt(1, reach);
      int count = random.nextInt(8) == 0 ? 2 : 1;
      int from = random.nextInt(size * 8);
      long mask = run(from, random.nextInt(1, Math.min(12, size * 8 - from) + 1));
      slots.add(
          slot(
              index,
              new Span(random.nextInt(-1, reach), size * count),
              count == 1 ? List.of() : List.of(new Dimension("i", count)),
              random.nextInt(3) == 0 ? Optional.of(order(random)) : Optional.empty(),
              random.nextInt(6) == 0 ? OptionalLong.empty() : OptionalLong.of(mask)));
    }
    return layout(reach + random.nextInt(3), order(random), random.nextBoolean(), slots);
  }

  private static Endian order(SplittableRandom random) {
    return random.nextBoolean() ? Endian.BIG_ENDIAN : Endian.LITTLE_ENDIAN;
  }

  private static long run(int from, int count) {
    return ((1L << count) - 1) << from;
  }

  private static Slot slot(
      int index, Span span, List<Dimension> dimensions, Optional<Endian> order, OptionalLong mask) {
    return new Slot(
        (mask.isPresent() ? "bits" : "whole") + index,
        span,
        new ValueType.IntegerType(Primitive.LONG),
        dimensions,
        order,
        Sign.UNSIGNED,
        mask,
        false,
        Traits.NONE,
        "",
        new Position(NAME, index));
  }

  private static Layout layout(int size, Endian order, boolean partial, List<Slot> slots) {
    return new Layout(
        NAME,
        size,
        Optional.of(order),
        Optional.empty(),
        partial,
        List.of(),
        slots,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        "",
        new Position(NAME, 0));
  }
}
