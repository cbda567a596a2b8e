package dev.slotwise.cli.po;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads PO files in UTF-8, without plurals. Obsolete entries and comments other than {@code #.} are
 * passed over. The Java libraries for this are unmaintained, or drop flags and line numbers.
 */
public final class PoReader {
  private static final Pattern KEYWORD =
      Pattern.compile("(msgctxt|msgid_plural|msgid|msgstr)(\\[\\d*])?\\s*");

  private enum Field {
    MSGCTXT,
    MSGID,
    MSGSTR
  }

  private final List<PoEntry> entries = new ArrayList<>();
  private final EnumMap<Field, ByteArrayOutputStream> fields = new EnumMap<>(Field.class);
  private final List<String> notes = new ArrayList<>();
  private Optional<Field> current = Optional.empty();
  private boolean fuzzy;
  private int entryLine;
  private int line;

  private PoReader() {}

  public static List<PoEntry> parse(byte[] bytes) throws PoFormatException {
    PoReader reader = new PoReader();
    String text = decode(bytes, before -> (int) (before + ".").lines().count());
    Iterator<String> lines = text.replaceFirst("^\uFEFF", "").lines().iterator();
    while (lines.hasNext()) {
      reader.line++;
      reader.read(lines.next().strip());
    }
    reader.endEntry();
    return reader.entries;
  }

  /** Decodes UTF-8; {@code lineAfter} tells the line of a fault from the text before it. */
  private static String decode(byte[] bytes, ToIntFunction<String> lineAfter)
      throws PoFormatException {
    CharBuffer text = CharBuffer.allocate(bytes.length);
    CoderResult result =
        StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), text, true);
    text.flip();
    if (result.isError()) {
      throw new PoFormatException(
          lineAfter.applyAsInt(text.toString()),
          "the text is not UTF-8; save it as UTF-8, or convert it with msgconv");
    }
    return text.toString();
  }

  private void read(String text) throws PoFormatException {
    Matcher keyword = KEYWORD.matcher(text);
    if (text.startsWith("#")) {
      comment(text);
    } else if (keyword.lookingAt()) {
      if (keyword.group(2) != null || keyword.group(1).endsWith("plural")) {
        throw new PoFormatException(line, "the game's text has no plural forms");
      }
      start(Field.valueOf(keyword.group(1).toUpperCase(Locale.ROOT)));
      append(text.substring(keyword.end()));
    } else if (text.startsWith("\"")) {
      append(text);
    } else if (!text.isEmpty()) {
      throw new PoFormatException(
          line, "expected msgctxt, msgid, msgstr, a quoted string or a comment");
    }
  }

  private void comment(String text) throws PoFormatException {
    if (fields.containsKey(Field.MSGSTR)) {
      endEntry();
    }
    if (text.startsWith("#~") && fields.isEmpty()) {
      // What came before belongs to the obsolete entry, and not to the next live one.
      notes.clear();
      fuzzy = false;
    } else if (text.startsWith("#.")) {
      notes.add(text.substring(2).strip());
    } else if (text.startsWith("#,")) {
      fuzzy |=
          Stream.of(text.substring(2).split(",", -1))
              .anyMatch(flag -> flag.strip().equals("fuzzy"));
    }
  }

  private void start(Field field) throws PoFormatException {
    if (field != Field.MSGSTR && fields.containsKey(Field.MSGSTR)) {
      endEntry();
    }
    boolean inOrder =
        switch (field) {
          case MSGCTXT -> fields.isEmpty();
          case MSGID -> !fields.containsKey(Field.MSGID);
          case MSGSTR -> current.equals(Optional.of(Field.MSGID));
        };
    if (!inOrder) {
      throw new PoFormatException(
          line, "an entry is msgctxt, msgid and msgstr, once each and in that order");
    }
    if (fields.isEmpty()) {
      entryLine = line;
    }
    fields.put(field, new ByteArrayOutputStream());
    current = Optional.of(field);
  }

  private void append(String quoted) throws PoFormatException {
    Field field =
        current.orElseThrow(() -> new PoFormatException(line, "a string stands outside any entry"));
    Objects.requireNonNull(fields.get(field)).writeBytes(PoStrings.unquote(quoted, line));
  }

  private void endEntry() throws PoFormatException {
    if (fields.isEmpty()) {
      return;
    }
    String translation =
        text(Field.MSGSTR)
            .orElseThrow(() -> new PoFormatException(entryLine, "the entry has no msgstr"));
    entries.add(
        new PoEntry(
            text(Field.MSGCTXT),
            text(Field.MSGID).orElseThrow(),
            translation,
            fuzzy,
            notes,
            OptionalInt.of(entryLine)));
    fields.clear();
    notes.clear();
    current = Optional.empty();
    fuzzy = false;
  }

  private Optional<String> text(Field field) throws PoFormatException {
    ByteArrayOutputStream bytes = fields.get(field);
    return bytes == null
        ? Optional.empty()
        : Optional.of(decode(bytes.toByteArray(), before -> entryLine));
  }
}
