package dev.slotwise.inspect;

import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;

/** An array in a head, or a row of one. */
final class SlotArray extends ArrayNode {
  private final Member member;

  SlotArray(Member member, NodePath path) {
    super(member.owner(), member.slot(), member.way(), path, member.offset());
    this.member = member;
  }

  @Override
  public long size() {
    return member.span().size();
  }

  @Override
  public int length() {
    return slot().dimensions().get(member.indexed()).count();
  }

  @Override
  public boolean has(int index) {
    return index >= 0 && index < length();
  }

  @Override
  public Node element(int index) {
    return member.at(Objects.checkIndex(index, length())).node(path().element(index));
  }

  @Override
  public int elementCount() {
    return member.count();
  }

  @Override
  public OptionalLong strideInBits() {
    return OptionalLong.of(elementBits() * (elementCount() / length()));
  }

  @Override
  int firstBit() {
    return (int) (member.first() * elementBits() % Byte.SIZE);
  }

  @Override
  public Optional<Absence> absence() {
    return member.absence();
  }

  private long elementBits() {
    return slot().isPacked() ? slot().width().bits() : 8L * slot().elementSize();
  }
}
