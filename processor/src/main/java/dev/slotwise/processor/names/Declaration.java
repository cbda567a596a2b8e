package dev.slotwise.processor.names;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The head of a method, as in {@code static int sum(int a, int b) throws IOException}. */
public record Declaration(
    boolean isStatic,
    String returnType,
    String name,
    List<Parameter> parameters,
    boolean throwsIo) {
  private static final Pattern HEAD =
      Pattern.compile("(static )?(\\S+) (\\w+)\\((.*?)\\)( throws)?");

  /** A parameter, whose type is one word. */
  public record Parameter(String type, String name) {}

  /** Reads the head that the text starts with. */
  public static Declaration of(String text) {
    MatchResult head = HEAD.matcher(text).results().findFirst().orElseThrow();
    List<Parameter> parameters =
        Stream.of(head.group(4).split(", ", -1))
            .filter(parameter -> !parameter.isEmpty())
            .map(parameter -> parameter.split(" ", 2))
            .map(words -> new Parameter(words[0], words[1]))
            .toList();
    return new Declaration(
        head.group(1) != null, head.group(2), head.group(3), parameters, head.group(5) != null);
  }
}
