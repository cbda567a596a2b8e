package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.Name;
import dev.slotwise.convert.imports.c.CType.Sort;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Makes one layout of each struct and union, and checks it. */
final class Layouts {
  /** A struct in a slot has a fixed size, so there it goes without its flexible member. */
  private record Use(Tag tag, boolean withTail) {}

  private final COptions options;
  private final Sources sources;
  private final Measures measures;
  private final Members members;
  private final TypeNames typeNames;
  private final Enums enums;
  private final Map<Tag, List<Member>> listed = new HashMap<>();
  private final Map<Use, Layout> made = new HashMap<>();
  private final Map<Use, Unfit> unfit = new HashMap<>();
  private final Set<String> remarks = new LinkedHashSet<>();

  Layouts(COptions options, Sources sources, FieldTypes types, Measures measures, List<Tag> roots) {
    this.options = options;
    this.sources = sources;
    this.measures = measures;
    this.members = new Members(types, measures, new Filler(sources, options.pack()));
    this.typeNames = new TypeNames(options.packageName());
    this.enums = new Enums(measures, sources, typeNames);
    roots.forEach(tag -> typeNames.of(tag, tag.name()));
  }

  /** Returns the layout of a struct that has a name, or throws {@link Unfit}. */
  Layout of(Tag tag) {
    return of(tag, tag.name(), true);
  }

  List<String> remarks() {
    return List.copyOf(remarks);
  }

  private Layout of(Tag tag, String fallbackName, boolean withTail) {
    Use use = new Use(tag, withTail && tailOf(tag).isPresent());
    if (!made.containsKey(use) && !unfit.containsKey(use)) {
      try {
        made.put(use, make(use, typeNames.of(tag, fallbackName)));
      } catch (Unfit reason) {
        unfit.put(use, reason);
      }
    }
    if (unfit.containsKey(use)) {
      throw unfit.get(use);
    }
    return Objects.requireNonNull(made.get(use));
  }

  private List<Member> membersOf(Tag tag) {
    return listed.computeIfAbsent(tag, members::of);
  }

  /** Returns the last member, if it is a flexible array or a struct that ends in one. */
  private Optional<Member> tailOf(Tag tag) {
    List<Member> all = membersOf(tag);
    if (all.isEmpty()) {
      return Optional.empty();
    }
    Member last = all.get(all.size() - 1);
    boolean isOpen =
        last.isFlexible()
            ? last.elementSize() > 0
                && !last.type().lengths().subList(1, last.type().lengths().size()).contains(0L)
            : !last.type().isArray() && last.type().record().flatMap(this::tailOf).isPresent();
    return Optional.of(last)
        .filter(member -> isOpen && last.offset() >= Members.endOf(all.subList(0, all.size() - 1)));
  }

  private Layout make(Use use, Name own) {
    Tag tag = use.tag();
    Optional<Member> tail = tailOf(tag);
    boolean isCut = tail.isPresent() && !use.withTail();
    Name name = isCut ? typeNames.madeUp(own.java() + "_head") : own;
    long size = use.withTail() ? tail.orElseThrow().offset() : measures.sizeOf(tag);
    List<Member> head = new ArrayList<>();
    for (Member member : membersOf(tag)) {
      boolean isTail = tail.equals(Optional.of(member));
      checkDosType(member);
      if (member.size() > 0 && !(isTail && use.withTail())) {
        head.add(member);
      } else if (!isTail && member.type().isArray()) {
        remarks.add(
            sources.placeOf(member.node().extent())
                + member.name()
                + " takes no bytes, and is left out.");
      }
    }
    checkLimits(use, own, size, head.size());
    String comment =
        isCut
            ? own.java() + " without its flexible member, where it has to have a fixed size."
            : sources.commentOn(tag);
    Draft draft =
        new Draft(
            Layout.builder(typeNames.qualified(name), (int) size)
                .order(measures.order())
                .doc(name.doc(comment)),
            sources,
            new BitSlots(head, (int) size, measures.order()));
    head.forEach(member -> draft.add(member, readingOf(member, own, false)));
    tail.filter(member -> use.withTail())
        .ifPresent(member -> draft.addTail(member, readingOf(member, own, !member.isFlexible())));
    Layout layout = draft.build();
    List<Problem> problems = Rules.problemsOf(layout, List.of());
    if (!problems.isEmpty()) {
      throw new Unfit(
          sources.placeOf(tag.extent()),
          own.original(),
          "breaks a rule of layouts. " + problems.get(0).fault());
    }
    return layout;
  }

  private Reading readingOf(Member member, Name holder, boolean withTail) {
    Optional<Tag> tag = member.type().tag();
    if (tag.isEmpty() || (tag.get().isEnum() && member.elementSize() > Long.BYTES)) {
      return Reading.plain(member, options.charset(), measures.order());
    }
    String fallbackName = holder.java() + "_" + member.name();
    List<Long> lengths = member.type().lengths();
    if (!tag.get().isEnum()) {
      Layout layout = of(tag.get(), fallbackName, withTail);
      return new Reading(
          withTail || member.isFlexible() ? LinkedType.to(layout) : NestedType.of(layout),
          lengths,
          "");
    }
    return enums
        .obstacle(tag.get(), member.width())
        .map(obstacle -> Reading.integer(member, "In C it is an enum that " + obstacle + "."))
        .orElseGet(
            () -> new Reading(new EnumType(enums.of(tag.get(), fallbackName), true), lengths, ""));
  }

  /** Clang gives these types other sizes than DOS does, which would move all that follows them. */
  private void checkDosType(Member member) {
    Optional<Target> target = options.target().flatMap(Target::named);
    Sort sort = member.type().sort();
    Function<String, Unfit> is =
        what ->
            new Unfit(
                sources.placeOf(member.node().extent()),
                "the member " + member.name(),
                "is " + what);
    if (sort == Sort.FAR_POINTER && target.filter(Target::hasFarPointers).isPresent()) {
      throw is.apply(
          "a far pointer, which clang cannot lay out. Declare it as its offset and then its 16-bit segment.");
    }
    if (sort == Sort.LONG_DOUBLE && target.equals(Optional.of(Target.DOS))) {
      throw is.apply(
          "a long double, whose size depends on the compiler. Declare it as unsigned char[10], or as a double if it has 8 bytes.");
    }
  }

  /** The rules have these limits too, but a layout past them could not even be put together. */
  private void checkLimits(Use use, Name name, long size, int slots) {
    Function<String, Unfit> has =
        what ->
            new Unfit(sources.placeOf(use.tag().extent()), name.original(), "has " + what + ".");
    if (size == 0 && !use.withTail()) {
      throw has.apply("no bytes");
    }
    if (size < 0 || size > Limits.BYTES) {
      throw has.apply(Long.toUnsignedString(size) + " bytes; the limit is " + Limits.BYTES);
    }
    if (slots > Limits.SLOTS) {
      throw has.apply(slots + " members; the limit is " + Limits.SLOTS);
    }
  }
}
