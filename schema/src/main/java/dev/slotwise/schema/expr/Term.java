package dev.slotwise.schema.expr;

import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An expression whose names and types have been checked. It is a {@code long} or a boolean. */
public sealed interface Term {
  <R> R accept(Visitor<R> visitor);

  /** Returns whether it is a boolean. */
  boolean isTruth();

  /** Returns the terms directly inside this one. */
  default List<Term> operands() {
    return List.of();
  }

  /** Returns the slot that this term itself reads, if it reads one. */
  default Optional<SlotPath> reads() {
    return Optional.empty();
  }

  /** Returns this term and all within it. */
  default Stream<Term> walk() {
    return Stream.concat(Stream.of(this), operands().stream().flatMap(Term::walk));
  }

  /** Returns the paths that this term and those within it read or measure. */
  default Stream<SlotPath> paths() {
    return walk()
        .flatMap(
            term -> term instanceof Place place ? Stream.of(place.path()) : term.reads().stream());
  }

  /** One method for each kind of term. */
  interface Visitor<R> {
    R literal(Literal term);

    R truth(Truth term);

    R unary(Unary term);

    R binary(Binary term);

    R choice(Choice term);

    R bounded(Bounded term);

    R read(Read term);

    R isConstant(IsConstant term);

    R isText(IsText term);

    R has(Has term);

    R digest(Digest term);

    R place(Place term);

    R count(Count term);

    R fact(Fact term);

    R lastIndexOf(LastIndexOf term);
  }

  /** A number. {@code isHex} says how it was written. */
  record Literal(long value, boolean isHex) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.literal(this);
    }

    @Override
    public boolean isTruth() {
      return false;
    }
  }

  /** {@code true} or {@code false}. */
  record Truth(boolean value) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.truth(this);
    }

    @Override
    public boolean isTruth() {
      return true;
    }
  }

  /** A prefix operator. Unless it {@code wraps}, an overflow is an error of the file. */
  record Unary(Operator operator, Term operand, boolean wraps) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.unary(this);
    }

    @Override
    public boolean isTruth() {
      return operand.isTruth();
    }

    @Override
    public List<Term> operands() {
      return List.of(operand);
    }
  }

  /**
   * An infix operator, or a function of two numbers. If it {@code wraps}, it works as in Java. If
   * not, an overflow, a left shift that loses bits, and a shift by less than 0 or more than 63 are
   * errors of the file. A division by zero always is. {@code &&} and {@code ||} skip their right
   * side as Java does.
   */
  record Binary(Operator operator, Term left, Term right, boolean wraps) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.binary(this);
    }

    @Override
    public boolean isTruth() {
      return operator.compares() || left.isTruth();
    }

    @Override
    public List<Term> operands() {
      return List.of(left, right);
    }
  }

  /** {@code condition ? then : otherwise} */
  record Choice(Term condition, Term then, Term otherwise) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.choice(this);
    }

    @Override
    public boolean isTruth() {
      return then.isTruth();
    }

    @Override
    public List<Term> operands() {
      return List.of(condition, then, otherwise);
    }
  }

  /**
   * A number that is an error of the file outside its bounds: an index, an unsigned number in
   * arithmetic, or a derived value of a narrow type. {@code what} names it in the message.
   */
  record Bounded(Term operand, long min, long max, String what) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.bounded(this);
    }

    @Override
    public boolean isTruth() {
      return false;
    }

    @Override
    public List<Term> operands() {
      return List.of(operand);
    }
  }

  /**
   * A boolean or an integer. An encoded one is decoded, and a scaled one or a time is its number of
   * steps. An enum, flags and a DOS time are their stored bits, as is anything that is read {@code
   * raw}. Reading what is absent, or bytes that are no number, is an error of the file.
   */
  record Read(SlotPath path, boolean raw) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.read(this);
    }

    @Override
    public boolean isTruth() {
      return !raw && path.slot().kind() == Kind.BOOLEAN;
    }

    @Override
    public List<Term> operands() {
      return path.operands();
    }

    @Override
    public Optional<SlotPath> reads() {
      return Optional.of(path);
    }
  }

  /** Whether an enum slot holds one of the codes of a constant. */
  record IsConstant(SlotPath path, Enumeration.Constant constant) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.isConstant(this);
    }

    @Override
    public boolean isTruth() {
      return true;
    }

    @Override
    public List<Term> operands() {
      return path.operands();
    }

    @Override
    public Optional<SlotPath> reads() {
      return Optional.of(path);
    }
  }

  /** Whether a text slot holds just this text. */
  record IsText(SlotPath path, String text) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.isText(this);
    }

    @Override
    public boolean isTruth() {
      return true;
    }

    @Override
    public List<Term> operands() {
      return path.operands();
    }

    @Override
    public Optional<SlotPath> reads() {
      return Optional.of(path);
    }
  }

  /**
   * Whether the condition of a member with {@code @When} holds, or whether {@code first} finds an
   * element. The way to it must be there.
   */
  record Has(SlotPath path) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.has(this);
    }

    @Override
    public boolean isTruth() {
      return true;
    }

    @Override
    public List<Term> operands() {
      return path.operands();
    }

    @Override
    public Optional<SlotPath> reads() {
      return Optional.of(path);
    }
  }

  /**
   * A sum over the bytes from {@code from} up to {@code to}, counted from the layout's start.
   * Bounds out of order, or outside the layout (for one with parts, outside its file), are an error
   * of the file.
   */
  record Digest(Algorithm algorithm, Term from, Term to, Optional<Crc> crc) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.digest(this);
    }

    @Override
    public boolean isTruth() {
      return false;
    }

    @Override
    public List<Term> operands() {
      return List.of(from, to);
    }
  }

  /**
   * Where something lies, counted from the start of this layout's file, or how many bytes it takes.
   */
  record Place(Measure measure, SlotPath path) implements Term {
    /** The three functions. */
    public enum Measure {
      START,
      END,
      SIZE
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.place(this);
    }

    @Override
    public boolean isTruth() {
      return false;
    }

    @Override
    public List<Term> operands() {
      return path.operands();
    }
  }

  /** The number of elements in a part's list, which is 0 if that is absent. */
  record Count(SlotPath path) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.count(this);
    }

    @Override
    public boolean isTruth() {
      return false;
    }

    @Override
    public List<Term> operands() {
      return path.operands();
    }

    @Override
    public Optional<SlotPath> reads() {
      return Optional.of(path);
    }
  }

  /** Where some bytes last stand in the file, or -1. */
  record LastIndexOf(List<Integer> bytes) implements Term {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.lastIndexOf(this);
    }

    @Override
    public boolean isTruth() {
      return false;
    }
  }

  /** A number that is known wherever the expression is worked out. */
  enum Fact implements Term {
    /** Where this layout starts in its file. */
    START,
    FILE_SIZE,
    /** Where the part that has the expression starts in the file. */
    PART_START,
    /** The bytes from there to the end of what surrounds the part, whatever its own size. */
    REST,
    /** The number of the element that is being opened. */
    INDEX;

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.fact(this);
    }

    @Override
    public boolean isTruth() {
      return false;
    }
  }
}
