package dev.slotwise.convert.imports.c;

import com.google.gson.stream.MalformedJsonException;
import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The user's header as clang compiles it: with what it lacks before it, and our probes after it.
 */
final class Header {
  /** The name of the declaration whose syntax tree answers a probe. */
  static final String PROBE = "slotwise_probe";

  /** A constant that probes may use. */
  static final String IS_BIG_ENDIAN = "slotwise_is_big_endian";

  private static final String AST = "-ast-dump=json";
  private static final Pattern IDENTIFIER =
      Pattern.compile("(?<![\\w$])[A-Za-z_$\\P{ASCII}][\\w$\\P{ASCII}]*");
  private static final Pattern FILE_WITH_ERROR = Pattern.compile("(?m)^(.+?):\\d+:\\d+: error: ");
  private static final int MESSAGE_LINES = 30;

  /** What clang says of a probe: its syntax tree, and the structs that it had to lay out. */
  record Answer(Node tree, Map<String, Placement> placements) {}

  private final Path path;
  private final COptions options;
  private final Clang clang;
  private final Sources sources;
  private final StandIns standIns;
  private final Set<String> prepared = new HashSet<>();

  Header(Path path, COptions options, Clang clang, Sources sources, StandIns standIns) {
    this.sources = sources;
    this.path = path;
    this.options = options;
    this.clang = clang;
    this.standIns = standIns;
  }

  /** Returns the name under which clang reports a header. */
  static String fileOf(Path header) {
    return header.toAbsolutePath().toString();
  }

  /** Returns the syntax tree of the header and all that it includes. */
  Node parse() throws IOException {
    prepare(List.of(fileOf(path)));
    while (!clang.compiles(source(), AST)) {
      String messages = clang.messages();
      List<String> faulty =
          FILE_WITH_ERROR
              .matcher(messages)
              .results()
              .map(found -> found.group(1))
              .distinct()
              .toList();
      if (!prepare(faulty) && !standIns.learnFrom(messages)) {
        throw refusal();
      }
    }
    return answer().tree();
  }

  /** Compiles declarations after the header. One of them is named {@link #PROBE}. */
  Answer probe(String declarations) throws IOException {
    // A header may go on to define a macro with the name of a member, as signal.h does.
    String withoutMacros =
        IDENTIFIER
            .matcher(declarations)
            .results()
            .map(MatchResult::group)
            .distinct()
            .filter(name -> !name.equals("defined"))
            .map(name -> "#undef " + name + "\n")
            .collect(Collectors.joining());
    if (!clang.compiles(
        source() + withoutMacros + declarations,
        AST,
        "-ast-dump-filter=" + PROBE,
        "-fdump-record-layouts")) {
      throw refusal();
    }
    return answer();
  }

  /** Looks over the files that are new to us, and returns whether any now reads differently. */
  private boolean prepare(List<String> files) throws IOException {
    boolean hasChanged = false;
    for (String file : files) {
      if (!prepared.add(file)) {
        continue;
      }
      Optional<String> text = sources.respell(file);
      standIns.scan(sources.textOf(file));
      if (text.isPresent()) {
        clang.replace(file, text.get());
        hasChanged = true;
      }
    }
    return hasChanged;
  }

  private Answer answer() throws IOException {
    try (BufferedReader output = clang.output()) {
      Map<String, Placement> placements = Placement.readAll(output);
      return new Answer(new AstReader(output).read(), placements);
    } catch (MalformedJsonException
        | EOFException
        | IllegalStateException
        | NumberFormatException unreadable) {
      throw new ImportException(
          Escapes.quoted(options.clang())
              + " printed no syntax tree. Importing C needs clang 14 or later.");
    }
  }

  private String source() {
    String file = fileOf(path);
    if (file.contains("\n") || file.contains("\r") || (file.contains("\"") && file.contains(">"))) {
      throw new ImportException(
          "C cannot include a file named " + Escapes.quoted(file) + ". Rename it.");
    }
    return "enum { %s = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ };\n%s#include %s\n"
        .formatted(
            IS_BIG_ENDIAN,
            standIns.source(),
            file.contains("\"") ? "<" + file + ">" : '"' + file + '"');
  }

  private ImportException refusal() throws IOException {
    String messages = clang.messages();
    if (options.target().isPresent() && messages.contains("error: unknown target triple")) {
      return Flags.unknownTarget(options.target().get());
    }
    List<String> lines =
        messages
            .replace(fileOf(path), path.toString())
            .lines()
            .filter(line -> !line.startsWith("In file included from " + Clang.SOURCE))
            .map(Escapes::printable)
            .toList();
    List<String> shown =
        new ArrayList<>(
            List.of(
                "Clang cannot compile "
                    + Escapes.printable(path.toString())
                    + (lines.isEmpty() ? ", and gives no reason." : ":")));
    lines.stream().limit(MESSAGE_LINES).forEach(shown::add);
    if (lines.size() > MESSAGE_LINES) {
      shown.add("... and " + Phrases.counted(lines.size() - MESSAGE_LINES, "more line") + ".");
    }
    if (messages.contains("-Xclang")) {
      shown.add(
          Escapes.quoted(options.clang())
              + " seems not to be clang, and no other compiler will do.");
    }
    if (messages.contains("file not found")) {
      shown.add(
          "Name the folder of the missing header with -I."
              + (options.target().isPresent()
                  ? " Another target has stdint.h, stddef.h and stdbool.h, but may lack the rest of the C library."
                  : ""));
    }
    return new ImportException(String.join("\n", shown));
  }
}
