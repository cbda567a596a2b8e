package dev.slotwise.convert.imports.c;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where clang puts a member, as {@code -fdump-record-layouts} prints it.
 *
 * @param offset its first byte, from the start of the outermost struct
 * @param firstBit where a bit field starts in that byte, in the order in which bits are given out
 * @param bits the width of a bit field
 * @param members those of a struct or union, in the order of their declarations
 */
record Placement(long offset, int firstBit, int bits, List<Placement> members) {
  /** What the name of a struct starts with, if its placement is wanted. */
  static final String HOLDER = "slotwise_holder_";

  private static final Pattern LINE =
      Pattern.compile(" *(\\d+)(?::(?:(\\d+)-(\\d+)|-))? \\| ( *)(.*)", Pattern.DOTALL);

  /** Reads all that comes before the syntax tree, and returns the holders by name. */
  static Map<String, Placement> readAll(BufferedReader dump) throws IOException {
    Map<String, Placement> holders = new HashMap<>();
    List<Placement> open = new ArrayList<>();
    while (hasLine(dump)) {
      Matcher line = LINE.matcher(dump.readLine());
      if (!line.matches()) {
        continue;
      }
      int depth = line.group(4).length() / 2;
      open.subList(Math.min(depth, open.size()), open.size()).clear();
      if (!open.isEmpty()) {
        Placement member = of(line);
        open.get(open.size() - 1).members.add(member);
        open.add(member);
      } else if (depth == 0 && line.group(5).startsWith("struct " + HOLDER)) {
        open.add(of(line));
        holders.put(line.group(5).substring("struct ".length()).strip(), open.get(0));
      }
    }
    return holders;
  }

  private static boolean hasLine(BufferedReader dump) throws IOException {
    dump.mark(1);
    int next = dump.read();
    dump.reset();
    return next != '{' && next != -1;
  }

  private static Placement of(Matcher line) {
    boolean hasBits = line.group(2) != null;
    int first = hasBits ? Integer.parseInt(line.group(2)) : 0;
    int bits = hasBits ? Integer.parseInt(line.group(3)) - first + 1 : 0;
    return new Placement(Long.parseLong(line.group(1)), first, bits, new ArrayList<>());
  }
}
