package dev.slotwise.convert.export;

import dev.slotwise.convert.doc.Javadoc;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A reference page: a table of offsets for each layout, and one of codes for each enum. */
final class MarkdownReference {
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]<>|&~$#]|^[-+=]|(?<=^\\d{1,9})[.)](?= |$)");

  private static final String PARTS =
      " A part lies outside the fixed head, and `at` counts from the start of the file, or of what it is `in`."
          + " A given is a value that the holder passes in.";

  private record Row(Span span, String name, String type, String meaning) {
    String render() {
      int at = span.offset();
      return "\n| %s | 0x%X | %s | %s | %s | %s |"
          .formatted(at, at, span.size(), name, type, meaning);
    }
  }

  private final Catalogue catalogue;
  private final Map<QualifiedName, String> anchors = new HashMap<>();
  private final Map<QualifiedName, Long> namedBits = new HashMap<>();
  private final List<String> blocks = new ArrayList<>();

  MarkdownReference(Catalogue catalogue) {
    this.catalogue = catalogue;
    // GitHub's rule for the anchor of a heading.
    Map<String, Integer> repeats = new HashMap<>();
    for (QualifiedName name : catalogue.typeNames()) {
      String slug =
          catalogue.titleOf(name).toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}_]", "");
      int earlier = repeats.merge(slug, 1, Integer::sum) - 1;
      anchors.put(name, earlier == 0 ? slug : slug + "-" + earlier);
    }
    for (Layout layout : catalogue.innermostFirst()) {
      namedBits.put(layout.name(), layout.regions().stream().mapToLong(this::namedIn).sum());
    }
  }

  String render() {
    for (Layout layout : catalogue.outermostFirst()) {
      boolean isRoot = blocks.isEmpty();
      heading(isRoot ? "# " : "## ", layout.name(), layout.doc());
      blocks.add(summary(layout));
      if (layout.size() > 0) {
        blocks.add(offsetTable(layout));
      }
      if (!layout.parts().isEmpty()) {
        blocks.add(partTable(layout));
      }
      if (!layout.givens().isEmpty()) {
        blocks.add(unstoredTable("Given", layout, layout.givens()));
      }
      if (!layout.derived().isEmpty()) {
        blocks.add(unstoredTable("Derived", layout, layout.derived()));
      }
      if (isRoot) {
        blocks.add(
            escape(catalogue.provenance())
                + " Offsets count from the start of their own layout, and bit 0 is the lowest."
                + " In an array the last index runs fastest. An overlay is a second reading of bytes that another row owns."
                + (catalogue.slots().anyMatch(Slot::isPart) ? PARTS : ""));
        index("Layouts", catalogue.outermostFirst().stream().skip(1).map(Layout::name));
        index("Enums", catalogue.enums().stream().map(Enumeration::name));
      }
    }
    Set<QualifiedName> flags =
        catalogue
            .slots()
            .filter(slot -> slot.kind() == Kind.FLAGS)
            .map(slot -> slot.enumeration().name())
            .collect(Collectors.toSet());
    for (Enumeration enumeration : catalogue.enums()) {
      heading("## ", enumeration.name(), enumeration.doc());
      boolean areFlags = flags.contains(enumeration.name());
      StringBuilder table =
          new StringBuilder(
              "| " + (areFlags ? "Mask" : "Code") + " | Name | Meaning |\n|---:|---|---|");
      for (Enumeration.Constant constant : enumeration.constants()) {
        String meaning = escape(Comments.line(constant.doc()));
        String codes = areFlags ? Phrases.hex(constant.firstCode()) : Comments.codes(constant);
        table.append(row(codes, code(constant.name()), meaning));
      }
      blocks.add(table.toString());
    }
    if (!catalogue.letters().isEmpty()) {
      blocks.add("## Letters");
      catalogue.letters().forEach(letters -> blocks.add(escape(letters)));
    }
    return String.join("\n\n", blocks) + "\n";
  }

  private long namedIn(Region region) {
    return region.match(
        group ->
            group.slots().stream().mapToLong(slot -> slot.count() * namedInElement(slot)).sum(),
        gap -> 0L,
        magic -> (long) magic.span().size() * Byte.SIZE);
  }

  private long namedInElement(Slot slot) {
    if (slot.nested().isPresent()) {
      return namedBits.getOrDefault(slot.layout().name(), 0L);
    }
    return slot.isBitField() ? slot.width().bits() : (long) slot.elementSize() * Byte.SIZE;
  }

  private void heading(String level, QualifiedName name, String doc) {
    blocks.add(level + title(name));
    for (Javadoc.Block block : Javadoc.blocks(doc)) {
      blocks.add(
          block.preformatted() ? fenced(block.text()) : escape(Comments.printable(block.text())));
    }
  }

  private static String fenced(String text) {
    String fence = "```";
    while (text.contains(fence)) {
      fence += "`";
    }
    return text.lines()
        .map(line -> Comments.printable(line.replace('\t', ' ')))
        .collect(Collectors.joining("\n", fence + "\n", "\n" + fence));
  }

  private void index(String label, Stream<QualifiedName> names) {
    String links =
        names
            .sorted(Comparator.comparing(catalogue::titleOf))
            .map(this::link)
            .collect(Collectors.joining(", "));
    if (!links.isEmpty()) {
      blocks.add(label + ": " + links + ".");
    }
  }

  private String summary(Layout layout) {
    String order =
        layout
            .order()
            .map(MarkdownReference::spelled)
            .or(
                () ->
                    layout
                        .bigEndianWhen()
                        .map(
                            test ->
                                "big-endian when " + code(test) + " and otherwise little-endian"))
            .map(words -> ", " + words)
            .orElse("");
    if (layout.size() == 0) {
      return "An empty head" + order + ".";
    }
    long named = namedBits.getOrDefault(layout.name(), 0L);
    // Rounded down, so that 100% means every bit.
    long permille = named * 1000 / Byte.SIZE / layout.size();
    long oddBits = named % Byte.SIZE;
    String amount =
        oddBits == 0
            ? Long.toString(named / Byte.SIZE)
            : Phrases.bytes(named / Byte.SIZE) + " and " + Phrases.counted(oddBits, "bit");
    return "%s%s. Named: %s (%s.%s%%)."
        .formatted(
            (layout.parts().isEmpty() ? "" : "A head of ") + Phrases.bytes(layout.size()),
            order,
            amount,
            permille / 10,
            permille % 10);
  }

  private String offsetTable(Layout layout) {
    List<Row> rows = new ArrayList<>();
    for (Region region : layout.regions()) {
      rows.addAll(
          region.match(
              group -> group.slots().stream().map(slot -> rowOf(layout, slot)).toList(),
              gap -> List.of(new Row(gap.span(), "", "gap", "")),
              magic -> List.of(new Row(magic.span(), "", "magic", bytesOf(magic)))));
    }
    layout.overlays().forEach(slot -> rows.add(rowOf(layout, slot)));
    rows.sort(Comparator.comparingInt(row -> row.span().offset()));
    return "| Offset | Hex | Size | Name | Type | Meaning |\n|---:|---:|---:|---|---|---|"
        + rows.stream().map(Row::render).collect(Collectors.joining());
  }

  private static String bytesOf(Magic magic) {
    return code(HexFormat.ofDelimiter(" ").formatHex(magic.toByteArray()));
  }

  private Row rowOf(Layout layout, Slot slot) {
    String name = code(slot.name() + Comments.dimensions(slot));
    return new Row(slot.span(), name, fullTypeOf(layout, slot), meaningOf(layout, slot));
  }

  private String fullTypeOf(Layout layout, Slot slot) {
    String wrapper = slot.valueRecord().map(r -> code(r.name().simpleName()) + ": ").orElse("");
    return (slot.isList() ? "list of " : "")
        + wrapper
        + typeOf(layout, slot)
        + (slot.overlay() ? ", overlay" : "");
  }

  private String partTable(Layout layout) {
    StringBuilder table =
        new StringBuilder(
            "| Part | Place | Length | When | Type | Meaning |\n|---|---|---|---|---|---|");
    for (Slot slot : layout.parts()) {
      PartWords words = new PartWords(layout, slot, MarkdownReference::inCell);
      String meaning = escape(Meanings.withoutCondition(Comments.line(slot.doc()), layout, slot));
      String when = slot.traits().when().map(MarkdownReference::inCell).orElse("");
      table.append(
          row(
              code(slot.name()),
              words.place(),
              words.length(),
              when,
              fullTypeOf(layout, slot),
              (meaning + " " + words.passing()).strip()));
    }
    return table.toString();
  }

  private String unstoredTable(String title, Layout layout, List<Slot> members) {
    StringBuilder table = new StringBuilder("| " + title + " | Type | Meaning |\n|---|---|---|");
    for (Slot slot : members) {
      String type =
          slot.linked()
              .map(LinkedType::name)
              .or(() -> slot.constants().map(Enumeration::name))
              .map(this::link)
              .orElseGet(
                  () -> slot.kind() == Kind.BOOLEAN ? "boolean" : "s" + slot.primitive().bits());
      table.append(row(code(slot.name()), type, meaningOf(layout, slot)));
    }
    return table.toString();
  }

  private static String meaningOf(Layout layout, Slot slot) {
    return escape(Meanings.after(Comments.line(slot.doc()), layout, slot));
  }

  private static String row(String... cells) {
    return "\n| " + String.join(" | ", cells) + " |";
  }

  private String title(QualifiedName name) {
    return escape(Escapes.printable(catalogue.titleOf(name)));
  }

  private String link(QualifiedName name) {
    return "[" + title(name) + "](#" + anchors.get(name) + ")";
  }

  /** Text in an expression may hold backticks, so the span gets more of them. */
  private static String code(String text) {
    String ticks = "`";
    while (text.contains(ticks)) {
      ticks += "`";
    }
    return ticks + Comments.printable(text.strip()) + ticks;
  }

  /** A bar ends a cell even within a span of code. */
  private static String inCell(String expression) {
    return code(expression).replace("|", "\\|");
  }

  private static String escape(String text) {
    return MARKUP.matcher(text).replaceAll("\\\\$0");
  }

  private String typeOf(Layout owner, Slot slot) {
    return switch (slot.kind()) {
      case INTEGER -> storedNumber(owner, slot);
      case SCALED -> storedNumber(owner, slot) + ", scaled";
      case TIME, DOS_TIME -> storedNumber(owner, slot) + ", time";
      case FLAGS -> "set of " + link(slot.enumeration().name()) + placeOf(owner, slot);
      case FLOAT -> "f" + slot.width().bits() + placeOf(owner, slot);
      case BOOLEAN -> "boolean" + placeOf(owner, slot);
      case ENUM ->
          link(slot.enumeration().name())
              + (slot.width().signed() ? ", signed" : "")
              + placeOf(owner, slot);
      case TEXT ->
          escape(Escapes.printable(slot.text().charset())) + " text, " + paddingOf(slot.text());
      case UUID -> "UUID";
      case BYTES -> "bytes";
      case LAYOUT -> link(slot.layout().name());
    };
  }

  private static String spelled(Endian order) {
    return order == Endian.BIG_ENDIAN ? "big-endian" : "little-endian";
  }

  private static String storedNumber(Layout owner, Slot slot) {
    return slot.isNumberInText()
        ? "digits"
        : (slot.width().signed() ? "s" : "u") + slot.width().bits() + placeOf(owner, slot);
  }

  private static String paddingOf(TextType text) {
    if (text.padding().length == 0) {
      return "unpadded";
    }
    String end = text.padding()[0] == 0 ? "NUL" : Phrases.hex(text.padding()[0] & 0xFF);
    return switch (text.pad()) {
      case NUL -> end + "-padded";
      case SPACE -> "space-padded";
      case TERMINATED -> end + "-terminated";
    };
  }

  private static String placeOf(Layout owner, Slot slot) {
    if (slot.isPacked()) {
      return ", packed";
    }
    StoredBits stored = owner.bitsOf(slot);
    String bits =
        stored.bits() == 1
            ? ", bit " + stored.shift()
            : ", bits " + stored.shift() + ".." + (stored.shift() + stored.bits() - 1);
    boolean ownOrder =
        stored.size() > 1
            && !Catalogue.orderVaries(owner, slot)
            && !owner.order().equals(Optional.of(stored.order()));
    return (stored.isWhole() ? "" : bits) + (ownOrder ? ", " + spelled(stored.order()) : "");
  }
}
