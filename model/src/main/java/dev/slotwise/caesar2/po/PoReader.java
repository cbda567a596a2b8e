package dev.slotwise.caesar2.po;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads PO files without plurals, in the charset that their header names, or else in UTF-8. The
 * Java libraries for this are unmaintained, or drop flags and line numbers.
 */
public final class PoReader {
  private static final Pattern CHARSET = Pattern.compile("charset=([\\w.:+-]+)");
  private static final Pattern FUZZY = Pattern.compile("#[,!](.*[\\s,])?fuzzy([\\s,]|$)");
  private static final Pattern OBSOLETE_KEYWORD = Pattern.compile("#~\\s*msg");
  private static final Pattern OBSOLETE_MARK = Pattern.compile("(?m)^[ \t]*#~(?!\\|)");

  private final PoScanner scanner;
  private final List<String> notes = new ArrayList<>();
  private boolean fuzzy;

  private PoReader(String text, Charset charset) {
    this.scanner = new PoScanner(text, charset);
  }

  /** Returns the entries. Obsolete ones, and comments other than {@code #.}, are passed over. */
  public static List<PoEntry> parse(byte[] bytes) throws PoFormatException {
    return entriesOf(bytes, text -> text);
  }

  /** Returns the entries, with the obsolete ones among them. */
  public static List<PoEntry> parseWithObsolete(byte[] bytes) throws PoFormatException {
    return entriesOf(bytes, text -> OBSOLETE_MARK.matcher(text).replaceAll(""));
  }

  private static List<PoEntry> entriesOf(byte[] bytes, UnaryOperator<String> prepare)
      throws PoFormatException {
    Charset charset = charsetOf(bytes);
    String text = PoScanner.decode(bytes, charset, before -> (int) (before + ".").lines().count());
    PoReader reader = new PoReader(prepare.apply(text.replaceFirst("^\uFEFF", "")), charset);
    List<PoEntry> entries = new ArrayList<>();
    for (Optional<PoEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
      entries.add(entry.get());
    }
    return entries;
  }

  private static Charset charsetOf(byte[] bytes) throws PoFormatException {
    Optional<PoEntry> header = headerOf(bytes);
    Matcher name = CHARSET.matcher(header.map(PoEntry::translation).orElse(""));
    // CHARSET is what gettext's templates hold until a translator fills it in.
    if (!name.find() || name.group(1).equals("CHARSET")) {
      return UTF_8;
    }
    try {
      return Charset.forName(name.group(1));
    } catch (IllegalArgumentException unknown) {
      throw new PoFormatException(
          header.orElseThrow().line().orElseThrow(),
          "the header's charset, " + name.group(1) + ", is unknown; convert the file to UTF-8");
    }
  }

  /** Reads up to the header with a character to each byte, since the charset is not yet known. */
  private static Optional<PoEntry> headerOf(byte[] bytes) {
    PoReader reader = new PoReader(new String(bytes, ISO_8859_1), ISO_8859_1);
    try {
      Optional<PoEntry> entry = reader.next();
      while (entry.isPresent() && !entry.get().isHeader()) {
        entry = reader.next();
      }
      return entry;
    } catch (PoFormatException beforeTheHeader) {
      // Either UTF-8's byte order mark, or a fault that the reading in UTF-8 meets and reports.
      return Optional.empty();
    }
  }

  private Optional<PoEntry> next() throws PoFormatException {
    notes.clear();
    fuzzy = false;
    String keyword = keyword();
    while (keyword.equals("domain")) {
      scanner.strings();
      keyword = keyword();
    }
    if (keyword.isEmpty()) {
      return Optional.empty();
    }
    int line = scanner.line();
    Optional<String> context = Optional.empty();
    if (keyword.equals("msgctxt")) {
      context = Optional.of(joined(scanner.strings()));
      keyword = keyword();
    }
    SortedMap<Integer, String> id = field("msgid", keyword, line);
    SortedMap<Integer, String> translation = field("msgstr", keyword(), line);
    SortedMap<Integer, String> inUse = fuzzy || joined(translation).isEmpty() ? id : translation;
    return Optional.of(
        new PoEntry(
            context, joined(id), joined(translation), fuzzy, notes, OptionalInt.of(line), inUse));
  }

  private SortedMap<Integer, String> field(String wanted, String keyword, int entryLine)
      throws PoFormatException {
    if (keyword.isEmpty()) {
      throw new PoFormatException(entryLine, "the entry has no " + wanted);
    }
    if (!keyword.equals(wanted)) {
      throw new PoFormatException(
          scanner.line(),
          keyword.endsWith("[") || keyword.endsWith("plural")
              ? "the game's text has no plural forms"
              : "an entry is msgctxt, msgid and msgstr, once each and in that order");
    }
    return scanner.strings();
  }

  /** Reads the comments and then the keyword that come next; at the file's end it is empty. */
  private String keyword() throws PoFormatException {
    while (scanner.hasNext()) {
      Optional<String> comment = scanner.comment();
      if (comment.isEmpty()) {
        return scanner.keyword().orElseThrow(this::strayText);
      }
      read(comment.get());
    }
    return "";
  }

  private PoFormatException strayText() {
    return new PoFormatException(
        scanner.line(),
        scanner.atString()
            ? "a string stands outside any entry"
            : "expected msgctxt, msgid, msgstr, a quoted string or a comment");
  }

  private void read(String comment) {
    if (OBSOLETE_KEYWORD.matcher(comment).lookingAt()) {
      // What came before belongs to the obsolete entry, and not to the next live one.
      notes.clear();
      fuzzy = false;
    } else if (comment.startsWith("#.")) {
      notes.add(comment.substring(2).strip());
    } else {
      fuzzy |= FUZZY.matcher(comment).lookingAt();
    }
  }

  private static String joined(SortedMap<Integer, String> lines) {
    return String.join("", lines.values());
  }
}
