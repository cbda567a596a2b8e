package dev.slotwise.convert.imports.c;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A C file and its comments. Its text has a character for each byte, since clang counts bytes. */
final class SourceFile {
  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  /** Quoted text is matched so that a comment's marks within it are passed over. */
  private static final Pattern COMMENT_OR_QUOTE =
      Pattern.compile(
          "(/\\*(?s:.*?)(?:\\*/|\\z)|//[^\r\n]*)|\"(?:[^\"\\\\\r\n]++|\\\\.)*+\"?|'(?:[^'\\\\\r\n]|\\\\.)'");

  /** What may stand between a declaration and its comment: attributes, and the end of it. */
  private static final Pattern BEFORE_TRAILING =
      Pattern.compile("(?:[^;,{}/#]{0,200}+(?:,[^;={}/\r\n]{0,200}+;|[;,]))?[ \t]*+");

  private static final Pattern ONE_LINE_BREAK = Pattern.compile("[ \t]*+(?:\r\n?|\n)?[ \t]*+");
  private static final Pattern MARKS =
      Pattern.compile("\\A/(?:\\*++|/++)!?<?|(?<!\\*)\\*++/\\z|(?m:^[ \t]*+\\*++(?=\\s|$))");
  private static final Pattern RULE = Pattern.compile("[-=*#~_/+ \t]*+");

  private final String text;

  /** Where each comment ends, by where it starts. */
  private final NavigableMap<Integer, Integer> comments = new TreeMap<>();

  /** The starts of the comments that follow code on its line, or go on below such a comment. */
  private final Set<Integer> trailing = new HashSet<>();

  private final int[] lineStarts;

  SourceFile(String text) {
    this.text = text;
    COMMENT_OR_QUOTE
        .matcher(text)
        .results()
        .filter(found -> found.start(1) >= 0)
        .forEach(found -> comments.put(found.start(), found.end()));
    IntStream laterLines =
        Pattern.compile("\r\n?|\n").matcher(text).results().mapToInt(MatchResult::end);
    lineStarts =
        IntStream.concat(
                IntStream.of(text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0),
                laterLines)
            .toArray();
    for (int start : comments.keySet()) {
      if (followsCode(start)) {
        trailing.add(start);
      }
    }
  }

  String text() {
    return text;
  }

  String textOf(Extent extent) {
    return extent.end() > text.length() ? "" : text.substring(extent.begin(), extent.end());
  }

  int lineAt(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return Math.max(1, found >= 0 ? found + 1 : -found - 1);
  }

  String commentOn(Extent extent) {
    if (extent.end() > text.length()) {
      return "";
    }
    return Stream.of(before(extent.begin()), after(extent.end()))
        .filter(comment -> !comment.isEmpty())
        .collect(Collectors.joining("\n\n"));
  }

  /** Takes the comments that lead up to a place, unless they belong to code on their own line. */
  private String before(int begin) {
    Deque<Integer> found = new ArrayDeque<>();
    int next = begin;
    for (Map.Entry<Integer, Integer> comment :
        comments.headMap(begin, false).descendingMap().entrySet()) {
      int start = comment.getKey();
      if (!adjoin(comment.getValue(), next) || trailing.contains(start)) {
        break;
      }
      found.addFirst(start);
      next = start;
    }
    return plain(found);
  }

  private String after(int end) {
    Matcher between = BEFORE_TRAILING.matcher(text).region(end, text.length());
    List<Integer> found = new ArrayList<>();
    if (between.lookingAt() && comments.containsKey(between.end())) {
      found.add(between.end());
      comments.tailMap(between.end(), false).keySet().stream()
          .takeWhile(start -> isBelow(start, found.get(found.size() - 1)))
          .forEach(found::add);
    }
    return plain(found);
  }

  private boolean followsCode(int start) {
    Integer previous = comments.lowerKey(start);
    return !adjoin(lineStartAt(start), start)
        || (previous != null && trailing.contains(previous) && isBelow(start, previous));
  }

  private boolean isBelow(int start, int previous) {
    return adjoin(endOf(previous), start)
        && start - lineStartAt(start) == previous - lineStartAt(previous);
  }

  private boolean adjoin(int end, int next) {
    return end <= next && ONE_LINE_BREAK.matcher(text).region(end, next).matches();
  }

  private int lineStartAt(int offset) {
    return lineStarts[lineAt(offset) - 1];
  }

  private int endOf(int comment) {
    return comments.getOrDefault(comment, comment);
  }

  private String plain(Collection<Integer> starts) {
    return starts.stream()
        .map(start -> MARKS.matcher(decoded(text.substring(start, endOf(start)))).replaceAll(""))
        .flatMap(comment -> (comment + "\n").lines())
        .map(line -> RULE.matcher(line).matches() ? "" : line.strip())
        .collect(Collectors.joining("\n"))
        .strip();
  }

  private static String decoded(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }
}
