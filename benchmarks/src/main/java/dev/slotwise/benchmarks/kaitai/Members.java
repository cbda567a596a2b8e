package dev.slotwise.benchmarks.kaitai;

import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the members of imported layouts by Kaitai's names, as a reader of their source would. */
final class Members {
  private static final Pattern ORIGINAL = Pattern.compile("Its original name is (\\w+)\\.");

  private final Map<QualifiedName, Map<String, Slot>> byName = new HashMap<>();

  Optional<Node> find(LayoutNode view, String id) {
    Map<String, Slot> members =
        byName.computeIfAbsent(view.layout().name(), name -> index(view.layout()));
    return Optional.ofNullable(members.get(plain(id))).map(view::child);
  }

  /** Returns the members for the cases of a switch. A type that comes again is numbered. */
  List<Node> casesOf(LayoutNode view, Reading.Field field) {
    Map<String, Integer> seen = new HashMap<>();
    List<Node> cases = new ArrayList<>();
    for (String type : field.cases()) {
      int number = seen.merge(type, 1, Integer::sum);
      find(view, field.id() + "_" + type + (number == 1 ? "" : number)).ifPresent(cases::add);
    }
    return cases;
  }

  /** Returns what stays of a name in every spelling. */
  static String plain(String name) {
    return name.replace("_", "").toLowerCase(Locale.ROOT);
  }

  /** Returns whether a constant of an enum is the one that Kaitai calls so. */
  static boolean isConstant(Enumeration enumeration, String name, String id) {
    return enumeration.constants().stream()
        .filter(constant -> constant.name().equals(name))
        .anyMatch(constant -> plain(originalIn(constant.doc()).orElse(name)).equals(plain(id)));
  }

  private static Map<String, Slot> index(Layout layout) {
    Map<String, Slot> members = new HashMap<>();
    for (Slot member : layout.members()) {
      originalIn(member.doc())
          .ifPresentOrElse(
              id -> members.putIfAbsent(plain(id), member),
              () -> members.put(plain(member.name()), member));
    }
    return members;
  }

  private static Optional<String> originalIn(String doc) {
    return ORIGINAL
        .matcher(doc.replaceAll("\\s+", " "))
        .results()
        .map(found -> found.group(1))
        .reduce((first, last) -> last);
  }
}
