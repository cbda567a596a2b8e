package dev.slotwise.random.parts;

import dev.slotwise.random.Drawn;
import dev.slotwise.random.SlotText;
import dev.slotwise.random.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a family as Java. */
final class FamilyText {
  private FamilyText() {}

  static String of(String holder, List<Shape> shapes) {
    Stream<String> types =
        shapes.stream()
            .flatMap(shape -> shape.members.stream())
            .flatMap(member -> SourceText.typesOf(member.slot).stream())
            .distinct();
    return """
        package %s;

        import dev.slotwise.*;
        import java.nio.ByteBuffer;
        import java.time.*;
        import java.util.*;

        public interface %s {
        %s
        }
        """
        .formatted(
            Drawn.PACKAGE,
            holder,
            Stream.concat(types, shapes.stream().map(FamilyText::layout))
                .collect(Collectors.joining("\n")));
  }

  /** Returns a member's declaration, on one line. */
  static String declaration(Member member) {
    String placing =
        switch (member.role) {
          case SLOT ->
              "@Slot(offset = %d, size = %d%s) "
                  .formatted(
                      member.slot.offset(),
                      member.slot.size(),
                      order(member).map(order -> ", " + order).orElse(""));
          case PART -> part(member);
          case GIVEN -> "@Given ";
          case DERIVED -> "@Derived(" + quoted(member.derivation.orElseThrow()) + ") ";
        };
    return placing
        + SlotText.annotationsOf(member.slot)
        + (member.isOverlay ? "@Overlay " : "")
        + member.when.map(when -> "@When(" + quoted(when) + ") ").orElse("")
        + member
            .checksum
            .map(
                sum ->
                    "@Checksum(value = "
                        + quoted(sum)
                        + member.checksumWhen.map(when -> ", when = " + quoted(when)).orElse("")
                        + ") ")
            .orElse("")
        + method(member, member.held);
  }

  private static String layout(Shape shape) {
    List<String> lines = new ArrayList<>();
    String order =
        shape
            .bigEndianWhen
            .map(big -> "bigEndianWhen = " + quoted(big))
            .orElse("order = Endian." + shape.order);
    lines.add(
        "\n  @Layout(size = " + shape.size + (shape.parent.isPresent() ? "" : ", " + order) + ")");
    if (shape.parent.isEmpty() && !shape.magic.isEmpty()) {
      lines.add("  @Magic(offset = 0, bytes = " + array(shape.magic) + ")");
    }
    lines.add(
        "  interface "
            + shape.name
            + shape.parent.map(parent -> " extends " + parent.name).orElse("")
            + " {");
    for (Member member : shape.members) {
      if (shape.parent.filter(parent -> parent.members.contains(member)).isEmpty()) {
        lines.add("    " + declaration(member));
      } else if (!shape.heldBy(member).equals(shape.parent.get().heldBy(member))) {
        lines.add("    @Override " + method(member, shape.heldBy(member)));
      }
    }
    return String.join("\n", lines) + "\n  }";
  }

  private static String part(Member part) {
    return Stream.of(
            part.after.map(after -> "after = " + SlotText.quoted(after.name())),
            part.in.map(in -> "in = " + SlotText.quoted(in.text())),
            part.at.map(at -> "at = " + quoted(at)),
            part.size.map(size -> "size = " + quoted(size)),
            part.count.map(count -> "count = " + quoted(count)),
            part.until.map(until -> "until = " + quoted(until)),
            part.each.map(each -> "each = " + quoted(each)),
            Optional.of("before = " + array(part.before)).filter(text -> !part.before.isEmpty()),
            Optional.of("with = " + array(part.with.stream().map(SlotText::quoted).toList()))
                .filter(text -> !part.with.isEmpty()),
            Optional.of("file = true").filter(text -> part.isFile),
            order(part))
        .flatMap(Optional::stream)
        .collect(Collectors.joining(", ", "@Part(", ") "));
  }

  private static String method(Member member, Optional<Shape> held) {
    boolean isOptional = member.when.isPresent() && !member.isList;
    String wildcard = member.isList || isOptional ? "? extends " : "";
    String one =
        held.map(layout -> wildcard + layout.name)
            .or(() -> Optional.of("ByteBuffer").filter(type -> member.isBuffer))
            .map(type -> isOptional ? "Optional<" + type + ">" : type)
            .orElse(SlotText.typeOf(member.slot));
    return "%s %s(%s);"
        .formatted(
            member.isList ? "List<" + SlotText.boxed(one) + ">" : one,
            member.name(),
            member.slot.counts().isEmpty() ? "" : "int i");
  }

  private static Optional<String> order(Member member) {
    return member.cell().order().map(order -> "order = Endian." + order);
  }

  private static String array(List<?> items) {
    return items.stream().map(String::valueOf).collect(Collectors.joining(", ", "{", "}"));
  }

  private static String quoted(Formula formula) {
    return SlotText.quoted(formula.text());
  }
}
