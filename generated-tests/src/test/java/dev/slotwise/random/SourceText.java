package dev.slotwise.random;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a drawing as Java. Each line that has numbers ends with its name, in a comment. */
public final class SourceText {
  private static final String NAME_MARK = " // ";

  private final Drawing drawing;
  private final Optional<Extent> mistake;
  private final List<String> lines = new ArrayList<>();

  SourceText(Drawing drawing, Optional<Extent> mistake) {
    this.drawing = drawing;
    this.mistake = mistake;
  }

  /** Returns the name of the claim or layout on a line, counted from 1, or else the whole line. */
  static String nameOnLine(String source, long number) {
    String line = source.lines().skip(Math.max(0, number - 1)).findFirst().orElse("");
    return line.replaceFirst(".*" + NAME_MARK, "");
  }

  String render(String holder) {
    lines.add(
        "package "
            + Drawn.PACKAGE
            + ";\n\nimport dev.slotwise.*;\nimport java.time.*;\nimport java.util.*;\n");
    lines.add("public interface " + holder + " {");
    for (DrawnLayout layout : drawing.layouts()) {
      layout.slots().forEach(slot -> lines.addAll(typesOf(slot)));
      for (int i = layout.parts().size() - 1; i >= 0; i--) {
        addPart(layout, i);
      }
    }
    lines.add("}\n");
    return String.join("\n", lines);
  }

  /** Returns the declarations of the enum, alphabet and record that a slot needs. */
  public static List<String> typesOf(Claim.Slot slot) {
    List<String> lines = new ArrayList<>();
    Kind kind = slot.encoding().kind();
    if (kind instanceof Kind.Choice choice) {
      lines.add(enumOf(choice.name(), choice.constants()));
    } else if (kind instanceof Kind.Flags flags) {
      lines.add(enumOf(flags.name(), flags.constants()));
    } else if (kind instanceof Kind.Text text
        && text.script() instanceof Script.Alphabet alphabet) {
      lines.add(alphabetOf(alphabet));
    }
    slot.spelling()
        .valueRecord()
        .ifPresent(name -> lines.add("  record " + name + "(" + kind.javaType() + " raw) {}"));
    return lines;
  }

  private static String enumOf(String name, List<Kind.Constant> constants) {
    return "  enum " + name + " { " + join(constants, one -> codesOf(one) + one.name()) + " }";
  }

  private static String alphabetOf(Script.Alphabet alphabet) {
    List<String> runs = new ArrayList<>();
    alphabet
        .letters()
        .forEach(
            (code, letter) -> {
              boolean continues = alphabet.letters().containsKey(code - 1);
              runs.add(
                  (continues ? runs.remove(runs.size() - 1) : "%02X=".formatted(code)) + letter);
            });
    return "  @Alphabet(%svalue = {%s}) interface %s {}"
        .formatted(
            alphabet.end().map(end -> "end = " + end + ", ").orElse(""),
            join(runs, SlotText::quoted),
            alphabet.name());
  }

  private static String codesOf(Kind.Constant constant) {
    return constant.codes().stream()
        .map(
            range ->
                range.first().equals(range.last())
                    ? "@Code(" + range.first().longValue() + "L) "
                    : "@Code(value = "
                        + range.first().longValue()
                        + "L, to = "
                        + range.last().longValue()
                        + "L) ")
        .collect(Collectors.joining());
  }

  private void addPart(DrawnLayout layout, int index) {
    DrawnLayout.Part part = layout.parts().get(index);
    if (index == 0) {
      Extent total = asWritten(Extent.totalOf(layout));
      addNamed(
          total,
          "  @Layout(size = "
              + total.size()
              + order(layout.order())
              + (layout.partial() ? ", partial = true)" : ")"));
    }
    for (Claim claim : part.claims()) {
      Extent extent = asWritten(Extent.of(claim));
      if (claim instanceof Claim.Gap) {
        addNamed(extent, "  @Gap(" + span(extent) + ")");
      } else if (claim instanceof Claim.Magic magic) {
        addNamed(
            extent,
            "  @Magic(offset = " + extent.offset() + ", " + content(magic, extent.size()) + ")");
      }
    }
    int parentCount = layout.chained() ? 1 : index == 0 ? layout.parts().size() : 0;
    List<DrawnLayout.Part> parents =
        layout.parts().stream().skip(index + 1L).limit(parentCount).toList();
    lines.add(
        "  "
            + part.defaultSign().annotation
            + "interface "
            + part.name()
            + (parents.isEmpty() ? "" : " extends " + join(parents, DrawnLayout.Part::name))
            + " {");
    for (Claim claim : part.claims()) {
      if (claim instanceof Claim.Slot slot) {
        Extent extent = asWritten(Extent.of(slot));
        String place = span(extent) + order(slot.encoding().cell().order());
        addNamed(extent, "    @Slot(" + place + ") " + new SlotText(layout, slot).declaration());
      }
    }
    for (Derived derived : part.derived()) {
      lines.add(
          "    @Derived(%s) %s %s();"
              .formatted(
                  SlotText.quoted(derived.expression().text()),
                  derived.kind().javaType(),
                  derived.name()));
    }
    lines.add("  }\n");
  }

  private static String content(Claim.Magic magic, int size) {
    List<Integer> bytes =
        IntStream.range(0, size).mapToObj(i -> magic.bytes().get(i % magic.size())).toList();
    if (!magic.asText()) {
      return "bytes = {" + join(bytes, String::valueOf) + "}";
    }
    String text = bytes.stream().map(Character::toString).collect(Collectors.joining());
    return "text = " + SlotText.quoted(text);
  }

  private Extent asWritten(Extent right) {
    return mistake.filter(wrong -> wrong.name().equals(right.name())).orElse(right);
  }

  private void addNamed(Extent extent, String line) {
    lines.add(line + NAME_MARK + extent.name());
  }

  private static String span(Extent extent) {
    return "offset = " + extent.offset() + ", size = " + extent.size();
  }

  private static String order(Optional<ByteOrder> order) {
    return order.map(stated -> ", order = Endian." + stated).orElse("");
  }

  private static <T> String join(List<T> items, Function<T, String> text) {
    return items.stream().map(text).collect(Collectors.joining(", "));
  }
}
