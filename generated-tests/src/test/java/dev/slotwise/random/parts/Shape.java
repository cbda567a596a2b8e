package dev.slotwise.random.parts;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A layout that may have parts. Its drawer fills in the fields, which then stay. */
final class Shape {
  final String name;
  final Optional<Shape> parent;

  /** Inherited ones too, in the order drawn. An expression names only what was drawn before it. */
  final List<Member> members = new ArrayList<>();

  /** The inherited parts that hold a refinement here. */
  final Map<Member, Shape> narrowed = new LinkedHashMap<>();

  int size;

  /** The bytes that the head starts with. */
  List<Integer> magic = List.of();

  ByteOrder order = ByteOrder.BIG_ENDIAN;
  Optional<Formula> bigEndianWhen = Optional.empty();
  boolean isFinished;

  Shape(String name) {
    this.name = name;
    parent = Optional.empty();
  }

  Shape(String name, Shape refined) {
    this.name = name;
    parent = Optional.of(refined);
    members.addAll(refined.members);
    narrowed.putAll(refined.narrowed);
    size = refined.size;
    magic = refined.magic;
    order = refined.order;
    bigEndianWhen = refined.bigEndianWhen;
  }

  List<Member> all(Member.Role role) {
    return members.stream().filter(member -> member.role == role).toList();
  }

  List<Member> tail() {
    return members.stream().filter(Member::isInTail).toList();
  }

  Optional<Member> lastOfTail() {
    return tail().stream().reduce((earlier, later) -> later);
  }

  /** Returns its slots, its tail, its pointers and its second readings, as they are sealed. */
  List<Member> stored() {
    Comparator<Member> order =
        Comparator.<Member>comparingInt(part -> part.in.isPresent() ? 1 : 0)
            .thenComparing(Member::name);
    return Stream.of(
            all(Member.Role.SLOT).stream(),
            tail().stream(),
            all(Member.Role.PART).stream().filter(part -> !part.isInTail()).sorted(order))
        .flatMap(some -> some)
        .toList();
  }

  Optional<Shape> heldBy(Member member) {
    return member.held.map(held -> narrowed.getOrDefault(member, held));
  }

  boolean isA(Shape other) {
    return equals(other) || parent.filter(one -> one.isA(other)).isPresent();
  }

  boolean hasParts() {
    return members.stream()
        .anyMatch(
            member ->
                member.role == Member.Role.PART
                    || member.role == Member.Role.GIVEN
                    || member.held.filter(Shape::hasParts).isPresent());
  }

  /** Returns whether its tail is known, and can be measured without going round a circle. */
  boolean isMeasurable() {
    return isFinished && tail().stream().noneMatch(part -> part.loops);
  }

  boolean reachesChecksum() {
    return reachesChecksum(new HashSet<>());
  }

  private boolean reachesChecksum(Set<Shape> seen) {
    return seen.add(this)
        && stored().stream()
            .anyMatch(
                member ->
                    member.checksum.isPresent()
                        || heldBy(member).filter(held -> held.reachesChecksum(seen)).isPresent());
  }
}
