package dev.slotwise.schema;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Puts a {@link Part} together, usually to pass to {@link Slot#part(String, ValueType,
 * PartBuilder)}.
 */
public final class PartBuilder {
  private final boolean isList;
  private Optional<String> at = Optional.empty();
  private Optional<String> in = Optional.empty();
  private Optional<String> after = Optional.empty();
  private Optional<String> size = Optional.empty();
  private Optional<String> count = Optional.empty();
  private Optional<String> until = Optional.empty();
  private Optional<String> each = Optional.empty();
  private List<Integer> before = List.of();
  private final List<String> with = new ArrayList<>();
  private boolean isFile;

  PartBuilder(boolean isList) {
    this.isList = isList;
  }

  public PartBuilder at(String expression) {
    at = Optional.of(expression);
    return this;
  }

  public PartBuilder in(String path) {
    in = Optional.of(path);
    return this;
  }

  public PartBuilder after(String name) {
    after = Optional.of(name);
    return this;
  }

  public PartBuilder size(String expression) {
    size = Optional.of(expression);
    return this;
  }

  public PartBuilder count(String expression) {
    count = Optional.of(expression);
    return this;
  }

  public PartBuilder until(String condition) {
    until = Optional.of(condition);
    return this;
  }

  public PartBuilder each(String expression) {
    each = Optional.of(expression);
    return this;
  }

  public PartBuilder before(List<Integer> bytes) {
    before = bytes;
    return this;
  }

  /** Adds the value of a given, as in {@code width = bits / 8}. */
  public PartBuilder with(String assignment) {
    with.add(assignment);
    return this;
  }

  public PartBuilder file(boolean stated) {
    isFile = stated;
    return this;
  }

  public Part build() {
    return new Part(isList, at, in, after, size, count, until, before, each, with, isFile);
  }
}
