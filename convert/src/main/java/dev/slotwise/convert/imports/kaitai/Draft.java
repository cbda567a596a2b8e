package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Translator.Moment;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.PartBuilder;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.rules.Site;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The members of one layout so far, each with the field that it comes from. */
final class Draft {
  /** Leaves room for the helpers that a layout gets last. */
  private static final int SPARE = 2;

  private record Entry(SlotBuilder member, Optional<Field> origin) {}

  final Conversion conversion;
  final KsyType type;

  private final List<Entry> entries = new ArrayList<>();
  private final Map<Integer, List<Integer>> magic = new LinkedHashMap<>();

  private final List<String> notes = new ArrayList<>();
  private Optional<String> endOfTail = Optional.empty();
  private int headSize;
  private int parts;
  private boolean isFull;

  Draft(Conversion conversion, KsyType type) {
    this.conversion = conversion;
    this.type = type;
  }

  int headSize() {
    return headSize;
  }

  boolean hasTail() {
    return endOfTail.isPresent();
  }

  /** Adds bytes to the head, and returns their offset. Those that get no slot are a gap. */
  int grow(int bytes) {
    headSize += bytes;
    return headSize - bytes;
  }

  /** Places a part after the last one of the tail. */
  PartBuilder inTail(String name, PartBuilder place) {
    endOfTail.ifPresent(place::after);
    endOfTail = Optional.of(name);
    return place;
  }

  void addMagic(List<Integer> bytes) {
    magic.put(grow(bytes.size()), bytes);
  }

  /** Adds a paragraph of plain text to the layout's Javadoc. */
  void note(String text) {
    notes.add(text);
  }

  void add(Field origin, SlotBuilder member) {
    entries.add(new Entry(member, Optional.of(origin)));
    parts += slotOf(member).isPart() ? 1 : 0;
    if (parts > Limits.PARTS - SPARE || entries.size() > Limits.SLOTS - SPARE) {
      String fault =
          "is past the limit of %s parts or %s members in a layout"
              .formatted(Limits.PARTS, Limits.SLOTS);
      Obstacle obstacle =
          isFull ? Obstacle.consequence(origin.line, fault) : origin.obstacle(fault);
      isFull = true;
      throw obstacle;
    }
  }

  void addHelper(SlotBuilder member) {
    entries.add(new Entry(member, Optional.empty()));
  }

  Optional<Field> fieldAt(Site site) {
    return site.member().isPresent() && site.type().equals(conversion.naming.of(type))
        ? entries.get(site.member().getAsInt()).origin
        : Optional.empty();
  }

  Translator translator(Formula formula, Moment moment) {
    return new Translator(conversion, type, formula.line(), moment);
  }

  /** Returns the name of a member that goes with another. */
  String helper(String member, String suffix) {
    return conversion.naming.helper(type, member, suffix);
  }

  boolean has(Needs.OfType need) {
    return conversion.needs.has(type, need);
  }

  Layout toLayout(Optional<String> bigEndianWhen) {
    LayoutBuilder layout = Layout.builder(conversion.naming.of(type), headSize).at(type.line);
    bigEndianWhen.ifPresent(layout::bigEndianWhen);
    if (entries.stream().anyMatch(entry -> slotOf(entry.member).takesLayoutOrder())) {
      type.order().ifPresent(layout::order);
    }
    magic.forEach((offset, bytes) -> layout.magic(offset, ByteLists.toArray(bytes)));

    entries.forEach(
        entry ->
            layout.at(entry.origin.map(field -> field.line).orElse(type.line)).slot(entry.member));
    layout.build().unnamed().forEach(gap -> layout.gap(gap.offset(), gap.size()));
    return layout
        .doc(conversion.naming.nameOf(type).doc(type.doc + "\n\n" + String.join("\n\n", notes)))
        .build();
  }

  private Slot slotOf(SlotBuilder member) {
    return member.build(new Position(conversion.naming.of(type), 0));
  }
}
