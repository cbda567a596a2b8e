package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Value.Bytes;
import dev.slotwise.convert.imports.kaitai.Value.BytesLiteral;
import dev.slotwise.convert.imports.kaitai.Value.Coded;
import dev.slotwise.convert.imports.kaitai.Value.Io;
import dev.slotwise.convert.imports.kaitai.Value.Many;
import dev.slotwise.convert.imports.kaitai.Value.Num;
import dev.slotwise.convert.imports.kaitai.Value.Real;
import dev.slotwise.convert.imports.kaitai.Value.Struct;
import dev.slotwise.convert.imports.kaitai.Value.Switched;
import dev.slotwise.convert.imports.kaitai.Value.TextLiteral;
import dev.slotwise.convert.imports.kaitai.Value.Truth;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.SourceLine;
import dev.slotwise.schema.text.Phrases;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Checks the types of one Kaitai expression, and finds what it stands for. */
final class Translator {
  /** Instances that name a member are written out where they are used, which could multiply. */
  private static final int MOST_STEPS = 10_000;

  private static final int MOST_CHARACTERS = Limits.EXPRESSION_LEVELS * Limits.EXPRESSION_LENGTH;

  /**
   * What an expression knows besides the members of its type.
   *
   * @param position where the stream stands
   * @param isAtPart whether that is the start of the part that has the expression
   * @param list the field whose {@code repeat-until} it is
   * @param index what {@code _index} is
   */
  record Moment(
      Optional<Code> position, boolean isAtPart, Optional<Field> list, Optional<Code> index) {
    static final Moment ANY =
        new Moment(Optional.empty(), false, Optional.empty(), Optional.empty());

    static Moment startOf(String part) {
      return new Moment(
          Optional.of(Code.call("start", part)), true, Optional.empty(), Optional.empty());
    }

    Moment withIndex(Code number) {
      return new Moment(position, isAtPart, list, Optional.of(number));
    }
  }

  private final Conversion conversion;
  private final SourceLine line;
  private final Paths paths;
  private final Operators operators;
  private Struct own;
  private Moment moment;
  private UnaryOperator<Value> shortening = UnaryOperator.identity();
  private int steps;

  Translator(Conversion conversion, KsyType type, SourceLine line, Moment moment) {
    this.conversion = conversion;
    this.line = line;
    this.paths = new Paths(conversion, line);
    this.operators = new Operators(conversion, line);
    this.own = Struct.itself(type);
    this.moment = moment;
  }

  Value value(Expr expr) {
    if (++steps > MOST_STEPS) {
      throw operators.tooLong();
    }
    Value value = conversion.deeper(line, () -> translate(expr));
    if (Pieces.lengthOf(value) > MOST_CHARACTERS) {
      throw operators.tooLong();
    }
    return shortening.apply(value);
  }

  /** Lets each part of the expression be replaced, once it is translated. */
  Translator shortenedBy(UnaryOperator<Value> replacing) {
    shortening = replacing;
    return this;
  }

  /**
   * Returns a size, a position or a count. How a negative quotient is rounded makes no difference
   * there, since Kaitai reads nothing either way.
   */
  Num amount(Expr expr) {
    if (expr.is(Expr.Form.INFIX, "/")) {
      Num left = number(expr.operand(0));
      Num right = number(expr.operand(1));
      if (right.natural()) {
        return new Num(left.code().infix("/", right.code()), left.natural());
      }
    }
    return number(expr);
  }

  Code truth(Expr expr) {
    return operators.truth(value(expr));
  }

  /** Returns the value whose members the expression names. */
  Struct self() {
    return Wrappers.isWrapper(own.type()) ? paths.parent(own) : own;
  }

  /** Returns the path of what covers the stream that an expression gives, unless it is the file. */
  Optional<String> stream(Expr expr) {
    Value value = value(expr);
    if (value instanceof Io io) {
      return streamOf(io);
    }
    throw operators.mismatch(value, "the _io of a member");
  }

  private Num number(Expr expr) {
    return operators.number(value(expr));
  }

  private Value translate(Expr expr) {
    return switch (expr.form()) {
      case INTEGER -> integer(expr.integer(), expr.text());
      case FLOAT -> throw operators.floats();
      case TEXT -> new TextLiteral(expr.text());
      case TEMPLATE -> throw new Obstacle(line, "makes new text, which expressions cannot");
      case LIST -> new BytesLiteral(expr.operands().stream().map(this::oneByte).toList());
      case NAME -> name(expr.text());
      case LABEL -> label(expr.path());
      case SIZE_OF, BIT_SIZE_OF -> measure(conversion.sizes.constant(expr, own.type()));
      case ATTRIBUTE ->
          expr.text().equals("_sizeof")
              ? sizeOf(expr.operand(0))
              : attribute(value(expr.operand(0)), expr.text());
      case CALL -> call(value(expr.operand(0)), expr);
      case CAST -> cast(value(expr.operand(0)), expr);
      case INDEX -> element(value(expr.operand(0)), number(expr.operand(1)).code());
      case PREFIX ->
          expr.text().equals("not") && isOfOwnStream(expr.operand(0), "eof")
              ? atEnd("!=")
              : operators.prefix(expr.text(), value(expr.operand(0)));
      case INFIX ->
          expr.text().equals("-")
                  && isOfOwnStream(expr.operand(0), "size")
                  && isOfOwnStream(expr.operand(1), "pos")
              ? new Num(rest(), true)
              : operators.infix(expr.text(), value(expr.operand(0)), value(expr.operand(1)));
      case CHOICE ->
          operators.choose(truth(expr.operand(0)), value(expr.operand(1)), value(expr.operand(2)));
    };
  }

  private Num integer(BigInteger value, String spelling) {
    if (value.bitLength() > Long.SIZE) {
      throw new Obstacle(line, "has a number of more than 64 bits");
    }
    boolean fits = value.bitLength() < Long.SIZE;
    Code code =
        fits && spelling.startsWith("-")
            ? Code.of(value.longValue())
            : Code.atom(fits ? spelling : Phrases.hex(value.longValue()));
    return new Num(code, value.longValue() >= 0);
  }

  private int oneByte(Expr item) {
    if (item.form() != Expr.Form.INTEGER || item.integer().bitLength() > Byte.SIZE) {
      throw new Obstacle(line, "makes an array, which expressions cannot");
    }
    return item.integer().intValue();
  }

  private Value name(String name) {
    return switch (name) {
      case "true", "false" -> new Truth(Code.atom(name));
      case "_io" -> new Io(own);
      case "_root" -> paths.root(own);
      case "_sizeof" -> measure(conversion.sizes.bitsOf(own.type().scope()).map(Sizes::bytesFor));
      case "_" -> paths.current(own, moment.list().orElseThrow(() -> misplaced(name)));
      case "_index" ->
          Wrappers.isWrapper(own.type())
              ? member(own, Wrappers.INDEX)
              : new Num(moment.index().orElseThrow(() -> misplaced(name)), true);
      default -> member(self(), name);
    };
  }

  private Value label(List<String> path) {
    KsyEnum type = own.type().enumeration(path.subList(0, path.size() - 1), line);
    KsyEnum.Label label = type.labels.get(path.get(path.size() - 1));
    if (label == null) {
      throw new Obstacle(line, "names " + String.join("::", path) + ", which is not declared");
    }
    return new Coded(
        type,
        Optional.of(integer(label.code(), label.spelling())),
        Optional.of(conversion.naming.of(type, label)),
        true);
  }

  private Value member(Struct owner, String name) {
    return switch (name) {
      case "_io" -> new Io(owner);
      case "_root" -> paths.root(owner);
      case "_parent" -> paths.parent(owner);
      default -> {
        Field field = fieldOf(owner, name);
        yield field.value.isPresent() ? instance(owner, field) : paths.field(owner, field);
      }
    };
  }

  private Field fieldOf(Struct owner, String name) {
    return owner
        .type()
        .field(name)
        .orElseThrow(
            () ->
                new Obstacle(
                    line, "names " + name + ", which " + owner.type().id + " does not have"));
  }

  private Value instance(Struct owner, Field field) {
    Value value = conversion.valueOf(field, line);
    if (!(value instanceof Num || value instanceof Truth || value instanceof Coded)) {
      return writtenOut(owner, field.value.orElseThrow().expr());
    }
    paths.requireKept(field);
    Code path = Code.atom(owner.pathTo(conversion.naming.of(field)));
    if (value instanceof Coded coded) {
      Num code = new Num(path, operators.codeOf(coded).natural());
      return new Coded(coded.type(), Optional.of(code), Optional.empty(), false);
    }
    return value instanceof Num number ? new Num(path, number.natural()) : new Truth(path);
  }

  /** Translates the expression of another member, as seen from here. */
  private Value writtenOut(Struct owner, Expr expr) {
    Struct outerOwn = own;
    Moment outerMoment = moment;
    own = owner;
    moment = Moment.ANY;
    Value value = value(expr);
    own = outerOwn;
    moment = outerMoment;
    return value;
  }

  private Value attribute(Value owner, String name) {
    if (owner instanceof Struct struct) {
      return member(struct, name);
    }
    if (owner instanceof Switched switched && switched.field().cases.size() == 1) {
      return attribute(ofCase(switched, switched.field().cases.get(0)), name);
    }
    if (owner instanceof Io io) {
      return ofStream(io, name);
    }
    return switch (name) {
      case "to_i" -> toInteger(owner);
      case "size", "length" -> new Num(length(owner), true);
      case "first" -> element(owner, Code.of(0));
      case "last" -> element(owner, length(owner).infix("-", Code.of(1)));
      case "to_s", "reverse" ->
          throw new Obstacle(line, "makes new text, which expressions cannot");
      default -> throw unconverted(name, owner);
    };
  }

  private Value toInteger(Value value) {
    if (value instanceof Truth truth) {
      return new Num(truth.code().choose(Code.of(1), Code.of(0)), true);
    }
    if (value instanceof Coded coded) {
      return operators.codeOf(coded);
    }
    throw unconverted("to_i", value);
  }

  private Code length(Value value) {
    if (value instanceof Many list) {
      return paths.count(list);
    }
    if (value instanceof BytesLiteral literal) {
      return Code.of(literal.bytes().size());
    }
    if (value instanceof Bytes stored && stored.run().hasByteToCharacter()) {
      Code size = Code.call("size", stored.member().path());
      if (!stored.run().isText() || stored.run().before().isPresent()) {
        return size;
      }
      if (!stored.member().field().isSized()) {
        return size.infix("-", Code.of(1));
      }
    }
    throw unconverted("length", value);
  }

  private Value element(Value whole, Code index) {
    if (whole instanceof Many list) {
      return paths.element(list.owner(), list.field(), "[" + index.text() + "]");
    }
    if (whole instanceof Bytes stored && stored.run().charset().isEmpty()) {
      return paths.byteAt(stored.member(), index);
    }
    throw unconverted("an element", whole);
  }

  private Value call(Value owner, Expr call) {
    if (call.text().equals("to_s")
        && owner instanceof Bytes stored
        && stored.run().charset().isEmpty()
        && call.operands().size() == 2
        && value(call.operand(1)) instanceof TextLiteral encoding) {
      return new Bytes(
          stored.member(), stored.run().decodedAs(Run.charsetNamed(encoding.text(), line)));
    }
    throw unconverted(call.text(), owner);
  }

  private Value cast(Value value, Expr cast) {
    boolean toInteger = Data.number(cast.text()).filter(Data::isInteger).isPresent();
    if (value instanceof Switched switched) {
      return toInteger && switched.field().node.get("enum").isEmpty()
          ? paths.anyInteger(switched)
          : ofCase(switched, caseFor(switched.field(), cast));
    }
    boolean isSame =
        value instanceof Struct struct
            ? own.type().findType(cast.path()).equals(Optional.of(struct.type()))
            : value instanceof Num ? toInteger : !toInteger && !(value instanceof Real);
    if (!isSame) {
      throw new Obstacle(line, "casts " + value.kind() + " to " + cast.text());
    }
    return value;
  }

  private Case caseFor(Field field, Expr cast) {
    List<Case> fitting =
        field.cases.stream()
            .filter(
                choice ->
                    choice.data() instanceof Data.User user
                        ? field.owner.findType(user.path()).equals(own.type().findType(cast.path()))
                        : choice.name().equals(cast.text()))
            .toList();
    if (fitting.size() != 1) {
      throw new Obstacle(
          line,
          "casts "
              + field.shownName()
              + " to "
              + cast.text()
              + ", which is not just one of its cases");
    }
    return fitting.get(0);
  }

  private Value ofCase(Switched switched, Case choice) {
    return paths.ofCase(switched.owner(), switched.field(), choice, switched.index());
  }

  private Value sizeOf(Expr operand) {
    boolean isField =
        (operand.form() == Expr.Form.NAME || operand.form() == Expr.Form.ATTRIBUTE)
            && !operand.text().startsWith("_");
    Value owner =
        !isField
            ? value(operand)
            : operand.operands().isEmpty() ? self() : value(operand.operand(0));
    if (!(owner instanceof Struct struct) || (!isField && struct.member().isPresent())) {
      throw unconverted("_sizeof", owner);
    }
    Optional<Long> bits =
        isField
            ? Optional.of(fieldOf(struct, operand.text()))
                .filter(field -> !field.isRepeated)
                .flatMap(conversion.sizes::bitsOfOne)
            : conversion.sizes.bitsOf(struct.type());
    return measure(bits.map(Sizes::bytesFor));
  }

  private Value measure(Optional<Long> size) {
    return new Num(
        Code.of(
            size.orElseThrow(
                () -> new Obstacle(line, "takes the size of what has no constant one"))),
        true);
  }

  private Value ofStream(Io io, String name) {
    if (name.equals("size")) {
      return new Num(
          streamOf(io).map(path -> Code.call("size", path)).orElse(Code.call("fileSize", "")),
          true);
    }
    if (!io.owner().equals(own)) {
      throw new Obstacle(line, "reads " + name + " of another stream than its own");
    }
    return switch (name) {
      case "pos" -> new Num(position(), true);
      case "eof" -> atEnd("==");
      default -> throw unconverted(name, io);
    };
  }

  private Optional<String> streamOf(Io io) {
    conversion.needs.add(own.type(), Needs.OfType.PLACES);
    return paths.streamOf(io.owner());
  }

  private Code position() {
    Code position =
        moment
            .position()
            .orElseThrow(
                () ->
                    new Obstacle(
                        line,
                        "reads the stream's position, which depends on when it is asked for"));
    conversion.needs.add(own.type(), Needs.OfType.STREAM);
    return position;
  }

  private Truth atEnd(String comparison) {
    return new Truth(
        moment.isAtPart()
            ? rest().infix(comparison, Code.of(0))
            : position().infix(comparison, Code.call("fileSize", "")));
  }

  private Code rest() {
    if (!moment.isAtPart()) {
      return Code.call("fileSize", "").infix("-", position());
    }
    conversion.needs.add(own.type(), Needs.OfType.ROOM);
    return Code.call("rest", "");
  }

  private static boolean isOfOwnStream(Expr expr, String name) {
    return expr.is(Expr.Form.ATTRIBUTE, name) && expr.operand(0).is(Expr.Form.NAME, "_io");
  }

  private Obstacle unconverted(String what, Value owner) {
    return owner instanceof Real
        ? operators.floats()
        : new Obstacle(
            line, "takes " + what + " of " + owner.kind() + ", which expressions cannot");
  }

  private Obstacle misplaced(String name) {
    return new Obstacle(line, "has " + name + " where it has no meaning");
  }
}
