package dev.slotwise.processor.names;

import dev.slotwise.schema.Position;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The Java that surrounds a layout. It says nothing of the bytes, but generated code has to compile
 * within it.
 *
 * @param isInPackage whether the layout's package has a type of some simple name
 * @param inheritedNames member types and constants, which shadow types in an implementing class
 * @param otherMethods the instance methods that are not slots
 * @param deprecatedSlots the names of the slots that are deprecated
 * @param lints the compiler warnings that merely naming the layout's types would set off
 */
public record JavaScope(
    boolean isPublic,
    Predicate<String> isInPackage,
    Set<String> inheritedNames,
    List<OtherMethod> otherMethods,
    Set<String> deprecatedSlots,
    Set<String> lints) {

  /** A default method, or an abstract one that has no {@code @Slot}. */
  public record OtherMethod(
      Signature signature, String returnType, boolean isAbstract, Position position) {}

  public JavaScope {
    inheritedNames = Set.copyOf(inheritedNames);
    otherMethods = List.copyOf(otherMethods);
    deprecatedSlots = Set.copyOf(deprecatedSlots);
    lints = Set.copyOf(lints);
  }
}
