package dev.slotwise.caesar2.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The four tables of facts, as they are written. */
public final class FactTables {
  static final int SAVE_SIZE = 225_745;
  static final int STATE_SIZE = 221_745;

  /** The record that stands for the 500 entries, which the tables leave unnamed. */
  static final String STATE = "game_state";

  /** An entry of the state, or a field of a record. */
  public record Field(
      String record, int offset, int size, String name, String type, String meaning) {
    public String elementType() {
      return type.replaceAll("\\[.*", "");
    }

    public List<Integer> dimensions() {
      return Pattern.compile("\\[(\\d+)]")
          .matcher(type)
          .results()
          .map(match -> Integer.valueOf(match.group(1)))
          .toList();
    }

    public int elementSize() {
      return size / dimensions().stream().reduce(1, Math::multiplyExact);
    }

    public boolean isNumber() {
      return elementType().matches("[iu]\\d+");
    }

    public boolean isGap() {
      return name.matches("dummy_sav|unused_.*|unknown_.*");
    }

    boolean isOverlay() {
      return meaning.startsWith("overlay of");
    }

    Field movedTo(String newRecord, int newOffset, String newName) {
      return new Field(newRecord, newOffset, size, newName, type, meaning);
    }
  }

  record BitField(String record, String field, long mask, String name, String meaning) {}

  record CodeRange(String set, int first, int last, String name) {}

  static final List<Field> ENTRIES = load("save-table.tsv", row -> field(STATE, row));
  static final List<Field> RECORD_FIELDS = recordFieldsIn("save-records.tsv");
  static final List<BitField> BIT_FIELDS =
      load(
          "save-bits.tsv",
          row -> new BitField(row[0], row[1], Long.decode(row[2]), row[3], row[4]));
  static final List<CodeRange> CODES =
      load(
          "save-codes.tsv",
          row -> new CodeRange(row[0], Integer.parseInt(row[1]), Integer.parseInt(row[2]), row[3]));

  private FactTables() {}

  /** Reads a resource that has the columns of save-records.tsv. */
  public static List<Field> recordFieldsIn(String table) {
    return load(table, row -> field(row[0], row));
  }

  static List<Field> fieldsOf(String record) {
    return RECORD_FIELDS.stream().filter(field -> field.record().equals(record)).toList();
  }

  static List<BitField> bitsOf(Field field) {
    return BIT_FIELDS.stream()
        .filter(bits -> bits.record().equals(field.record()) && bits.field().equals(field.name()))
        .toList();
  }

  static List<CodeRange> codesOf(String set) {
    return CODES.stream().filter(range -> range.set().equals(set)).toList();
  }

  static Optional<String> codeSetIn(String meaning) {
    Optional<MatchResult> note =
        Pattern.compile("\\(codes: (\\w+)\\)").matcher(meaning).results().findFirst();
    return note.map(match -> match.group(1));
  }

  private static Field field(String record, String[] row) {
    return new Field(
        record, Integer.parseInt(row[1]), Integer.parseInt(row[2]), row[3], row[4], row[5]);
  }

  private static <T> List<T> load(String table, Function<String[], T> parse) {
    try (InputStream in = FactTables.class.getResourceAsStream(table)) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .skip(1)
          .map(line -> parse.apply(line.split("\t")))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
