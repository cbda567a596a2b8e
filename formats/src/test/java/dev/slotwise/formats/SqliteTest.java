package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.formats.samples.Databases;
import dev.slotwise.formats.sqlite.Sqlite;
import dev.slotwise.formats.sqlite.Sqlite.Journal;
import dev.slotwise.formats.sqlite.Sqlite.TextEncoding;
import dev.slotwise.formats.sqlite.SqliteReader;
import dev.slotwise.formats.sqlite.SqliteWriter;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SqliteTest {
  private static final String TABLE = "CREATE TABLE tribute(payload);";

  @TempDir Path folder;

  @Test
  void readsWhatPragmasSet() throws Exception {
    sql(
        "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA user_version = -7;"
            + "PRAGMA application_id = 0x47504B47; PRAGMA default_cache_size = 321;"
            + TABLE);

    Sqlite header = header();
    assertThat(header.incrementalVacuum()).isTrue();
    assertThat(header.userVersion()).isEqualTo(-7);
    assertThat(header.applicationId()).isEqualTo(0x47504B47);
    assertThat(header.applicationTag()).isEqualTo("GPKG");
    assertThat(header.defaultCacheSize()).isEqualTo(321);
    assertThat(header.largestRootPage())
        .isEqualTo(number("SELECT max(rootpage) FROM sqlite_master"));
  }

  @ParameterizedTest
  @ValueSource(ints = {512, 32_768, 65_536})
  void pageSizeAgreesUpToTheOneStoredAsOne(int bytes) throws Exception {
    sql("PRAGMA page_size = " + bytes + ";" + TABLE);

    assertThat(header().pageSize()).isEqualTo(bytes);
    assertThat(header().pageCount() * bytes).isEqualTo(Files.size(database()));
  }

  @Test
  void pagesHoldTheRowsAndFillTheFile() throws Exception {
    sql(TABLE + "INSERT INTO tribute VALUES ('grain');");
    int root = (int) number("SELECT rootpage FROM sqlite_master");
    assertThat(Buffers.textOf(header().pages().get(root - 1))).endsWith("grain");
    Checked.assertEveryByteIsDescribed(Format.SQLITE, database());
  }

  @Test
  void stalePageCountIsIgnoredAsSqliteDoes() throws Exception {
    sql(TABLE);
    edit(header -> header.setStoredPageCount(99).setVersionValidFor(0));
    assertThat(header().pageCount()).isEqualTo(number("PRAGMA page_count"));
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, UTF_8", "UTF-16le, UTF_16LE", "UTF-16be, UTF_16BE"})
  void readsEachEncoding(String name, TextEncoding encoding) throws Exception {
    sql("PRAGMA encoding = '" + name + "';" + TABLE);

    assertThat(header().textEncoding()).hasValue(encoding);
  }

  @Test
  void databaseWithoutTablesHasNoEncodingYet() throws Exception {
    sql("PRAGMA user_version = 1");

    assertThat(header().textEncoding()).isEmpty();
  }

  @Test
  void countersAgreeWithSqlite() throws Exception {
    sql(TABLE + "INSERT INTO tribute VALUES (zeroblob(50000)); DELETE FROM tribute;");

    Sqlite header = header();
    assertThat(header.changeCounter()).isEqualTo(3);
    assertThat(header.versionValidFor()).isEqualTo(3);
    assertThat(header.schemaFormat()).isEqualTo(4);
    assertThat(header.pageCount()).isEqualTo(number("PRAGMA page_count"));
    assertThat(header.freePageCount()).isEqualTo(number("PRAGMA freelist_count"));
    assertThat(header.firstFreePage()).isGreaterThan(2);
    assertThat(header.firstFreePage()).isAtMost(header.pageCount());
    assertThat(header.schemaVersion()).isEqualTo(number("PRAGMA schema_version"));
    int version = header.libraryVersion();
    assertThat(version / 1_000_000 + "." + version / 1000 % 1000 + "." + version % 1000)
        .isEqualTo(sql("SELECT sqlite_version()"));
  }

  @Test
  void readsTheSwitchToAWriteAheadLog() throws Exception {
    sql(TABLE);
    assertThat(header().journalToRead()).isEqualTo(Journal.ROLLBACK);

    sql("PRAGMA journal_mode = WAL");
    assertThat(header().journalToRead()).isEqualTo(Journal.WRITE_AHEAD_LOG);
    assertThat(header().journalToWrite()).isEqualTo(Journal.WRITE_AHEAD_LOG);
  }

  @Test
  void sqliteSeesWhatWeSetInAMappedFile() throws Exception {
    sql(TABLE + "INSERT INTO tribute VALUES ('grain');");

    edit(
        header ->
            header
                .setUserVersion(Integer.MIN_VALUE)
                .setApplicationTag("SLOT")
                .setSchemaVersion(77)
                .setDefaultCacheSize(555)
                .setJournalToRead(Journal.WRITE_AHEAD_LOG)
                .setJournalToWrite(Journal.WRITE_AHEAD_LOG));

    assertThat(number("PRAGMA user_version")).isEqualTo(Integer.MIN_VALUE);
    assertThat(number("PRAGMA application_id")).isEqualTo(0x534C4F54);
    assertThat(number("PRAGMA schema_version")).isEqualTo(77);
    assertThat(number("PRAGMA default_cache_size")).isEqualTo(555);
    assertThat(sql("PRAGMA journal_mode")).isEqualTo("wal");
    assertThat(sql("PRAGMA integrity_check; SELECT payload FROM tribute")).isEqualTo("ok\ngrain");
  }

  private Path database() {
    return folder.resolve("test.db");
  }

  private Sqlite header() throws IOException {
    return SqliteReader.read(database());
  }

  private void edit(Consumer<SqliteWriter> change) throws IOException {
    try (FileChannel file =
        FileChannel.open(database(), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
      change.accept(SqliteWriter.wrap(file.map(FileChannel.MapMode.READ_WRITE, 0, file.size())));
    }
  }

  private long number(String query) throws Exception {
    return Long.parseLong(sql(query));
  }

  private String sql(String statements) throws Exception {
    return Databases.run(database(), statements);
  }
}
