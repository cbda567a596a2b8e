package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.IntegerWidth;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** What a Kaitai expression stands for: its type, and how an expression of ours reaches it. */
sealed interface Value {
  /** Returns its type, for a message. */
  String kind();

  /**
   * An integer.
   *
   * @param natural whether no file can make it negative
   * @param isUnsignedLong whether our expressions take it for an unsigned number of 64 bits
   */
  record Num(Code code, boolean natural, boolean isUnsignedLong) implements Value {
    Num(Code code, boolean natural) {
      this(code, natural, false);
    }

    static Num stored(String path, IntegerWidth width) {
      return new Num(Code.atom(path), !width.signed(), !width.signed() && width.fillsLong());
    }

    static Num choice(Code condition, Num then, Num otherwise) {
      return then.natural && otherwise.natural
          ? new Num(
              condition.choose(then.code, otherwise.code),
              true,
              then.isUnsignedLong || otherwise.isUnsignedLong)
          : new Num(condition.choose(then.signed(), otherwise.signed()), false);
    }

    /** One unsigned side would make a whole choice unsigned, but a sum is signed. */
    private Code signed() {
      return isUnsignedLong ? code.infix("+", Code.of(0)) : code;
    }

    @Override
    public String kind() {
      return "an integer";
    }
  }

  record Truth(Code code) implements Value {
    @Override
    public String kind() {
      return "a boolean";
    }
  }

  /**
   * A value of an enum.
   *
   * @param number its code, which is out of reach for the {@code it} of a list
   * @param typed the path of a member that has our enum, or the name of a constant
   */
  record Coded(KsyEnum type, Optional<Num> number, Optional<String> typed, boolean isConstant)
      implements Value {
    @Override
    public String kind() {
      return "an enum " + type.id;
    }
  }

  /**
   * A value of a user's type.
   *
   * @param path gives its path, or nothing for the layout itself. Asking adds the givens on the
   *     way.
   * @param sharesFile whether it counts positions from the same place as the expression does
   * @param member the part or slot that holds it, if the path ends with one
   */
  record Struct(KsyType type, Supplier<String> path, boolean sharesFile, Optional<Member> member)
      implements Value {
    static Struct itself(KsyType type) {
      return new Struct(type, () -> "", true, Optional.empty());
    }

    String pathTo(String name) {
      String own = path.get();
      return own.isEmpty() ? name : own + "." + name;
    }

    @Override
    public String kind() {
      return "a " + type.id;
    }
  }

  /** The {@code _io} of a value. */
  record Io(Struct owner) implements Value {
    @Override
    public String kind() {
      return "a stream";
    }
  }

  /** Stored bytes or text. */
  record Bytes(Member member, Run run) implements Value {
    @Override
    public String kind() {
      return run.charset().isPresent() ? "text" : "bytes";
    }
  }

  /** Stored bytes or text from whose end Kaitai drops padding. */
  record Padded(Bytes whole) implements Value {
    @Override
    public String kind() {
      return whole.kind() + " without its padding";
    }
  }

  record Real(Member member) implements Value {
    @Override
    public String kind() {
      return "a float";
    }
  }

  /** A field that is repeated. */
  record Many(Struct owner, Field field) implements Value {
    @Override
    public String kind() {
      return "a list";
    }
  }

  /** A field, or an element of one, that has one of several types. */
  record Switched(Struct owner, Field field, String index) implements Value {
    @Override
    public String kind() {
      return "a switch of several types";
    }
  }

  record TextLiteral(String text) implements Value {
    @Override
    public String kind() {
      return "a constant text";
    }
  }

  record BytesLiteral(List<Integer> bytes) implements Value {
    @Override
    public String kind() {
      return "a constant array";
    }
  }

  /**
   * The slot or part for one case of a field.
   *
   * @param whole its path
   * @param index what picks an element, with its brackets; or nothing
   */
  record Member(Struct owner, Field field, Case choice, String whole, String index) {
    String path() {
      return whole + index;
    }
  }
}
