package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.convert.imports.c.CType.Sort;
import dev.slotwise.schema.text.Phrases;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Knows the members that only take up room, and the offsets that decompilers put in names. */
record Filler(Sources sources, OptionalInt pack) {
  private static final Pattern GHIDRA = Pattern.compile("field\\d*_0x(\\p{XDigit}{1,8})");
  private static final Pattern IDA =
      Pattern.compile("(?:field_|gap_?|byte|[dqo]?word)([0-9A-F]{1,8})");
  private static final Pattern PADDING =
      Pattern.compile("_*(pad|padding|gap)(_?(0x)?\\d\\p{XDigit}*|_?[A-F][0-9A-F]*)?_*");

  /** Drops the running number from Ghidra's {@code field3_0x12}, which would join the offset. */
  static String withoutOrdinal(String name) {
    return GHIDRA.matcher(name).matches() ? name.replaceFirst("\\d*_", "_") : name;
  }

  /** Returns whether a member has neither a name nor a type that says anything. */
  static boolean is(Member member) {
    CType type = member.type();
    if (!PADDING.matcher(member.name()).matches()) {
      return type.isUnknown()
          && (GHIDRA.matcher(member.name()).matches() || IDA.matcher(member.name()).matches());
    }
    // A lone number named pad or gap may well mean something.
    boolean isNumber = type.sort() == Sort.INTEGER || type.sort() == Sort.CHAR;
    return type.isUnknown()
        || (isNumber
            && (member.name().startsWith("_") || (type.isArray() && member.elementSize() == 1)));
  }

  /**
   * Refuses a struct, which starts at {@code start}, if a name in it states another offset than
   * clang's.
   */
  void checkOffsets(Tag tag, long start, List<Member> members) {
    boolean areOffsets = !tag.isUnion() && namesArePackedOffsets(members);
    for (Member member : members) {
      OptionalLong stated = offsetIn(member, GHIDRA);
      if (stated.isEmpty() && (areOffsets || member.type().isUnknown())) {
        stated = offsetIn(member, IDA);
      }
      long found = member.offset() - start;
      if (stated.isPresent() && stated.getAsLong() != found) {
        String remedy =
            pack.equals(OptionalInt.of(1))
                ? "Check --target, which decides the size of a pointer, an int and a long."
                : "Try --pack 1, and check --target, which decides the size of a pointer, an int and a long.";
        throw new ImportException(
            "%s%s is named for the offset %s, but clang puts it at %s.\n%s"
                .formatted(
                    sources.placeOf(member.node().extent()),
                    member.name(),
                    Phrases.hex(stated.getAsLong()),
                    Phrases.hex(found),
                    remedy));
      }
    }
  }

  /** People number members too, so {@code field_2} is an offset only if all such names add up. */
  private static boolean namesArePackedOffsets(List<Member> members) {
    long offset = 0;
    for (Member member : members) {
      if (offsetIn(member, IDA).orElse(offset) != offset) {
        return false;
      }
      offset += member.size();
    }
    return true;
  }

  private static OptionalLong offsetIn(Member member, Pattern style) {
    Matcher name = style.matcher(member.name());
    return name.matches() && !member.isBitField()
        ? OptionalLong.of(Long.parseLong(name.group(1), 16))
        : OptionalLong.empty();
  }
}
