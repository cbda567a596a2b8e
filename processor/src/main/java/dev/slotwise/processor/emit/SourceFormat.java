package dev.slotwise.processor.emit;

import java.util.ArrayList;
import java.util.List;

/**
 * Lays out what JavaPoet has printed. It puts a short Javadoc or a short block on one line, and
 * breaks long lines, so that no emitter has to know how long the user's names are.
 */
final class SourceFormat {
  private static final int COLUMNS = 100;

  /** Where a line may break, from the best place to the worst. The break is at the bar. */
  private static final List<String> BREAKS =
      List.of(
          " =| ", "(|", ",| ", "| ? ", "| : ", "| || ", "| && ", "| >= ", "| <= ", "| + ", "| * ",
          ")|.");

  private final List<String> lines = new ArrayList<>();

  private SourceFormat() {}

  static String apply(String source) {
    SourceFormat format = new SourceFormat();
    source.lines().forEach(format::add);
    StringBuilder text = new StringBuilder(source.length());
    format.lines.forEach(line -> wrap(line, text));
    return text.toString();
  }

  private void add(String line) {
    lines.add(line);
    if (back(1).endsWith(" /**") || back(1).equals("/**")) {
      join(2, back(1) + line.stripLeading().substring(1));
    } else if (line.endsWith(" */") && indentOf(line) == line.length() - 2) {
      join(2, back(1) + " */");
    } else if (back(1).endsWith("@Override") && line.endsWith("{")) {
      join(2, back(1) + " " + line.stripLeading());
    } else if (closes(line, back(1))) {
      join(2, back(1) + "}");
    } else if (closes(line, back(2)) && back(1).endsWith(";")) {
      join(3, back(2) + " " + back(1).stripLeading() + " }");
    }
    if (back(1).isEmpty() && isWholeMember(back(0)) && isWholeMember(back(2))) {
      lines.remove(lines.size() - 2);
    }
  }

  private String back(int count) {
    return count < lines.size() ? lines.get(lines.size() - 1 - count) : "";
  }

  /** Replaces the last lines with one, if that fits. */
  private void join(int count, String joined) {
    if (joined.length() <= COLUMNS) {
      lines.subList(lines.size() - count, lines.size()).clear();
      lines.add(joined);
    }
  }

  private static boolean closes(String line, String opening) {
    return line.endsWith("}")
        && opening.endsWith("{")
        && indentOf(line) == line.length() - 1
        && indentOf(line) == indentOf(opening)
        && !opening.stripLeading().startsWith("}");
  }

  /** Returns whether a line next to a blank one holds all of a field or a method. */
  private static boolean isWholeMember(String line) {
    return line.startsWith(" ") && (line.endsWith(";") || line.endsWith("; }"));
  }

  private static int indentOf(String line) {
    return line.length() - line.stripLeading().length();
  }

  private static void wrap(String line, StringBuilder text) {
    String rest = line;
    while (rest.length() > COLUMNS) {
      String start = line.stripLeading();
      String marker = start.startsWith("//") ? "// " : start.startsWith("*") ? "* " : "    ";
      String margin = " ".repeat(indentOf(line)) + marker;
      int end =
          marker.isBlank() ? bestBreak(rest, margin.length()) : rest.lastIndexOf(' ', COLUMNS);
      if (end <= margin.length()) {
        break;
      }
      text.append(rest, 0, end).append('\n');
      rest = margin + rest.substring(end).stripLeading();
    }
    text.append(rest).append('\n');
  }

  /** Prefers a break inside few brackets, and one after which the rest of the line fits. */
  private static int bestBreak(String line, int margin) {
    int best = 0;
    int lowestCost = Integer.MAX_VALUE;
    int depth = 0;
    for (int at = indentOf(line); at <= COLUMNS; at = tokenEnd(line, at)) {
      char next = line.charAt(at);
      boolean possible = next == ' ' || next == '.' || (at > 0 && line.charAt(at - 1) == '(');
      for (int rank = 0; possible && rank < BREAKS.size(); rank++) {
        boolean restFits = margin + line.length() - at <= COLUMNS;
        // If more breaks must follow, one that leaves much of this line empty only adds a line.
        int cost = 10 * depth + rank + (restFits ? 0 : 20 + (COLUMNS - at) / 2);
        if (cost <= lowestCost && breaksAt(line, at, BREAKS.get(rank))) {
          best = at;
          lowestCost = cost;
        }
      }
      depth += next == '(' ? 1 : next == ')' ? -1 : 0;
    }
    return best;
  }

  private static boolean breaksAt(String line, int at, String place) {
    int bar = place.indexOf('|');
    return line.regionMatches(at - bar, place, 0, bar)
        && line.regionMatches(at, place, bar + 1, place.length() - bar - 1)
        && line.charAt(at) != ')';
  }

  /** Steps over one character, or over a whole literal, which must not be broken. */
  private static int tokenEnd(String line, int start) {
    char quote = line.charAt(start);
    int at = start + 1;
    if (quote != '"' && quote != '\'') {
      return at;
    }
    while (at < line.length() && line.charAt(at) != quote) {
      at += line.charAt(at) == '\\' ? 2 : 1;
    }
    return at + 1;
  }
}
