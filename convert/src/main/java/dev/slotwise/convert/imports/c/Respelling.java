package dev.slotwise.convert.imports.c;

import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Mends what Ghidra, IDA and DOS write into a header that is no C, or means something else in C.
 * Every line keeps its number, so clang's messages still point to the right one.
 */
final class Respelling {
  /** Under DOS a text ends at a Ctrl-Z, whatever follows that. */
  static final char CTRL_Z = 0x1A;

  private static final Pattern GHIDRA = Pattern.compile("(?m)^typedef unsigned char +undefined;");

  /**
   * Ghidra rounds its odd sizes up, and defines words that clang has built in. Without these
   * typedefs, {@link StandIns} supplies the right ones.
   */
  private static final Pattern FALSE_TYPEDEF =
      Pattern.compile(
          "(?m)^typedef (?:[\\w ]{1,60} (?:(?:undefined|u?int)[3567]|_Bool|size_t)|[\\w *]{1,300}\\*(?:32|64)\\b[^;\r\n]{0,100});");

  private static final Pattern SIZED_POINTER =
      Pattern.compile(
          "(?m)^( ++)[\\w *]{1,300}\\*(32|64)(?: __\\(\\([\\w-]++\\)\\))?(?= [\\w$]++[;\\[])");

  private static final Pattern IDA_CLASSES =
      Pattern.compile("(?m)^(?:struct|union|enum) (?:__cppobj |[^;{/\r\n]{0,300}[\\w$]::[\\w$])");
  private static final Pattern COMMENT_OR_SCOPE =
      Pattern.compile("(/\\*(?s:.*?)(?:\\*/|\\z)|//.*)|(?<=[\\w$])::(?=[\\w$])");
  private static final Pattern CLASS =
      Pattern.compile(
          "(?m)^(?<head>struct [\\w$() ]{0,300}?(?<![\\w$])(?<name>[\\w$]++))(?: : (?<bases>[\\w$, ]{1,1000}+))?(?<open>\\s*+\\{)(?<close>\\s*+})?");
  private static final Pattern DESTRUCTOR = Pattern.compile("\\*~(?=[\\w$]++\\)\\()");
  private static final Pattern SIGNED_ENUM =
      Pattern.compile("(?m)^enum [\\w$ ]{1,300} : (__int\\d++)\\s*+\\{[^{}]*+");

  private Respelling() {}

  /** Returns a header as C, if it needs respelling. */
  static Optional<String> of(String header) {
    String text = header.indexOf(CTRL_Z) < 0 ? header : header.substring(0, header.indexOf(CTRL_Z));
    if (GHIDRA.matcher(text).find()) {
      text = withGhidraTypes(text);
    }
    text = DESTRUCTOR.matcher(text).replaceAll("*destroy_");
    if (IDA_CLASSES.matcher(text).find()) {
      text = withoutClasses(text);
    }
    // IDA writes -1 as 0xFFFFFFFF, even in an enum that it declares as signed.
    text =
        SIGNED_ENUM
            .matcher(text)
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        found.group().replace("= 0x", "= (" + found.group(1) + ")0x")));
    // Clang takes this for Microsoft's word, which changes no offset.
    text =
        text.replace("__unaligned __declspec(align(", "__attribute__((packed)) __declspec(align(");
    return text.equals(header) ? Optional.empty() : Optional.of(text);
  }

  private static String withGhidraTypes(String header) {
    return SIZED_POINTER
        .matcher(FALSE_TYPEDEF.matcher(header).replaceAll(""))
        .replaceAll("$1pointer$2");
  }

  /**
   * Respells {@code Outer::Inner} and base classes. Compiling the header as C++ would not do, since
   * IDA names parameters {@code this}.
   */
  private static String withoutClasses(String header) {
    String flat =
        COMMENT_OR_SCOPE.matcher(header).replaceAll(found -> found.group(1) == null ? "__" : "$1");
    Set<String> empty = new HashSet<>();
    Matcher found = CLASS.matcher(flat);
    return found.replaceAll(each -> Matcher.quoteReplacement(withBasesAsMembers(found, empty)));
  }

  /** An empty class takes no room as a base, and one byte as a member. */
  private static String withBasesAsMembers(Matcher found, Set<String> empty) {
    String members =
        Stream.ofNullable(found.group("bases"))
            .flatMap(bases -> Stream.of(bases.split(",")))
            .map(String::strip)
            .filter(base -> !empty.contains(base))
            .map(base -> " %s base_%s;".formatted(base, base))
            .collect(Collectors.joining());
    String close = Objects.requireNonNullElse(found.group("close"), "");
    if (members.isEmpty() && !close.isEmpty()) {
      empty.add(found.group("name"));
      members = " char _padding;";
    }
    return found.group("head") + found.group("open") + members + close;
  }
}
