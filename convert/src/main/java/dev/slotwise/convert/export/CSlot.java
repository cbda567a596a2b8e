package dev.slotwise.convert.export;

import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType.TextType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * A slot in C: its member, and a getter that reads the bytes itself, so that it is right on any
 * host.
 */
record CSlot(Layout owner, Slot slot, Function<QualifiedName, String> tags) {
  private static final List<String> HELPERS =
      List.of(
          "le",
          "be",
          "signed",
          "float",
          "double",
          "until",
          "trimmed",
          "packed",
          "digits",
          "spelt",
          "magnitude",
          "swapped",
          "half");

  /**
   * How one element is declared and read.
   *
   * @param byteArray whether the member is an array of {@code stored}, one for each byte
   * @param result the getter's type, up to its name
   * @param value an expression in {@code at}, the element's address
   * @param length for text, an expression for its bytes without the padding
   */
  record Element(
      String stored, boolean byteArray, String result, String value, Optional<String> length) {}

  String member(String name) {
    if (slot.isPacked()) {
      return "uint8_t " + name + "[" + slot.span().size() + "]";
    }
    Element element = element();
    String counts =
        slot.dimensions().stream()
            .map(each -> "[" + each.count() + "]")
            .collect(Collectors.joining());
    String bytes = element.byteArray() ? "[" + slot.elementSize() + "]" : "";
    return element.stored() + " " + name + counts + bytes;
  }

  /** Returns what C can work out for a slot, of which this one is the stored form. */
  Optional<CValue> valueOf(Slot declared) {
    if (declared.isNumberInText()) {
      return CValue.of(declared, "", "");
    }
    return slot.kind() == Kind.INTEGER
        ? CValue.of(declared, unsigned(storedBits()), number().value())
        : Optional.empty();
  }

  String getter(String name) {
    Element element = element();
    return getter(name, element.result(), element.value(), element.length());
  }

  String getter(String name, CValue value) {
    return getter(name, value.type() + " ", value.expression(), Optional.empty());
  }

  private String getter(String name, String result, String value, Optional<String> length) {
    Identifiers locals = CHeader.scope();
    List.of("self", "at", "length").forEach(locals::claim);
    if (slot.isPacked()) {
      locals.claim("element");
    }
    HELPERS.forEach(helper -> locals.claim("slotwise_" + helper));
    StringBuilder parameters =
        new StringBuilder("const struct " + tags.apply(owner.name()) + " *self");
    List<String> steps = new ArrayList<>();
    int stride = slot.isPacked() ? slot.count() : slot.span().size();
    for (Dimension dimension : slot.dimensions()) {
      String index = locals.claim(Identifiers.snake(dimension.name()));
      stride /= dimension.count();
      parameters.append(", size_t ").append(index);
      steps.add(index + (stride == 1 ? "" : " * " + stride));
    }
    String start = "(const uint8_t *)self + " + slot.span().offset();
    String address =
        slot.isPacked()
            ? start + ";\n  size_t element = " + String.join(" + ", steps)
            : start + steps.stream().map(step -> " + " + step).collect(Collectors.joining());
    parameters.append(length.isPresent() ? ", size_t *length" : "");
    String setLength = length.map(bytes -> "  *length = " + bytes + ";\n").orElse("");
    return """
        static inline %s%s(%s) {
          const uint8_t *at = %s;
        %s  return %s;
        }
        """
        .formatted(result, name, parameters, address, setLength, value);
  }

  private Element element() {
    return switch (slot.kind()) {
      case INTEGER, SCALED, TIME, DOS_TIME, FLAGS, ENUM -> number();
      case FLOAT -> floating(slot.primitive().keyword());
      case BOOLEAN -> numberElement("bool", unsigned(storedBits()) + " != 0");
      case TEXT -> text(slot.text());
      case UUID, BYTES -> new Element("uint8_t", true, "const uint8_t *", "at", Optional.empty());
      case LAYOUT -> nested("struct " + tags.apply(slot.layout().name()));
    };
  }

  private static Element nested(String struct) {
    return new Element(
        struct, false, "const " + struct + " *", "(const " + struct + " *)at", Optional.empty());
  }

  private Element floating(String keyword) {
    String value = "slotwise_" + keyword + "(" + load(storedBits(), "at") + ")";
    return new Element(keyword, false, keyword + " ", value, Optional.empty());
  }

  private Element text(TextType type) {
    byte[] unit = type.padding();
    String function = type.pad() == Pad.SPACE ? "slotwise_trimmed" : "slotwise_until";
    String length =
        unit.length == 0
            ? Integer.toString(slot.elementSize())
            : "%s(at, %s, %s, %s)"
                .formatted(function, slot.elementSize(), CHeader.literal(unit), unit.length);
    return new Element("char", true, "const char *", "(const char *)at", Optional.of(length));
  }

  private Element number() {
    StoredBits stored = storedBits();
    String value =
        stored.signed()
            ? "slotwise_signed(" + bits(stored) + ", " + stored.bits() + ")"
            : unsigned(stored);
    return numberElement(typeOf(stored), "(" + typeOf(stored) + ")" + value);
  }

  private Element numberElement(String result, String value) {
    StoredBits stored = storedBits();
    String type =
        stored.hasMachineSize()
            ? typeOf(stored.isWhole() ? stored : stored.container())
            : "uint8_t";
    return new Element(type, !stored.hasMachineSize(), result + " ", value, Optional.empty());
  }

  private StoredBits storedBits() {
    return Catalogue.bitsOf(owner, slot);
  }

  private static String typeOf(StoredBits stored) {
    return (stored.signed() ? "int" : "uint") + stored.machineBits() + "_t";
  }

  private static String load(StoredBits stored, String address) {
    return "%s(%s, %s)"
        .formatted(stored.isBigEndian() ? "slotwise_be" : "slotwise_le", address, stored.size());
  }

  private String unsigned(StoredBits stored) {
    return stored.isWhole() || slot.isPacked() ? bits(stored) : "(" + bits(stored) + ")";
  }

  private String bits(StoredBits stored) {
    return slot.isPacked()
        ? "slotwise_packed(at, element, %s, %s)"
            .formatted(stored.bits(), owner.orderOf(slot) == Endian.BIG_ENDIAN)
        : bits(stored, "at");
  }

  /** Returns an expression for the bits, unsigned, of the element at an address. */
  static String bits(StoredBits stored, String address) {
    return load(stored, address)
        + (stored.shift() == 0 ? "" : " >> " + stored.shift())
        + (stored.isWhole() ? "" : " & 0x%Xu".formatted(stored.ones()));
  }
}
