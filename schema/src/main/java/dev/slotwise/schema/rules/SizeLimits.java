package dev.slotwise.schema.rules;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.text.Phrases;
import java.util.List;

/** Refuses a layout past a limit, before any work that grows with it. */
public final class SizeLimits {
  private SizeLimits() {}

  public static List<Problem> check(Layout layout) {
    String name = layout.name().localName();
    if (layout.size() < (layout.parts().isEmpty() ? 1 : 0)) {
      String fault = name + " declares " + Phrases.bytes(layout.size()) + ".";
      return List.of(
          new Problem(
              ErrorCode.SPAN,
              Site.of(layout),
              fault,
              layout.parts().isEmpty()
                  ? "Give a size of 1 or more."
                  : "Give a size of 0 or more."));
    }
    if (layout.size() > Limits.BYTES) {
      return past(
          layout,
          "%s declares %s bytes; the limit is %s (1 GiB)."
              .formatted(name, layout.size(), Limits.BYTES),
          "Describe one record, and step through the file with wrap or list.");
    }
    if (layout.members().size() > Limits.SLOTS) {
      return past(
          layout,
          name + " has " + layout.members().size() + " slots; the limit is " + Limits.SLOTS + ".",
          "Move some into nested layouts.");
    }
    if (layout.parts().size() > Limits.PARTS || layout.givens().size() > Limits.GIVENS) {
      return past(
          layout,
          "%s has %s parts and %s givens; the limits are %s and %s."
              .formatted(
                  name, layout.parts().size(), layout.givens().size(), Limits.PARTS, Limits.GIVENS),
          "Move some into layouts of their own.");
    }
    if (layout.depth() > Limits.DEPTH) {
      return past(
          layout,
          name + " nests layouts " + layout.depth() + " deep; the limit is " + Limits.DEPTH + ".",
          "Declare the innermost slots in the layout that holds them.");
    }
    long magicBytes = layout.magic().stream().mapToLong(magic -> magic.bytes().size()).sum();
    if (magicBytes > Limits.MAGIC_BYTES) {
      return past(
          layout,
          name + " has " + magicBytes + " bytes of magic; the limit is " + Limits.MAGIC_BYTES + ".",
          "Read the rest through a byte[] slot.");
    }
    return List.of();
  }

  private static List<Problem> past(Layout layout, String fault, String remedy) {
    return List.of(new Problem(ErrorCode.LIMIT, Site.of(layout), fault, remedy));
  }
}
