package dev.slotwise.convert.export;

import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A slot in C: its member, and a getter that goes by the bytes alone. */
record CSlot(Layout owner, Slot slot, Function<QualifiedName, String> tags) {
  private static final List<String> NAMES_IN_GETTERS =
      List.of(
          "self",
          "at",
          "length",
          "slotwise_le",
          "slotwise_be",
          "slotwise_signed",
          "slotwise_float",
          "slotwise_double",
          "slotwise_until",
          "slotwise_trimmed");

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
    Element element = element();
    return element.stored()
        + " "
        + name
        + slot.dimensions().stream()
            .map(dimension -> "[" + dimension.count() + "]")
            .collect(Collectors.joining())
        + (element.byteArray() ? "[" + slot.elementSize() + "]" : "");
  }

  String getter(String name) {
    Element element = element();
    Identifiers locals = CHeader.scope();
    NAMES_IN_GETTERS.forEach(locals::claim);
    StringBuilder parameters =
        new StringBuilder("const struct " + tags.apply(owner.name()) + " *self");
    StringBuilder address = new StringBuilder("(const uint8_t *)self + " + slot.span().offset());
    int stride = slot.span().size();
    for (Dimension dimension : slot.dimensions()) {
      String index = locals.claim(Identifiers.snake(dimension.name()));
      stride /= dimension.count();
      parameters.append(", size_t ").append(index);
      address.append(" + ").append(index).append(stride == 1 ? "" : " * " + stride);
    }
    return "static inline "
        + element.result()
        + name
        + "("
        + parameters
        + (element.length().isPresent() ? ", size_t *length" : "")
        + ") {\n"
        + "  const uint8_t *at = "
        + address
        + ";\n"
        + element.length().map(length -> "  *length = " + length + ";\n").orElse("")
        + "  return "
        + element.value()
        + ";\n}\n";
  }

  private Element element() {
    return switch (slot.kind()) {
      case INTEGER, ENUM -> number();
      case FLOAT -> floating(slot.primitive().keyword());
      case BOOLEAN ->
          numberElement(
              "bool",
              (storedBits().isWhole() ? load(storedBits()) : "(" + bits(storedBits()) + ")")
                  + " != 0");
      case TEXT -> text(slot.text());
      case BYTES -> new Element("uint8_t", true, "const uint8_t *", "at", Optional.empty());
      case LAYOUT -> nested("struct " + tags.apply(slot.layout().name()));
    };
  }

  private static Element nested(String struct) {
    return new Element(
        struct, false, "const " + struct + " *", "(const " + struct + " *)at", Optional.empty());
  }

  private Element floating(String keyword) {
    return new Element(
        keyword,
        false,
        keyword + " ",
        "slotwise_" + keyword + "(" + load(storedBits()) + ")",
        Optional.empty());
  }

  private Element text(TextType type) {
    boolean spaces = type.pad() == Pad.SPACE;
    byte[] unit = (spaces ? " " : "\0").getBytes(Charset.forName(type.charset()));
    String length =
        (spaces ? "slotwise_trimmed" : "slotwise_until")
            + "(at, "
            + slot.elementSize()
            + ", "
            + CHeader.literal(unit)
            + ", "
            + unit.length
            + ")";
    return new Element("char", true, "const char *", "(const char *)at", Optional.of(length));
  }

  private Element number() {
    StoredBits storedBits = storedBits();
    String value =
        storedBits.signed()
            ? "slotwise_signed(" + bits(storedBits) + ", " + storedBits.bits() + ")"
            : storedBits.isWhole() ? load(storedBits) : "(" + bits(storedBits) + ")";
    return numberElement(typeOf(storedBits), "(" + typeOf(storedBits) + ")" + value);
  }

  private Element numberElement(String result, String value) {
    StoredBits storedBits = storedBits();
    String stored =
        storedBits.hasMachineSize()
            ? typeOf(storedBits.isWhole() ? storedBits : storedBits.container())
            : "uint8_t";
    return new Element(stored, !storedBits.hasMachineSize(), result + " ", value, Optional.empty());
  }

  private StoredBits storedBits() {
    return Catalogue.bitsOf(owner, slot);
  }

  private static String typeOf(StoredBits storedBits) {
    return (storedBits.signed() ? "int" : "uint") + storedBits.machineBits() + "_t";
  }

  private static String load(StoredBits storedBits) {
    return (storedBits.isBigEndian() ? "slotwise_be" : "slotwise_le")
        + "(at, "
        + storedBits.size()
        + ")";
  }

  private static String bits(StoredBits storedBits) {
    return load(storedBits)
        + (storedBits.shift() == 0 ? "" : " >> " + storedBits.shift())
        + (storedBits.isWhole() ? "" : " & 0x%Xu".formatted(storedBits.ones()));
  }
}
