package dev.slotwise.imported;

import dev.slotwise.imported.CType.Array;
import dev.slotwise.imported.CType.Bool;
import dev.slotwise.imported.CType.Coded;
import dev.slotwise.imported.CType.Constant;
import dev.slotwise.imported.CType.Member;
import dev.slotwise.imported.CType.Struct;
import dev.slotwise.imported.CType.Whole;
import dev.slotwise.imported.RandomHeader.Variable;
import dev.slotwise.random.Dice;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.StringJoiner;

/** Draws one header. Seeds in a row take the machines in turn. */
final class HeaderDrawer {
  static final int STRUCTS = 12;
  private static final int VARIABLES_OF_EACH = 3;
  private static final int HEAVIEST_ELEMENT = 20;
  private static final int DEEPEST = 2;
  private static final int MOST_DIMENSIONS = 3;
  private static final Whole BYTE = new Whole(Byte.SIZE, false);
  private static final List<Integer> ALIGNMENTS = List.of(1, 2, 4, 8, 16);

  /** A type with the text that stands before and after a name to declare it. */
  private record Spelled(String before, String after, CType type) {
    Spelled(String name, CType type) {
      this(name + " ", "", type);
    }

    String declare(String name) {
      return before + name + after;
    }
  }

  private final long seed;
  private final Dice dice;
  private final Machine machine;
  private final StringBuilder text = new StringBuilder("#include <stdint.h>\n");
  private final Set<Feature> features = EnumSet.noneOf(Feature.class);
  private final List<Spelled> earlierStructs = new ArrayList<>();
  private final List<Variable> variables = new ArrayList<>();
  private int names;

  HeaderDrawer(long seed) {
    this.seed = seed;
    dice = new Dice(seed);
    machine = Machine.values()[(int) (seed % Machine.values().length)];
  }

  RandomHeader header() {
    for (int i = 0; i < STRUCTS; i++) {
      declareStruct();
    }
    boolean isPacked = seed / Machine.values().length % 3 == 1;
    OptionalInt pack =
        isPacked
            ? note(Feature.PACK_OPTION, OptionalInt.of(dice.pick(List.of(1, 2, 4))))
            : OptionalInt.empty();
    return new RandomHeader(seed, machine, pack, text.toString(), variables, features);
  }

  private void declareStruct() {
    int number = ++names;
    String tag = "rec_" + number;
    boolean isUnion = dice.oneIn(6);
    boolean isFlexible = !isUnion && draws(Feature.FLEXIBLE_ARRAY, 6);
    boolean hasTag = !draws(Feature.STRUCT_WITH_ONLY_A_TYPEDEF, 4);
    boolean hasTypedef = !hasTag || dice.oneIn(3);
    Spelled body = struct(hasTag ? tag : "", isUnion, isFlexible, 0);
    String declaration =
        (hasTypedef ? "typedef " + body.declare(tag + "_t") : body.before()) + ";\n";
    text.append(
        draws(Feature.PRAGMA_PACK, 4)
            ? "#pragma pack(push, %d)\n%s#pragma pack(pop)\n"
                .formatted(dice.pick(ALIGNMENTS), declaration)
            : declaration);
    String type = hasTypedef ? tag + "_t" : keywordOf(isUnion) + " " + tag;
    if (!isFlexible && body.type().weight() <= HEAVIEST_ELEMENT) {
      earlierStructs.add(new Spelled(type, body.type()));
    }
    List<Member> members = ((Struct) body.type()).members();
    Optional<String> flexible =
        isFlexible ? members.get(members.size() - 1).name() : Optional.empty();
    for (int i = 0; i < VARIABLES_OF_EACH; i++) {
      List<Written> values = body.type().draw("", dice).toList();
      variables.add(new Variable(name("v"), type, "Rec" + number, flexible, values));
    }
  }

  private Spelled struct(String tag, boolean isUnion, boolean isFlexible, int depth) {
    if (isUnion) {
      features.add(Feature.UNION);
    }
    List<Member> members = new ArrayList<>();
    StringJoiner lines =
        new StringJoiner(
            ";\n" + "  ".repeat(depth + 1),
            "{\n" + "  ".repeat(depth + 1),
            ";\n" + "  ".repeat(depth) + "}");
    for (int left = dice.between(1, depth == 0 && !isUnion ? 7 : 3); left > 0; left--) {
      if (dice.oneIn(3)) {
        addBitFields(members, lines);
      } else if (depth < DEEPEST && dice.oneIn(7)) {
        boolean isInnerUnion = dice.oneIn(2);
        features.add(isInnerUnion ? Feature.ANONYMOUS_UNION : Feature.ANONYMOUS_STRUCT);
        Spelled inner = struct("", isInnerUnion, false, depth + 1);
        members.add(new Member(Optional.empty(), inner.type()));
        lines.add(inner.before());
      } else {
        lines.add(add(members, anyType(depth)) + attributeOfMember());
      }
    }
    if (isFlexible) {
      Spelled element = dice.oneIn(3) ? earlierStruct().orElseGet(this::number) : number();
      lines.add(add(members, arrayOf(element, Variable.FLEXIBLE_COUNT, "[]")));
    }
    String leading = draws(Feature.LEADING_PACKED, 8) ? " __attribute__((packed)) " : " ";
    String trailing =
        (draws(Feature.TRAILING_PACKED, 6) ? " __attribute__((packed))" : "")
            + (draws(Feature.ALIGNED_STRUCT, 8) ? aligned() : "");
    return new Spelled(
        keywordOf(isUnion) + leading + tag + " " + lines + trailing, new Struct(members, isUnion));
  }

  /** Adds a member, and returns its declaration. */
  private String add(List<Member> members, Spelled type) {
    String name = name("m");
    CType held =
        type.type() instanceof Array array && array.element().equals(BYTE)
            ? note(Feature.BYTES, new CType.Bytes(array.count()))
            : type.type();
    members.add(new Member(Optional.of(name), held));
    return type.declare(name);
  }

  private String attributeOfMember() {
    if (draws(Feature.PACKED_MEMBER, 12)) {
      return " __attribute__((packed))";
    }
    return draws(Feature.ALIGNED_MEMBER, 12) ? aligned() : "";
  }

  private String aligned() {
    return " __attribute__((aligned(" + dice.pick(ALIGNMENTS) + ")))";
  }

  private void addBitFields(List<Member> members, StringJoiner lines) {
    for (int left = dice.between(1, 4); left > 0; left--) {
      if (draws(Feature.ZERO_WIDTH_BIT_FIELD, 10)) {
        lines.add(integer().before() + ": 0");
      } else if (draws(Feature.UNNAMED_BIT_FIELD, 7)) {
        lines.add(integer().before() + ": " + dice.between(1, Byte.SIZE));
      }
      lines.add(add(members, bitField()));
    }
  }

  private Spelled bitField() {
    if (draws(Feature.BOOL_BIT_FIELD, 8)) {
      return new Spelled("_Bool ", " : 1", new Bool(1));
    }
    Spelled base = dice.oneIn(5) ? enumeration() : integer();
    Whole whole = base.type() instanceof Coded coded ? coded.stored() : (Whole) base.type();
    Whole narrow =
        new Whole(dice.between(1, dice.oneIn(2) ? Byte.SIZE : whole.bits()), whole.isSigned());
    features.add(whole.isSigned() ? Feature.SIGNED_BIT_FIELD : Feature.UNSIGNED_BIT_FIELD);
    if (narrow.bits() > Integer.SIZE) {
      features.add(Feature.BIT_FIELD_PAST_32_BITS);
    }
    // A slot is only an enum if it can hold every constant.
    CType type =
        base.type() instanceof Coded coded
                && coded.constants().stream().map(Constant::code).allMatch(narrow::holds)
            ? note(Feature.ENUM_BIT_FIELD, new Coded(narrow, coded.constants()))
            : narrow;
    return new Spelled(base.before(), " : " + narrow.bits(), type);
  }

  private Spelled anyType(int depth) {
    Spelled type = element(depth);
    for (int dimensions = 0;
        dimensions < MOST_DIMENSIONS && type.type().weight() <= HEAVIEST_ELEMENT && dice.oneIn(4);
        dimensions++) {
      if (dice.oneIn(5)) {
        type = typedefOf(type);
      }
      int count = dice.between(1, 4);
      features.add(featureOfArrayOf(type.type()));
      type = arrayOf(type, count, "[" + count + "]");
    }
    return dice.oneIn(8) ? typedefOf(type) : type;
  }

  private static Feature featureOfArrayOf(CType element) {
    if (element instanceof Array) {
      return Feature.GRID;
    }
    if (element instanceof Struct) {
      return Feature.ARRAY_OF_STRUCTS;
    }
    return element instanceof CType.Text ? Feature.ARRAY_OF_TEXT : Feature.ARRAY;
  }

  private static Spelled arrayOf(Spelled element, int count, String brackets) {
    CType type =
        element.type() instanceof CType.Letter
            ? new CType.Text(count)
            : new Array(element.type(), count);
    return new Spelled(element.before(), brackets + element.after(), type);
  }

  private Spelled element(int depth) {
    return switch (dice.between(0, 11)) {
      case 0 -> note(Feature.TEXT, text(dice.between(1, 9)));
      case 1 ->
          dice.oneIn(2)
              ? text(dice.between(1, 9))
              : arrayOf(new Spelled("uint8_t", BYTE), 5, "[5]");
      case 2, 3 -> earlierStruct().orElseGet(this::number);
      case 4 ->
          depth < DEEPEST
              ? note(
                  Feature.STRUCT_DECLARED_IN_PLACE,
                  struct(dice.oneIn(2) ? name("inner_") : "", dice.oneIn(3), false, depth + 1))
              : number();
      case 5 ->
          dice.oneIn(2) && machine.hasLongDouble()
              ? note(Feature.LONG_DOUBLE, new Spelled("long double", new CType.Opaque()))
              : note(
                  Feature.PLAIN_CHAR, new Spelled("char", new CType.Letter(machine.isCharSigned)));
      default -> number();
    };
  }

  private static Spelled text(int size) {
    return new Spelled("char ", "[" + size + "]", new CType.Text(size));
  }

  private Optional<Spelled> earlierStruct() {
    return dice.any(earlierStructs).map(struct -> note(Feature.EARLIER_STRUCT, struct));
  }

  private Spelled number() {
    return switch (dice.between(0, 11)) {
      case 0 -> note(Feature.BOOL, new Spelled("_Bool", new Bool(Byte.SIZE)));
      case 1 -> note(Feature.FLOAT, new Spelled("float", new CType.Real(true)));
      case 2 -> note(Feature.DOUBLE, new Spelled("double", new CType.Real(false)));
      case 3, 4 -> enumeration();
      case 5 ->
          note(
              Feature.POINTER,
              pointer(
                  dice.pick(List.of("void *", "const char *", "int **", "struct elsewhere *")),
                  ""));
      case 6 ->
          dice.oneIn(3)
              ? pointer("short (*", ")[3]")
              : note(Feature.FUNCTION_POINTER, pointer("int (*", ")(char, long[2])"));
      default -> integer();
    };
  }

  private Spelled pointer(String before, String after) {
    return new Spelled(before, after, new Whole(machine.pointerBits, false, "(void *)(uintptr_t)"));
  }

  private Spelled integer() {
    boolean isSigned = dice.oneIn(2);
    features.add(isSigned ? Feature.SIGNED_INTEGER : Feature.UNSIGNED_INTEGER);
    if (draws(Feature.STDINT_TYPE, 3)) {
      int bits = dice.pick(List.of(8, 16, 32, 64));
      return new Spelled((isSigned ? "int" : "uint") + bits + "_t", new Whole(bits, isSigned));
    }
    int rank = dice.between(0, 4);
    String name = List.of("char", "short", "int", "long", "long long").get(rank);
    int bits = List.of(8, 16, machine.intBits, machine.longBits, 64).get(rank);
    String sign = isSigned ? (rank == 0 || dice.oneIn(4) ? "signed " : "") : "unsigned ";
    String qualifier = draws(Feature.QUALIFIER, 8) ? dice.pick(List.of("const ", "volatile ")) : "";
    Spelled type = new Spelled(qualifier + sign + name, new Whole(bits, isSigned));
    return dice.oneIn(8) ? typedefOf(type) : type;
  }

  private Spelled enumeration() {
    features.add(Feature.ENUM);
    boolean hasType = draws(Feature.ENUM_WITH_A_TYPE, 3);
    boolean isNegative = draws(Feature.NEGATIVE_ENUM, 3);
    Whole stored =
        hasType
            ? new Whole(dice.pick(List.of(8, 16, 32, 64)), isNegative)
            : new Whole(machine.intBits, isNegative || machine.isMsvc());
    List<Constant> constants = new ArrayList<>();
    StringJoiner list = new StringJoiner(", ", " { ", " }");
    BigInteger next = BigInteger.ZERO;
    for (int i = dice.between(1, 5); i > 0; i--) {
      BigInteger code = next;
      if (isNegative && constants.isEmpty()) {
        code = BigInteger.valueOf(-dice.between(1, 3));
      } else if (!stored.holds(next) || dice.oneIn(3)) {
        code =
            dice.oneIn(2)
                ? stored.any(dice).max(isNegative ? stored.least() : BigInteger.ZERO)
                : BigInteger.valueOf(dice.between(0, 9));
      }
      // The names share no prefix, which an import might drop.
      Constant constant = new Constant(name(Character.toString('A' + i)), code);
      constants.add(constant);
      boolean isImplied = code.equals(next) && next.bitLength() < machine.intBits;
      list.add(constant.name() + (isImplied ? "" : " = " + CType.literalOf(code)));
      next = code.add(BigInteger.ONE);
    }
    String name = name("kind_");
    String body =
        (hasType ? " : " + (isNegative ? "int" : "uint") + stored.bits() + "_t" : "") + list;
    boolean hasTag = dice.oneIn(2);
    text.append(hasTag ? "enum " + name + body : "typedef enum" + body + " " + name).append(";\n");
    return new Spelled(hasTag ? "enum " + name : name, new Coded(stored, constants));
  }

  private Spelled typedefOf(Spelled type) {
    String name = name("alias_");
    text.append("typedef ").append(type.declare(name)).append(";\n");
    return note(Feature.TYPEDEF, new Spelled(name, type.type()));
  }

  private static String keywordOf(boolean isUnion) {
    return isUnion ? "union" : "struct";
  }

  private String name(String prefix) {
    return prefix + ++names;
  }

  private boolean draws(Feature feature, int odds) {
    return dice.oneIn(odds) && note(feature, true);
  }

  private <T> T note(Feature feature, T drawn) {
    features.add(feature);
    return drawn;
  }
}
