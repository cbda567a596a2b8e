package dev.slotwise.convert.imports.c;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Definitions for the words of Ghidra, IDA and old compilers. A header gets one only after clang
 * has stumbled over the word, so that its own definitions always count.
 */
final class StandIns {
  private static final Map<String, String> KNOWN = known();

  /** A bare {@code far} or {@code near} may be the name of a member, unless a star follows. */
  private static final Pattern WORD = Pattern.compile("\\b(?!(?:far|near|huge)\\b(?!\\s*\\*))\\w+");

  private static final Pattern PLACE = Pattern.compile("(?m)^.*:\\d+:(\\d+:|$)");
  private static final Pattern REDEFINED =
      Pattern.compile(
          "error: redefinition of '(\\w+)'|"
              + Pattern.quote(Clang.SOURCE)
              + ".*note: previous definition.*\\R.*typedef .* (\\w+)(?:\\[\\d+])?;");
  private static final Pattern BARE_TAG =
      Pattern.compile("must use '(struct|union|enum)' tag to refer to type '([\\w$]+)'");
  private static final Pattern SIZED_ENUM =
      Pattern.compile("\\benum\\s+(?:__\\w+\\s+){0,3}([\\w$]+)\\s*:([\\w\\s]{1,60})\\{");

  private static final Pattern TYPEDEF =
      Pattern.compile("\\btypedef\\s[\\w\\s]{1,60}\\s(\\w+)\\s*;");

  private final Set<String> typedefs = new HashSet<>();
  private final Set<String> used = new HashSet<>();
  private final Set<String> definedByHeader = new HashSet<>();
  private final Map<String, String> tags = new LinkedHashMap<>();
  private final Map<String, String> enumTypes = new HashMap<>();

  /** Notes what a file defines itself. */
  void scan(String headerText) {
    TYPEDEF.matcher(headerText).results().forEach(found -> typedefs.add(found.group(1)));
    // A macro of ours would garble such a typedef, and clang would not call that a redefinition.
    typedefs.stream().filter(name -> name.startsWith("__")).forEach(definedByHeader::add);
    SIZED_ENUM
        .matcher(headerText)
        .results()
        .forEach(found -> enumTypes.put(found.group(1), found.group(2).strip()));
  }

  /** Takes in clang's errors, and returns whether another try could go better. */
  boolean learnFrom(String messages) {
    String before = source();
    REDEFINED
        .matcher(messages)
        .results()
        .forEach(found -> definedByHeader.add(found.group(found.group(1) == null ? 2 : 1)));
    use(PLACE.matcher(messages).replaceAll(""));
    // IDA names a struct as C++ does, without the keyword.
    BARE_TAG
        .matcher(messages)
        .results()
        .forEach(
            found -> tags.putIfAbsent(found.group(2), typedefOf(found.group(1), found.group(2))));
    used.removeAll(definedByHeader);
    return !source().equals(before);
  }

  String source() {
    return Stream.concat(words().stream().map(KNOWN::get), tags.values().stream())
        .map(line -> line + "\n")
        .collect(Collectors.joining());
  }

  List<String> remarks() {
    List<String> supplied = words().stream().filter(word -> !typedefs.contains(word)).toList();
    return supplied.isEmpty()
        ? List.of()
        : List.of(
            "These words were given their usual meaning: " + String.join(", ", supplied) + ".");
  }

  private List<String> words() {
    return KNOWN.keySet().stream().filter(used::contains).toList();
  }

  private void use(String text) {
    WORD.matcher(text)
        .results()
        .map(MatchResult::group)
        .filter(KNOWN::containsKey)
        .forEach(used::add);
  }

  private String typedefOf(String keyword, String tag) {
    String typedef = "typedef %s %s %s;".formatted(keyword, tag, tag);
    String stored = enumTypes.get(tag);
    if (stored == null) {
      return typedef;
    }
    // An enum that states its type has to do so from its first mention.
    use(stored);
    return "enum %s : %s; %s".formatted(tag, stored, typedef);
  }

  private static Map<String, String> known() {
    Map<String, String> known = new LinkedHashMap<>();
    BiConsumer<String, String> macros =
        (meaning, names) ->
            Stream.of(names.split(" "))
                .forEach(name -> known.put(name, "#define " + name + " " + meaning));
    BiConsumer<String, String> types =
        (meaning, names) ->
            Stream.of(names.split(" "))
                .forEach(
                    name -> known.put(name, "typedef __typeof__(" + meaning + ") " + name + ";"));
    macros.accept("char", "__int8");
    macros.accept("short", "__int16");
    macros.accept("__INT32_TYPE__", "__int32");
    macros.accept("long long", "__int64");
    // On a struct, IDA's __unaligned says that no member is aligned.
    macros.accept("__attribute__((packed))", "__unaligned");
    macros.accept(
        "",
        "__cppobj __fixed __bitmask __hex __dec __oct __bin __hidden __noreturn __return_ptr __struct_ptr __cdecl __stdcall __fastcall __thiscall __pascal __usercall __userpurge __watcall"
            + " __cdecl16near __cdecl16far __stdcall16near __stdcall16far far _far __far near _near __near huge _huge __huge");
    types.accept(
        "__UINT8_TYPE__",
        "undefined undefined1 byte uchar _BYTE _BOOL1 _UNKNOWN BYTE uint8 uint8_t");
    types.accept(
        "__UINT16_TYPE__", "undefined2 word ushort wchar16 _WORD _BOOL2 WORD uint16 uint16_t");
    types.accept(
        "__UINT32_TYPE__",
        "undefined4 dword pointer32 ImageBaseOffset32 wchar32 _DWORD _BOOL4 DWORD uint32 uint32_t");
    types.accept(
        "__UINT64_TYPE__",
        "undefined8 qword pointer64 ulonglong _QWORD _BOOL8 QWORD uint64 uint64_t");
    types.accept("__INT8_TYPE__", "sbyte schar int8 int8_t");
    types.accept("__INT16_TYPE__", "sword int16 int16_t");
    types.accept("__INT32_TYPE__", "sdword int32 int32_t");
    types.accept("__INT64_TYPE__", "sqword longlong int64 int64_t");
    IntStream.of(3, 5, 6, 7)
        .forEach(
            size ->
                types.accept(
                    "unsigned char[" + size + "]",
                    "undefined%s int%s uint%s".formatted(size, size, size)));
    types.accept("unsigned char[10]", "float10 _TBYTE");
    types.accept("unsigned char[16]", "_OWORD");
    types.accept("unsigned int", "uint");
    types.accept("unsigned long", "ulong");
    types.accept("long double", "longdouble");
    types.accept("void *", "pointer");
    types.accept("void", "code");

    types.accept("_Bool", "bool");
    types.accept("__WCHAR_TYPE__", "wchar_t");
    types.accept("__SIZE_TYPE__", "size_t");
    return known;
  }
}
