package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.SourceLine;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Phrases;
import java.nio.charset.Charset;
import java.util.Optional;

/**
 * How a run of bytes or text ends, and whether text of ours gives what Kaitai gives.
 *
 * @param charset that of text
 * @param pad the padding with which our text is exactly Kaitai's. Without it, text is kept as
 *     bytes, since ours would end at a NUL that Kaitai keeps.
 * @param before the byte to search for, unless the text ends by itself
 */
record Run(Optional<Charset> charset, Optional<Pad> pad, Optional<Integer> before) {
  static Run of(Field field, Data data) {
    Optional<Charset> charset =
        data instanceof Data.Text ? Optional.of(charsetOf(field)) : Optional.empty();
    boolean isNarrow = charset.map(Run::isNarrow).orElse(true);
    Optional<Integer> stated = field.node.get("terminator").map(Yaml::oneByte);
    boolean isStrz = data instanceof Data.Text text && text.endsWithNul();
    Optional<Integer> end = isStrz ? stated.or(() -> Optional.of(0)) : stated;
    boolean endsWithNul =
        charset.isPresent() && end.equals(Optional.of(0)) && (isNarrow || stated.isEmpty());
    Optional<Pad> nul = endsWithNul ? Optional.of(Pad.NUL) : Optional.empty();
    if (end.isPresent() && field.flag("include", false)) {
      throw field.obstacleAt("include", "includes its terminator");
    }
    if (field.isSized()) {
      return new Run(
              charset,
              nul.or(() -> padOf(field, charset, end)),
              endsWithNul ? Optional.empty() : end)
          .requirePadding(field, end);
    }
    if (end.isEmpty()) {
      throw field.obstacle("has no size and no terminator");
    }
    boolean endsItself =
        endsWithNul && field.flag("consume", true) && field.flag("eos-error", true);
    if (endsWithNul && !endsItself && !isNarrow) {
      throw field.obstacle("has consume or eos-error with a terminator of several bytes");
    }
    return new Run(charset, nul, endsItself ? Optional.empty() : end);
  }

  static Charset charsetNamed(String name, SourceLine line) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw new Obstacle(line, "has the encoding " + Phrases.quoted(name) + ", which Java lacks");
    }
  }

  /** Returns the same bytes as text in a charset. */
  Run decodedAs(Charset other) {
    return new Run(Optional.of(other), Optional.empty(), before);
  }

  boolean isText() {
    return pad.isPresent();
  }

  /** Returns whether it is text that is kept as bytes. */
  boolean hidesText() {
    return charset.isPresent() && pad.isEmpty();
  }

  /** Returns whether its length is that of its bytes. */
  boolean hasByteToCharacter() {
    return charset
        .map(known -> known.canEncode() && known.newEncoder().maxBytesPerChar() == 1)
        .orElse(true);
  }

  ValueType textType() {
    return new TextType(charset.orElseThrow().name(), pad.orElse(Pad.NUL));
  }

  ValueType type(boolean isInHead) {
    return isText() ? textType() : isInHead ? new BytesType() : new BufferType();
  }

  private Run requirePadding(Field field, Optional<Integer> end) {
    Optional<Integer> filler = field.node.get("pad-right").map(Yaml::oneByte);
    if (filler.isPresent()
        && !field.isPadded()
        && !filler.equals(end)
        && !pad.equals(Optional.of(Pad.SPACE))) {
      throw field.obstacleAt("pad-right", "drops padding in a way that text cannot");
    }
    return this;
  }

  private static Optional<Pad> padOf(
      Field field, Optional<Charset> charset, Optional<Integer> end) {
    Optional<Integer> filler = field.node.get("pad-right").map(Yaml::oneByte);
    return charset
        .filter(Charset::canEncode)
        .filter(
            known ->
                end.isEmpty() && ByteLists.of(" ".getBytes(known)).equals(filler.stream().toList()))
        .map(known -> Pad.SPACE);
  }

  private static boolean isNarrow(Charset charset) {
    return !charset.canEncode() || "\0".getBytes(charset).length == 1;
  }

  private static Charset charsetOf(Field field) {
    Yaml name =
        field
            .node
            .get("encoding")
            .or(() -> field.owner.meta("encoding"))
            .orElseThrow(() -> field.obstacle("is text without an encoding"));
    return charsetNamed(name.text(), name.line());
  }
}
