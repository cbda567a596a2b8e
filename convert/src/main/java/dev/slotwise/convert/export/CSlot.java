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

/**
 * A slot in C: its member, and a getter that reads the bytes itself, so that it is right on any
 * host.
 */
record CSlot(Layout owner, Slot slot, Function<QualifiedName, String> tags) {
  private static final List<String> HELPERS =
      List.of("le", "be", "signed", "float", "double", "until", "trimmed");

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
    String counts =
        slot.dimensions().stream()
            .map(each -> "[" + each.count() + "]")
            .collect(Collectors.joining());
    String bytes = element.byteArray() ? "[" + slot.elementSize() + "]" : "";
    return element.stored() + " " + name + counts + bytes;
  }

  String getter(String name) {
    Element element = element();
    Identifiers locals = CHeader.scope();
    List.of("self", "at", "length").forEach(locals::claim);
    HELPERS.forEach(helper -> locals.claim("slotwise_" + helper));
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
    parameters.append(element.length().isPresent() ? ", size_t *length" : "");
    String setLength = element.length().map(length -> "  *length = " + length + ";\n").orElse("");
    return """
        static inline %s%s(%s) {
          const uint8_t *at = %s;
        %s  return %s;
        }
        """
        .formatted(element.result(), name, parameters, address, setLength, element.value());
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
    String value = "slotwise_" + keyword + "(" + load(storedBits()) + ")";
    return new Element(keyword, false, keyword + " ", value, Optional.empty());
  }

  private Element text(TextType type) {
    boolean spaces = type.pad() == Pad.SPACE;
    byte[] unit = (spaces ? " " : "\0").getBytes(Charset.forName(type.charset()));
    String function = spaces ? "slotwise_trimmed" : "slotwise_until";
    String length =
        "%s(at, %s, %s, %s)"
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

  private static String load(StoredBits stored) {
    return "%s(at, %s)"
        .formatted(stored.isBigEndian() ? "slotwise_be" : "slotwise_le", stored.size());
  }

  private static String unsigned(StoredBits stored) {
    return stored.isWhole() ? load(stored) : "(" + bits(stored) + ")";
  }

  private static String bits(StoredBits stored) {
    return load(stored)
        + (stored.shift() == 0 ? "" : " >> " + stored.shift())
        + (stored.isWhole() ? "" : " & 0x%Xu".formatted(stored.ones()));
  }
}
