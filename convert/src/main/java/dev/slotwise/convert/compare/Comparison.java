package dev.slotwise.convert.compare;

import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Compares two versions of a layout, and of each layout and enum in it, once. */
public final class Comparison {
  private final List<Difference> differences = new ArrayList<>();
  private final Set<String> compared = new HashSet<>();

  private Comparison() {}

  public static List<Difference> of(Layout before, Layout after) {
    Comparison comparison = new Comparison();
    comparison.layouts(before, after);
    return List.copyOf(comparison.differences);
  }

  private void layouts(Layout before, Layout after) {
    if (!compared.add(before.name() + " " + after.name())) {
      return;
    }
    String name = after.name().localName();
    if (before.size() != after.size()) {
      breaking(name, "its size was " + before.size() + ", and is " + after.size());
    }
    orderOf(before).changedTo(orderOf(after), name, "bigEndianWhen").ifPresent(differences::add);
    factories(name, before, after);
    Map<String, Slot> added = new LinkedHashMap<>();
    after.members().forEach(slot -> added.put(slot.name(), slot));
    List<Slot> gone = new ArrayList<>();
    for (Slot old : before.members()) {
      Optional.ofNullable(added.remove(old.name()))
          .ifPresentOrElse(now -> slots(before, old, after, now), () -> gone.add(old));
    }
    for (Slot old : gone) {
      Optional<Slot> renamed =
          added.values().stream().filter(now -> isRenamed(before, old, after, now)).findFirst();
      renamed.ifPresent(now -> added.remove(now.name()));
      breaking(
          name + "." + old.name(),
          renamed
              .map(now -> "renamed to " + now.name())
              .orElse(
                  !old.isStored() || old.isPart() ? "removed" : "removed from " + placeOf(old)));
    }
    added.values().forEach(now -> added(name + "." + now.name(), before, now));
    magic(name, before, after);
  }

  private static ExpressionChanges.Written orderOf(Layout layout) {
    return ExpressionChanges.Written.of(layout.bigEndianWhen(), Expressions.bigEndianWhen(layout));
  }

  /** The first part or given changes how a layout is opened. */
  private void factories(String name, Layout before, Layout after) {
    if (before.givens().isEmpty() && !after.givens().isEmpty()) {
      breaking(name, "now has givens, so only a holder can open it");
    } else if (!before.hasParts() && after.hasParts()) {
      breaking(
          name, "now has parts, so its bindings lose list and copyFrom, and create takes a size");
    }
  }

  private static boolean isRenamed(Layout before, Slot old, Layout after, Slot now) {
    if (!roleOf(old).equals(roleOf(now))
        || !now.span().equals(old.span())
        || !now.mask().equals(old.mask())) {
      return false;
    }
    boolean hasOffset = old.isStored() && !old.isPart();
    return hasOffset
        || (new ExpressionChanges("", before, old, after, now).all().isEmpty()
            && (old.isDerived()
                || TypeDescriptions.of(before, old).equals(TypeDescriptions.of(after, now))));
  }

  private static String roleOf(Slot member) {
    return member.isPart()
        ? "part"
        : member.isGiven() ? "given" : member.isDerived() ? "derived value" : "slot";
  }

  private void added(String subject, Layout before, Slot now) {
    if (!now.isStored()) {
      compatible(subject, "new " + roleOf(now));
      return;
    }
    if (!now.isPart()) {
      boolean wasGap = now.span().without(before.unnamed()).isEmpty();
      compatible(
          subject,
          (now.overlay() ? "new overlay at " : wasGap ? "names gap bytes at " : "new slot at ")
              + placeOf(now));
    } else if (now.part().isInTail()) {
      breaking(
          subject,
          "new part "
              + ExpressionChanges.placeOf(now.part())
              + ", which lengthens the tail and moves what follows");
    } else {
      compatible(subject, "new part " + ExpressionChanges.placeOf(now.part()));
    }
    if (now.holdsMagic()) {
      breaking(subject, "brings in magic, so files that opened may be refused");
    }
    if (now.holdsChecksum() || (now.kind() == Kind.LAYOUT && now.layout().reachesChecksum())) {
      breaking(subject, "brings in a checksum, so writeTo refuses an edit that is not sealed");
    }
  }

  private void slots(Layout oldOwner, Slot old, Layout owner, Slot now) {
    String subject = owner.name().localName() + "." + now.name();
    if (!roleOf(old).equals(roleOf(now))) {
      breaking(
          subject,
          now.isDerived() && old.isStored()
              ? "is now derived, and has no setter"
              : old.isDerived() && now.isStored() && !now.isPart()
                  ? "is no longer derived, but read from " + placeOf(now)
                  : "was a " + roleOf(old) + ", and is a " + roleOf(now));
      return;
    }
    TraitChanges traits = new TraitChanges(subject, old, now);
    boolean sameMask = old.mask().equals(now.mask());
    if (now.isPart()) {
      if (!sameMask) {
        breaking(subject, "its bits were " + bitsOf(old) + ", and are " + bitsOf(now));
      }
    } else if (!old.span().equals(now.span()) || !sameMask) {
      String change = old.span().offset() == now.span().offset() && sameMask ? "resized" : "moved";
      breaking(subject, change + " from " + placeOf(old) + " to " + placeOf(now));
    }
    String oldType = TypeDescriptions.of(orderedLike(oldOwner, owner), old);
    String type = TypeDescriptions.of(orderedLike(owner, oldOwner), now);
    if (oldType.equals(type)) {
      differences.addAll(traits.withinType());
    } else {
      boolean narrowed =
          old.kind() == Kind.LAYOUT
              && now.kind() == Kind.LAYOUT
              && old.isList() == now.isList()
              && now.layout().parents().contains(old.layout().name())
              && old.traits().wrapper() == now.traits().wrapper()
              && TypeDescriptions.countsOf(old).equals(TypeDescriptions.countsOf(now));
      String change = (narrowed ? "narrowed" : "retyped") + " from " + oldType + " to " + type;
      differences.add(new Difference(!narrowed, subject, change));
    }
    if (old.overlay() != now.overlay()) {
      differences.add(
          new Difference(
              old.holdsMagic() || now.holdsMagic(),
              subject,
              (now.overlay() ? "is now an overlay" : "is no longer an overlay")
                  + (old.holdsMagic() ? ", so its magic is neither checked nor written" : "")
                  + (now.holdsMagic() ? ", so files without its magic are refused" : "")));
    }
    differences.addAll(new ExpressionChanges(subject, oldOwner, old, owner, now).all());
    indexes(subject, old, now);
    if (old.kind() == Kind.LAYOUT && now.kind() == Kind.LAYOUT) {
      layouts(old.layout(), now.layout());
    }
    old.constants()
        .ifPresent(
            was -> now.constants().ifPresent(is -> enums(was, is, now.kind() == Kind.FLAGS)));
    if (old.kind() == Kind.TEXT && now.kind() == Kind.TEXT) {
      old.text().table().ifPresent(was -> now.text().table().ifPresent(is -> alphabets(was, is)));
    }
  }

  /**
   * A byte order that the file now decides, or no longer does, is reported once and not for each
   * slot.
   */
  private static Layout orderedLike(Layout layout, Layout other) {
    return other
        .order()
        .filter(unused -> layout.bigEndianWhen().isPresent())
        .map(layout::inOrder)
        .orElse(layout);
  }

  private static String bitsOf(Slot slot) {
    return slot.mask().isPresent() ? Phrases.hex(slot.mask().getAsLong()) : "all";
  }

  /** The type that declares an alphabet is no part of the bindings, so only its letters count. */
  private void alphabets(CharTable before, CharTable after) {
    if (before.alphabet().isPresent()
        && after.alphabet().isPresent()
        && compared.add("alphabet " + before.alphabet().get() + " " + after.alphabet().get())) {
      differences.addAll(AlphabetChanges.of(after.alphabet().get().localName(), before, after));
    }
  }

  /**
   * Renaming an array's index is harmless. Reordering its indexes breaks callers, who would get
   * other elements.
   */
  private void indexes(String subject, Slot old, Slot now) {
    List<String> was = old.dimensions().stream().map(Dimension::name).toList();
    List<String> is = now.dimensions().stream().map(Dimension::name).toList();
    if (was.stream().anyMatch(name -> is.contains(name) && is.indexOf(name) != was.indexOf(name))) {
      breaking(subject, "its indexes were " + was + ", and are " + is);
    }
  }

  private void enums(Enumeration before, Enumeration after, boolean areFlags) {
    if (!before.name().equals(after.name()) || !compared.add(before.name().toString())) {
      return;
    }
    String prefix = after.name().localName() + ".";
    Map<String, Enumeration.Constant> added = new LinkedHashMap<>();
    after.constants().forEach(constant -> added.put(constant.name(), constant));
    for (Enumeration.Constant old : before.constants()) {
      Enumeration.Constant now = added.remove(old.name());
      if (now == null) {
        Optional<String> renamed =
            added.values().stream()
                .filter(other -> other.codes().equals(old.codes()))
                .map(Enumeration.Constant::name)
                .findFirst()
                .filter(
                    name -> before.constants().stream().noneMatch(was -> was.name().equals(name)));
        renamed.ifPresent(added::remove);
        breaking(prefix + old.name(), renamed.map(name -> "renamed to " + name).orElse("removed"));
      } else if (!now.codes().equals(old.codes())) {
        boolean onlyGains =
            now.firstCode() == old.firstCode()
                && old.codes().stream().allMatch(range -> covers(now, range));
        String change =
            areFlags
                ? "its mask was "
                    + Phrases.hex(old.firstCode())
                    + ", and is "
                    + Phrases.hex(now.firstCode())
                : "its codes were " + old.codes() + ", and are " + now.codes();
        differences.add(new Difference(!onlyGains, prefix + old.name(), change));
      }
    }
    for (Enumeration.Constant now : added.values()) {
      String warning = "; a switch without a default needs a case for it";
      String flag =
          "new flag for " + Phrases.hex(now.firstCode()) + "; setting a set without it clears it";
      compatible(
          prefix + now.name(), areFlags ? flag : "new constant for " + now.codes() + warning);
    }
  }

  private static boolean covers(Enumeration.Constant constant, CodeRange range) {
    long next = range.first();
    for (CodeRange code :
        constant.codes().stream().sorted(Comparator.comparingLong(CodeRange::first)).toList()) {
      if (code.contains(next) && code.last() >= range.last()) {
        return true;
      }
      next = code.contains(next) ? code.last() + 1 : next;
    }
    return false;
  }

  private void magic(String name, Layout before, Layout after) {
    Map<Integer, Integer> was = magicBytesOf(before);
    Map<Integer, Integer> is = magicBytesOf(after);
    String subject = "its magic at offset ";
    is.keySet().stream()
        .filter(at -> !Objects.equals(is.get(at), was.get(at)))
        .findFirst()
        .map(at -> subject + at + " is new or changed, so files that opened may be refused")
        .ifPresent(description -> breaking(name, description));
    was.keySet().stream()
        .filter(at -> !is.containsKey(at))
        .findFirst()
        .map(at -> subject + at + " is gone, so create() no longer writes it")
        .ifPresent(description -> breaking(name, description));
  }

  private static Map<Integer, Integer> magicBytesOf(Layout layout) {
    Map<Integer, Integer> bytes = new TreeMap<>();
    for (Magic magic : layout.magic()) {
      for (int i = 0; i < magic.bytes().size(); i++) {
        bytes.put(magic.offset() + i, magic.bytes().get(i));
      }
    }
    return bytes;
  }

  private static String placeOf(Slot slot) {
    return slot.span()
        + (slot.mask().isPresent() ? " bits " + Phrases.hex(slot.mask().getAsLong()) : "");
  }

  private void breaking(String subject, String description) {
    differences.add(new Difference(true, subject, description));
  }

  private void compatible(String subject, String description) {
    differences.add(new Difference(false, subject, description));
  }
}
