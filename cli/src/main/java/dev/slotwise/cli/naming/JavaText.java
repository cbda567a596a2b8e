package dev.slotwise.cli.naming;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.slotwise.cli.layouts.SourceText;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.schema.QualifiedName;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * The text of a source file with its syntax tree. A splice makes every earlier tree out of date.
 */
final class JavaText {
  /** Spaces, and comments that are no Javadoc, up to the end of a line or the next code. */
  private static final Pattern REST_OF_LINE =
      Pattern.compile("(?:[ \\t]*(?://[^\\r\\n]*|/\\*(?!\\*[^/])(?s:.*?)\\*/))*[ \\t]*");

  private static final Pattern INDENT = Pattern.compile("[ \\t]*");

  private final Path file;
  private String text;
  private Parsed parsed;

  private record Parsed(CompilationUnitTree unit, SourcePositions positions) {}

  JavaText(Path file, String text) throws IOException {
    this.file = file;
    this.text = text;
    this.parsed = parse(file, text);
  }

  private static Parsed parse(Path file, String text) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files =
        javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
      // Parsing needs no classes, and javac would search the class path for plug-ins.
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  Writer.nullWriter(),
                  files,
                  new DiagnosticCollector<>(),
                  List.of("-proc:none"),
                  null,
                  List.of(new SourceText(file, text)));
      return new Parsed(task.parse().iterator().next(), Trees.instance(task).getSourcePositions());
    }
  }

  Path file() {
    return file;
  }

  String text() {
    return text;
  }

  CompilationUnitTree unit() {
    return parsed.unit;
  }

  void splice(int from, int to, String replacement) throws IOException {
    text = text.substring(0, from) + replacement + text.substring(to);
    parsed = parse(file, text);
  }

  int start(Tree tree) {
    return (int) parsed.positions.getStartPosition(parsed.unit, tree);
  }

  int end(Tree tree) {
    return (int) parsed.positions.getEndPosition(parsed.unit, tree);
  }

  String textOf(Tree tree) {
    return text.substring(start(tree), end(tree));
  }

  ClassTree type(QualifiedName name) {
    List<? extends Tree> members = parsed.unit.getTypeDecls();
    Optional<ClassTree> found = Optional.empty();
    for (String simpleName : name.simpleNames()) {
      found =
          only(ClassTree.class, members)
              .filter(type -> type.getSimpleName().contentEquals(simpleName))
              .findFirst();
      members = found.isPresent() ? found.get().getMembers() : List.of();
    }
    return found.orElseThrow(this::changed);
  }

  /** Returns the refusal for a text that is not the one that was compiled. */
  BadInputException changed() {
    return new BadInputException(file.getFileName() + " has just changed. Try again.");
  }

  static <T extends Tree> Stream<T> only(Class<T> kind, List<? extends Tree> trees) {
    return trees.stream().filter(kind::isInstance).map(kind::cast);
  }

  /** Returns whether an annotation is Slotwise's of that name, as far as its spelling tells. */
  static boolean isOurs(AnnotationTree annotation, String name) {
    return List.of(name, "dev.slotwise." + name)
        .contains(annotation.getAnnotationType().toString());
  }

  static Optional<ExpressionTree> element(AnnotationTree annotation, String name) {
    return only(AssignmentTree.class, annotation.getArguments())
        .filter(given -> given.getVariable().toString().equals(name))
        .map(AssignmentTree::getExpression)
        .findFirst();
  }

  /** Spells a number in the base of one that is there already. */
  String numberLike(Tree model, int number) {
    String old = textOf(model);
    if (!old.matches("0[xX][\\p{XDigit}_]+")) {
      return Integer.toString(number);
    }
    boolean lowerCase = old.matches(".*[a-f].*");
    return ("0x%0" + (old.replace("_", "").length() - 2) + (lowerCase ? "x" : "X"))
        .formatted(number);
  }

  /** Returns the file's line end. */
  String eol() {
    return Pattern.compile("\r\n|\r|\n")
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .findFirst()
        .orElse("\n");
  }

  int lineStart(int at) {
    return Math.max(text.lastIndexOf('\n', at - 1), text.lastIndexOf('\r', at - 1)) + 1;
  }

  /** Returns the indentation of the line that holds a position. */
  String indentAt(int at) {
    return text.substring(lineStart(at), skip(INDENT, lineStart(at)));
  }

  boolean startsLine(int at) {
    return text.substring(lineStart(at), at).isBlank();
  }

  int afterSpaces(int at) {
    return skip(INDENT, at);
  }

  /** Returns where the line ends, if only spaces and comments follow a position on it. */
  OptionalInt lineEndAfter(int at) {
    int end = skip(REST_OF_LINE, at);
    return end == text.length() || text.charAt(end) == '\r' || text.charAt(end) == '\n'
        ? OptionalInt.of(end)
        : OptionalInt.empty();
  }

  /** Returns the position after what a pattern matches at another. */
  int skip(Pattern pattern, int at) {
    Matcher matcher = pattern.matcher(text).region(at, text.length());
    return matcher.lookingAt() ? matcher.end() : at;
  }
}
