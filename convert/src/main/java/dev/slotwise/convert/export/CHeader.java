package dev.slotwise.convert.export;

import static java.util.Objects.requireNonNull;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.text.Escapes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A header for C11 and C++11: the enums, then each layout's struct and getters. */
final class CHeader {
  private static final String PRELUDE =
      """
      #include <assert.h>
      #include <stdbool.h>
      #include <stddef.h>
      #include <stdint.h>
      #include <string.h>

      #ifndef SLOTWISE_HELPERS
      #define SLOTWISE_HELPERS
      #define SLOTWISE_ASSERT_MEMBER(tag, member, offset, size) \\
        static_assert(offsetof(struct tag, member) == (offset), #tag "." #member " has moved"); \\
        static_assert(sizeof(((struct tag *)0)->member) == (size), #tag "." #member " is resized")

      static inline uint64_t slotwise_le(const uint8_t *at, size_t size) {
        uint64_t value = 0;
        while (size > 0) value = value << 8 | at[--size];
        return value;
      }

      static inline uint64_t slotwise_be(const uint8_t *at, size_t size) {
        uint64_t value = 0;
        for (; size > 0; size--) value = value << 8 | *at++;
        return value;
      }

      static inline int64_t slotwise_signed(uint64_t value, int bits) {
        uint64_t sign = (uint64_t)1 << (bits - 1);
        return value & sign ? -(int64_t)(~value & (sign - 1)) - 1 : (int64_t)value;
      }

      static inline float slotwise_float(uint64_t stored) {
        uint32_t bits = (uint32_t)stored;
        float value;
        memcpy(&value, &bits, sizeof value);
        return value;
      }

      static inline double slotwise_double(uint64_t bits) {
        double value;
        memcpy(&value, &bits, sizeof value);
        return value;
      }

      static inline size_t slotwise_until(const uint8_t *at, size_t size, const char *end, size_t unit) {
        size_t length = 0;
        while (length < size && memcmp(at + length, end, unit) != 0) length += unit;
        return length;
      }

      static inline size_t slotwise_trimmed(const uint8_t *at, size_t size, const char *pad, size_t unit) {
        while (size > 0 && memcmp(at + size - unit, pad, unit) == 0) size -= unit;
        return size;
      }
      #endif
      """;

  private final Catalogue catalogue;
  private final Identifiers globals = fileScope();
  private final Map<QualifiedName, String> tags;
  private final Map<QualifiedName, String> magicChecks = new HashMap<>();
  private final StringBuilder out = new StringBuilder();

  CHeader(Catalogue catalogue) {
    this.catalogue = catalogue;
    Identifiers tagScope = fileScope();
    tags = catalogue.nameTypes(title -> tagScope.claim(Identifiers.snake(title)));
  }

  static Identifiers scope() {
    return new Identifiers(Keywords.OF_C, "_", UnaryOperator.identity());
  }

  private static Identifiers fileScope() {
    return new Identifiers(Keywords.OF_C_FILE_SCOPE, "_", UnaryOperator.identity());
  }

  /** Returns a string literal of any bytes. An octal escape, unlike a hex one, ends by itself. */
  static String literal(byte[] bytes) {
    StringBuilder text = new StringBuilder("\"");
    for (byte b : bytes) {
      boolean plain = b >= ' ' && b <= '~' && "\"\\?".indexOf(b) < 0;
      text.append(plain ? Character.toString(b) : "\\%03o".formatted(b & 0xFF));
    }
    return text.append('"').toString();
  }

  String render() {
    String stem = Identifiers.snake(catalogue.root().name().toString());
    String guard = globals.claim("SLOTWISE_" + stem.toUpperCase(Locale.ROOT) + "_H");
    globals.claim("SLOTWISE_HELPERS");
    globals.claim("SLOTWISE_ASSERT_MEMBER");
    line(
        Comments.comment(
            catalogue.provenance()
                + " Members hold the file's bytes as they lie; the getters give their values"
                + " on a host of either byte order, and do not check an index."));
    line("#ifndef " + guard + "\n#define " + guard + "\n\n" + PRELUDE);
    if (catalogue
        .slots()
        .anyMatch(slot -> slot.isPacked() || slot.traits().encoding().isPresent())) {
      globals.claim("SLOTWISE_DECODERS");
      line(CValue.HELPERS);
    }
    catalogue.letters().forEach(letters -> line(Comments.comment(letters) + "\n"));
    catalogue.enums().forEach(type -> line(CEnum.render(type, tagOf(type.name()), globals)));
    for (Layout layout : catalogue.innermostFirst()) {
      if (layout.size() == 0) {
        line(Comments.comment(layout.name().toString(), layout.doc()));
        line("/* Its head is empty, and C has no struct of no bytes. */\n" + listing(layout));
        continue;
      }
      Identifiers members = scope();
      Map<String, String> slotNames = members.claimSlots(layout);
      struct(layout, members, slotNames);
      CFunctions functions =
          new CFunctions(layout, catalogue.titleOf(layout.name()), this::tagOf, globals);
      Stream.concat(layout.slots().stream(), layout.derived().stream())
          .forEach(slot -> functions.of(slot).forEach(this::line));
      if (layout.holdsMagic()) {
        magicCheck(layout);
      }
    }
    return out + "#endif\n";
  }

  private void struct(Layout layout, Identifiers members, Map<String, String> slotNames) {
    String tag = tagOf(layout.name());
    List<String> assertions = new ArrayList<>();
    line(Comments.comment(layout.name().toString(), layout.doc()));
    out.append(listing(layout));
    line("#pragma pack(push, 1)\nstruct " + tag + " {");
    for (Region region : layout.regions()) {
      Span span = region.span();
      String name =
          region.match(
              group -> member(layout, group, members, slotNames),
              gap -> rawMember(members.claim("gap_" + span.offset()), span),
              magic -> rawMember(members.claim("magic_" + span.offset()), span));
      assertions.add(
          "SLOTWISE_ASSERT_MEMBER(%s, %s, %s, %s);"
              .formatted(tag, name, span.offset(), span.size()));
    }
    line("};\n#pragma pack(pop)");
    line(
        "static_assert(sizeof(struct %s) == %s, \"%s is resized\");"
            .formatted(tag, layout.size(), tag));
    line(String.join("\n", assertions) + "\n");
  }

  /** Returns a comment on each thing that a layout has beyond its head. */
  private static String listing(Layout layout) {
    List<String> lines = new ArrayList<>();
    layout
        .bigEndianWhen()
        .ifPresent(
            test ->
                lines.add(
                    "Big-endian when "
                        + test
                        + ", and otherwise little-endian. A getter that depends on that takes it as big_endian."));
    for (Slot part : layout.parts()) {
      PartWords words = new PartWords(layout, part, UnaryOperator.identity());
      String held =
          part.kind() == Kind.LAYOUT ? " Holds " + part.layout().name().localName() + "." : "";
      lines.add(
          "Part %s: %s; %s.%s %s"
              .formatted(
                  part.name(),
                  words.place(),
                  words.length(),
                  held,
                  (words.passing() + " " + Comments.ofFlat(layout, part)).strip()));
    }
    layout
        .givens()
        .forEach(
            given -> lines.add("Given " + given.name() + ". " + Comments.ofFlat(layout, given)));
    return lines.stream()
        .map(text -> Comments.comment(Comments.printable(text)) + "\n")
        .collect(Collectors.joining());
  }

  /** Declares the member for a slot, or for the bit fields that share one, and returns its name. */
  private String member(
      Layout layout, SlotGroup group, Identifiers members, Map<String, String> slotNames) {
    boolean isTangled = Catalogue.isTangled(layout, group);
    boolean isShared = isTangled || group.holdsBitFields();
    String name =
        isShared
            ? members.claim("bits_" + group.span().offset())
            : requireNonNull(slotNames.get(group.first().name()));
    String holds =
        group.slots().stream()
            .map(slot -> Escapes.printable(slot.name()))
            .collect(Collectors.joining(", ", " /* ", " */"));
    String declaration =
        isTangled
            ? "uint8_t " + name + "[" + group.span().size() + "]"
            : new CSlot(layout, Catalogue.storedForm(group.first()), this::tagOf).member(name);
    line("  " + declaration + ";" + (isShared ? holds : ""));
    return name;
  }

  private String rawMember(String name, Span span) {
    line("  uint8_t " + name + "[" + span.size() + "];");
    return name;
  }

  private void magicCheck(Layout layout) {
    String name = globals.claim(stemOf(layout) + "_has_magic");
    magicChecks.put(layout.name(), name);
    line("/* Whether the fixed bytes are right, nested ones too. */");
    line("static inline bool " + name + "(const struct " + tagOf(layout.name()) + " *self) {");
    line("  const uint8_t *at = (const uint8_t *)self;");
    for (Magic magic : layout.magic()) {
      line(
          "  if (memcmp(at + %s, %s, %s) != 0) return false;"
              .formatted(magic.offset(), literal(magic.toByteArray()), magic.bytes().size()));
    }
    for (Slot slot : layout.slots()) {
      if (slot.holdsMagic()) {
        QualifiedName nested = slot.layout().name();
        line(
            "  for (size_t i = %s; i < %s; i += %s) {"
                .formatted(slot.span().offset(), slot.span().end(), slot.elementSize()));
        line(
            "    if (!%s((const struct %s *)(at + i))) return false;\n  }"
                .formatted(magicChecks.get(nested), tagOf(nested)));
      }
    }
    line("  return true;\n}\n");
  }

  private String stemOf(Layout layout) {
    return Identifiers.snake(tagOf(layout.name()));
  }

  private String tagOf(QualifiedName name) {
    return requireNonNull(tags.get(name));
  }

  private void line(String text) {
    out.append(text).append('\n');
  }
}
