package dev.slotwise.convert.export;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A pattern for the ImHex editor: a struct for each layout, and the root placed at offset 0. */
final class ImHexPattern {
  private static final String FUNCTIONS =
      """
      import std.core;
      import std.mem;

      fn number_at(u128 at, u8 size, bool big) {
          return s128(std::mem::read_unsigned(at, size, big ? std::mem::Endian::Big : std::mem::Endian::Little));
      };

      fn bytes_at(u128 at, u128 size) {
          return std::mem::read_string(at, size);
      };

      /* The units of a text, with the one that ends it. */
      fn ended_at(u128 at, u128 unit, str end) {
          u128 count = 0;
          while (bytes_at(at + count * unit, unit) != end) count += 1;
          return count + 1;
      };

      /* The number in digits of so many bits each. */
      fn digits_of(s128 stored, s128 bits, s128 radix) {
          return stored == 0 ? 0 : digits_of(stored >> bits, bits, radix) * radix + (stored & ((1 << bits) - 1));
      };

      /* The number that some text spells. The spaces and NULs around its digits add nothing. */
      fn spelt_at(u128 at, u128 size, s128 radix) {
          s128 value = 0;
          for (u128 i = 0, i < size, i += 1) {
              s128 code = number_at(at + i, 1, false);
              if (code >= 0x30) value = value * radix + code - 0x30;
          }
          return value;
      };

      """;

  private final Catalogue catalogue;
  private final ImHexTypes types;

  private ImHexPattern(Catalogue catalogue, ImHexTypes types) {
    this.catalogue = catalogue;
    this.types = types;
  }

  static String of(Catalogue catalogue) {
    Map<Notes.Topic, ImHexFormulas.Request> requests = new HashMap<>();
    return Notes.settled(
        notes -> new ImHexPattern(catalogue, new ImHexTypes(catalogue, notes, requests)).render());
  }

  private String render() {
    Layout root = catalogue.root();
    for (Notes.Topic given : types.passedTo(root)) {
      types.notes().leaveOut(given, "nothing passes it to the outermost layout");
    }
    catalogue
        .innermostFirst()
        .forEach(layout -> types.declare(new ImHexStruct(layout, types).render()));
    boolean hasMagic =
        catalogue.innermostFirst().stream().anyMatch(layout -> !layout.magic().isEmpty());
    String variable = ImHexTypes.scope().claim(Identifiers.snake(root.name().simpleName()));
    List<String> place =
        types.contextOf(root).stream()
            .map(name -> name.equals(ImHexTypes.FILE_START) ? "0" : "std::mem::size()")
            .toList();
    return Comments.comment(catalogue.provenance())
        + "\n\n#pragma array_limit 0x7FFFFFFF\n#pragma pattern_limit 0x7FFFFFFF\n#pragma eval_depth 128\n"
        + (catalogue.varies() ? "#pragma loop_limit 0x100000\n\n" : "\n")
        + (hasMagic ? "import type.magic;\n\n" : "")
        + (catalogue.varies() ? FUNCTIONS + forwardDeclarations() : "")
        + catalogue.letters().stream()
            .map(letters -> Comments.comment(letters) + "\n\n")
            .collect(Collectors.joining())
        + types.declarations()
        + "%s %s @ 0x00;\n"
            .formatted(ImHexTypes.applied(types.nameOf(root.name()), place), variable);
  }

  /** Parts may hold layouts in a circle, so those are named before any is declared. */
  private String forwardDeclarations() {
    return catalogue
        .slots()
        .filter(slot -> slot.isPart() && slot.kind() == Kind.LAYOUT)
        .map(slot -> "using " + types.headingOf(slot.layout()) + ";\n")
        .distinct()
        .collect(Collectors.joining("", "", "\n"));
  }
}
