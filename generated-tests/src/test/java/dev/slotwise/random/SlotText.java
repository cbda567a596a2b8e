package dev.slotwise.random;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes what follows {@code @Slot} in a slot's declaration. */
public record SlotText(DrawnLayout layout, Claim.Slot slot) {
  /** Returns a string literal, in ASCII. */
  public static String quoted(String text) {
    return text.chars()
        .mapToObj(
            c ->
                c == '"' || c == '\\'
                    ? "\\" + (char) c
                    : c < ' '
                        ? "\\%03o".formatted(c)
                        : c > '~' ? "\\u%04x".formatted(c) : Character.toString(c))
        .collect(Collectors.joining("", "\"", "\""));
  }

  String declaration() {
    String parameters =
        IntStream.range(0, slot.counts().size())
            .mapToObj(i -> "int i" + i)
            .collect(Collectors.joining(", "));
    return annotationsOf(slot)
        + expressions()
        + typeOf(slot)
        + " "
        + slot.name()
        + "("
        + parameters
        + ");";
  }

  /** Returns the annotations that say how a value is stored, and what it means. */
  public static String annotationsOf(Claim.Slot slot) {
    return storage(slot) + meaning(slot);
  }

  private static String storage(Claim.Slot slot) {
    Cell cell = slot.encoding().cell();
    Coding coding = slot.encoding().coding();
    String counts = slot.counts().stream().map(String::valueOf).collect(Collectors.joining(", "));
    return (counts.isEmpty() ? "" : "@Count({" + counts + "}) ")
        + (cell.packed()
            ? "@Packed(" + cell.width() + ") "
            : cell.mask().map(SlotText::bits).orElse(""))
        + (coding == Coding.PLAIN ? "" : "@Encoded(Encoding." + coding + ") ")
        + slot.spelling().sign().annotation
        + (slot.overlay() ? "@Overlay " : "");
  }

  /** The mask's own numbers choose its form, so that both forms occur and share slots. */
  private static String bits(Cell.Mask mask) {
    return (mask.shift() + mask.width()) % 3 == 0
        ? "@Bits(from = " + mask.shift() + ", count = " + mask.width() + ") "
        : "@Bits(0x" + mask.bits().toString(16) + "L) ";
  }

  private static String meaning(Claim.Slot slot) {
    Limits limits = slot.encoding().limits();
    String bounds =
        Stream.concat(
                limits.min().map(min -> "min = " + min + "d").stream(),
                limits.max().map(max -> "max = " + max + "d").stream())
            .collect(Collectors.joining(", "));
    return annotationOf(slot.encoding().kind())
        + (bounds.isEmpty() ? "" : "@Range(" + bounds + ") ")
        + (slot.spelling().hex() ? "@Hex " : "");
  }

  private static String annotationOf(Kind kind) {
    if (kind instanceof Kind.Text text) {
      String script =
          text.script() instanceof Script.Alphabet alphabet
              ? "alphabet = " + alphabet.name() + ".class"
              : "charset = " + quoted(((Script.Standard) text.script()).charset().name());
      String pad = text.padding() == Kind.Padding.NUL ? "" : ", pad = Pad." + text.padding();
      return "@Text(" + script + pad + ") ";
    }
    if (kind instanceof Kind.Scaled scaled) {
      return "@Scale(factor = %sd, plus = %sd, unit = %s) "
          .formatted(scaled.factor(), scaled.plus(), quoted(scaled.unit()));
    }
    if (kind instanceof Kind.Time time) {
      String epoch = time.epoch().toString().replace("T00:00:00Z", "");
      return "@Time(epoch = \"%s\", tick = \"%s\") ".formatted(epoch, time.tick());
    }
    return "";
  }

  private String expressions() {
    return slot.when().map(when -> "@When(" + quoted(when.text()) + ") ").orElse("")
        + layout.checksums().stream()
            .filter(checksum -> checksum.slot().name().equals(slot.name()))
            .map(
                checksum ->
                    "@Checksum(value = %s%s) "
                        .formatted(
                            quoted(checksum.value().text()),
                            checksum
                                .when()
                                .map(when -> ", when = " + quoted(when.text()))
                                .orElse("")))
            .collect(Collectors.joining());
  }

  /** Returns the type that the getter of one value has. */
  public static String typeOf(Claim.Slot slot) {
    String plain = slot.spelling().valueRecord().orElse(slot.encoding().kind().javaType());
    return switch (slot.spelling().wrapper()) {
      case NONE -> plain;
      case PRIMITIVE_OPTIONAL -> View.prefixed("Optional", plain);
      case OPTIONAL ->
          "Optional<" + (slot.nested().isPresent() ? "? extends " : "") + boxed(plain) + ">";
    };
  }

  /** Returns a type as a type argument names it. */
  public static String boxed(String type) {
    return switch (type) {
      case "int" -> "Integer";
      case "byte[]" -> type;
      default -> View.prefixed("", type);
    };
  }
}
