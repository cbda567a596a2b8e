package dev.slotwise.inspect.find;

import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Text in a charset, padded with NULs or with spaces. */
final class TextReading implements Reading {
  /** The likeliest first. Of those that give the same bytes, only the first is tried. */
  private static final List<String> CHARSETS =
      List.of(
          "US-ASCII",
          "UTF-8",
          "UTF-16LE",
          "UTF-16BE",
          "windows-1252",
          "ISO-8859-1",
          "IBM437",
          "IBM850",
          "windows-1250",
          "windows-1251",
          "x-MacRoman",
          "IBM037",
          "UTF-32LE",
          "UTF-32BE");

  /** Text that no padding follows, or that a letter precedes, may be part of a longer one. */
  static final double OPEN_END = 2;

  private final ValueType.TextType type;
  private final List<byte[]> texts;
  private final byte[] padding;
  private final int longest;
  private final int lead;
  private final Weight weight;

  /** The key's place within the text. It passes over zeros, so that both UTF-16s meet there. */
  private final int keyIndex;

  private TextReading(ValueType.TextType type, List<byte[]> texts, Wanted wanted, double cost) {
    this.type = type;
    this.texts = texts;
    this.padding = type.padding();
    this.longest = texts.stream().mapToInt(text -> text.length).max().orElseThrow();
    this.lead = wanted.lead();
    this.weight = new Weight(wanted.background().surpriseOf(texts), cost, 0);
    byte[] text = texts.get(lead);
    this.keyIndex = IntStream.range(0, text.length).filter(i -> text[i] != 0).findFirst().orElse(0);
  }

  static List<TextReading> inUsualCharsets(Wanted wanted, double cost) {
    List<TextReading> readings = new ArrayList<>();
    Set<List<ByteBuffer>> seen = new HashSet<>();
    for (String name : CHARSETS.stream().filter(Charset::isSupported).toList()) {
      Charset charset = Charset.forName(name);
      List<byte[]> texts = wanted.typed().stream().map(text -> text.getBytes(charset)).toList();
      if (wanted.typed().stream().allMatch(charset.newEncoder()::canEncode)
          && seen.add(texts.stream().map(ByteBuffer::wrap).toList())) {
        double rarity = cost + (name.startsWith("UTF-32") ? 0 : 0.125) * seen.size();
        for (Pad pad : List.of(Pad.NUL, Pad.SPACE)) {
          // Such padding would swallow the end of the value.
          Predicate<String> isCut =
              text -> pad == Pad.NUL ? text.contains("\0") : text.endsWith(" ");
          if (wanted.typed().stream().noneMatch(isCut)) {
            readings.add(new TextReading(new ValueType.TextType(name, pad), texts, wanted, rarity));
          }
        }
      }
    }
    return readings;
  }

  @Override
  public boolean allowsKey(int unsignedByte) {
    return unsignedByte == Byte.toUnsignedInt(texts.get(lead)[keyIndex]);
  }

  @Override
  public Weight bestWeight() {
    return weight;
  }

  @Override
  public boolean holds(Window window, int key) {
    int start = key - keyIndex;
    boolean holds = window.has(start, longest);
    for (int file = 0; holds && file < texts.size(); file++) {
      holds = fileHolds(window, file, start);
    }
    return holds;
  }

  @Override
  public void fit(Window window, int key, Consumer<Fit> fits) {
    int start = key - keyIndex;
    List<Integer> sizes = TextSizes.of(longest, padding.length, at -> isPadding(window, start, at));
    boolean isPadded = sizes.get(0) > longest || texts.stream().anyMatch(t -> t.length < longest);
    if (!isPadded && type.pad() == Pad.SPACE) {
      return;
    }
    long offset = window.offsetOf(start);
    boolean followsLetter =
        padding.length == 1
            && window.all(start - 1, before -> before < 0x80 && Character.isLetter(before));
    // A single space more often stands between two words than at the end of a field.
    boolean isEnded =
        isPadded && (type.pad() == Pad.NUL || sizes.get(0) != longest + padding.length);
    double cost =
        (isEnded ? 0 : OPEN_END)
            + (followsLetter ? OPEN_END : 0)
            + (offset % padding.length == 0 ? 0 : 1);
    for (int size : sizes) {
      Slot slot = Slots.build(Slots.of(size, type));
      String spaces = type.pad() == Pad.SPACE ? ", padded with spaces" : "";
      String words = "text " + Slots.shapeOf(slot) + " in " + type.charset() + spaces;
      fits.accept(
          new Fit(
              offset,
              slot,
              words,
              weight.plusEncodingCost(cost).plusShapeCost(sizes.indexOf(size) / 2.0)));
    }
  }

  /** Anything may follow a NUL, but spaces must go on to the end. */
  private boolean fileHolds(Window window, int file, int start) {
    byte[] text = texts.get(file);
    int end = type.pad() == Pad.SPACE ? longest : Math.min(longest, text.length + padding.length);
    boolean holds = window.holds(file, start, text);
    for (int at = text.length; holds && at < end; at += padding.length) {
      holds = window.holds(file, start + at, padding);
    }
    return holds;
  }

  /** After its NUL, a shorter text may be followed by what is left of an older one. */
  private boolean isPadding(Window window, int start, int at) {
    for (int file = 0; file < texts.size(); file++) {
      boolean isFree = type.pad() == Pad.NUL && at == longest && texts.get(file).length < longest;
      if (!isFree && !window.holds(file, start + at, padding)) {
        return false;
      }
    }
    return true;
  }
}
