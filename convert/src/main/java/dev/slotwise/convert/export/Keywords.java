package dev.slotwise.convert.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The names that each target keeps for itself. */
final class Keywords {
  private static final String C_AND_CPP =
      """
      alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class
      co_await co_return co_yield compl concept const const_cast consteval constexpr constinit
      continue decltype default delete do double dynamic_cast else enum errno explicit export extern
      false float for friend goto i386 if inline int linux long mutable namespace new noexcept not
      not_eq nullptr offsetof operator or or_eq private protected public register reinterpret_cast
      requires restrict return short signed sizeof static static_assert static_cast stderr stdin
      stdout struct switch template this thread_local throw true try typedef typeid typename typeof
      typeof_unqual union unix unsigned using virtual void volatile while xor xor_eq
      \\w+_t
      """;
  private static final String C_MACROS =
      "(U?INT\\w*|SIZE|PTRDIFF|SIG_ATOMIC|WCHAR|WINT)_(MIN|MAX|WIDTH|C)";
  private static final String JAVA =
      """
      abstract boolean byte clone extends final finalize finally from_file get_class hash_code
      implements import instanceof interface native notify notify_all null package strictfp super
      synchronized throws to_string transient wait
      """;
  private static final String PYTHON_AND_JAVASCRIPT =
      """
      as async await constructor def del elif except from global in is lambda nonlocal pass raise
      with yield
      """;
  private static final String KAITAI_TYPES =
      """
      [usf][1248](le|be)? b\\d+(le|be)? str strz array_list arrays byte_buffer_kaitai_stream charset
      hash_map integer kaitai_stream kaitai_struct list map none number object standard_charsets
      string
      """;
  private static final String IMHEX =
      """
      [us](8|16|24|32|48|64|96|128) addressof any as auto be bitfield bool break catch char char16 const
      continue double else enum false float fn for from if import in inf is le match namespace nan null out
      padding parent ref return signed sizeof str struct this true try typenameof union unsigned
      using while
      """;

  /** What no name in C may be: a keyword, or a macro of the system's headers. */
  static final Predicate<String> OF_C = anyOf(C_AND_CPP, C_MACROS).or(listedIn("c-macros.txt"));

  /** The headers' own types, constants and functions are in the way only at file scope. */
  static final Predicate<String> OF_C_FILE_SCOPE = OF_C.or(listedIn("c-declarations.txt"));

  /** The Kaitai compiler passes names to its own targets as they are. */
  static final Predicate<String> OF_KAITAI =
      anyOf(C_AND_CPP, JAVA, PYTHON_AND_JAVASCRIPT, "bitsizeof");

  static final Predicate<String> OF_KAITAI_TYPES = OF_KAITAI.or(anyOf(KAITAI_TYPES));
  static final Predicate<String> OF_IMHEX = anyOf(IMHEX);

  private Keywords() {}

  private static Predicate<String> listedIn(String resource) {
    try (InputStream list = requireNonNull(Keywords.class.getResourceAsStream(resource))) {
      return new String(list.readAllBytes(), StandardCharsets.US_ASCII)
              .lines()
              .filter(line -> !line.startsWith("#"))
              .flatMap(Pattern.compile(" ")::splitAsStream)
              .collect(Collectors.toUnmodifiableSet())
          ::contains;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Predicate<String> anyOf(String... lists) {
    return Pattern.compile(String.join(" ", lists).strip().replaceAll("\\s+", "|"))
        .asMatchPredicate();
  }
}
