package dev.slotwise.imported;

import dev.slotwise.inspect.Document;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A header of random structs for one machine, with some values of each.
 *
 * @param pack the packing that the compiler is told, outside the header
 */
record RandomHeader(
    long seed,
    Machine machine,
    OptionalInt pack,
    String text,
    List<Variable> variables,
    Set<Feature> features) {

  /**
   * An initialised struct.
   *
   * @param type its type in C
   * @param layout the simple name that the import should give that type
   * @param flexible the name of its last member, if that is an array without a length
   */
  record Variable(
      String name, String type, String layout, Optional<String> flexible, List<Written> values) {
    static final int FLEXIBLE_COUNT = 3;

    List<Written> valuesIn(Document document) {
      return values.stream().flatMap(value -> value.asImportedIn(document)).toList();
    }

    String definition() {
      StringBuilder fixed = new StringBuilder();
      // C wants the elements of a flexible array in braces of their own. The last is always named,
      // as it may hold no value that we write.
      StringBuilder elements = new StringBuilder("[" + (FLEXIBLE_COUNT - 1) + "] = {0},\n");
      for (Written value : values) {
        String assignment = value.path() + " = " + value.literal() + ",\n";
        flexible
            .filter(array -> assignment.startsWith(array + "["))
            .ifPresentOrElse(
                array -> elements.append(assignment.substring(array.length())),
                () -> fixed.append('.').append(assignment));
      }
      return "%s %s = {\n%s%s};\n"
          .formatted(
              type,
              name,
              fixed,
              flexible
                  .filter(array -> values.stream().map(Written::path).noneMatch(array::equals))
                  .map(array -> "." + array + " = {\n" + elements + "}")
                  .orElse(""));
    }
  }

  static RandomHeader of(long seed) {
    return new HeaderDrawer(seed).header();
  }

  /** Returns a failure's message, with all that it takes to repeat it. */
  String report(String fault) {
    return "Seed %d (repeat with -Dseed=%d -Dlayouts=1), for %s with pack %s: %s\n\n%s"
        .formatted(seed, seed, machine.triple, pack, fault, text);
  }
}
