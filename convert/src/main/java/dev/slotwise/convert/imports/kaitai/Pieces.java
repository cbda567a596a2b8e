package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Value.Coded;
import dev.slotwise.convert.imports.kaitai.Value.Num;
import dev.slotwise.convert.imports.kaitai.Value.Truth;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.IntegerType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The derived values into which a value instance is cut, if it is too long for one expression. */
final class Pieces {
  /** Leaves room for the test of an {@code if}. */
  private static final int LONGEST_WHOLE = Limits.EXPRESSION_LENGTH - 100;

  /** Two such operands and their operator still fit in an expression. */
  private static final int LONGEST_OPERAND = LONGEST_WHOLE / 2;

  private final Naming naming;
  private final Field instance;
  private final List<SlotBuilder> members = new ArrayList<>();

  Pieces(Naming naming, Field instance) {
    this.naming = naming;
    this.instance = instance;
  }

  static boolean areNeededFor(Value whole) {
    return lengthOf(whole) > LONGEST_WHOLE;
  }

  /** Returns the characters of the expression for a number or a boolean, and otherwise 0. */
  static int lengthOf(Value value) {
    if (value instanceof Coded coded) {
      return coded.number().map(Pieces::lengthOf).orElse(0);
    }
    if (value instanceof Truth truth) {
      return truth.code().text().length();
    }
    return value instanceof Num number ? number.code().text().length() : 0;
  }

  List<SlotBuilder> members() {
    return members;
  }

  /** Returns a value that is short, or else the name of a new piece that has it. */
  Value shorten(Value value) {
    if (lengthOf(value) <= LONGEST_OPERAND) {
      return value;
    }
    if (value instanceof Coded coded) {
      return new Coded(coded.type(), coded.number().map(this::pieceFor), Optional.empty(), false);
    }
    return value instanceof Truth truth
        ? new Truth(add(truth.code(), new BooleanType()))
        : pieceFor((Num) value);
  }

  private Num pieceFor(Num number) {
    return new Num(add(number.code(), new IntegerType(Primitive.LONG)), number.natural());
  }

  private Code add(Code code, ValueType type) {
    String whole = naming.of(instance);
    String name = naming.helper(instance.owner, whole, "piece" + (members.size() + 1));
    members.add(Slot.derived(name, type, code.text()).doc("A piece of " + whole + "."));
    return Code.atom(name);
  }
}
