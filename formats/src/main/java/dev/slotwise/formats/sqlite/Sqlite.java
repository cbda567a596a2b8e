package dev.slotwise.formats.sqlite;

import static dev.slotwise.Endian.BIG_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Derived;
import dev.slotwise.Gap;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Magic;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Range;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.Unsigned;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** A database: its header, and its pages as bytes. Change it only while no program has it open. */
@Layout(size = 100, order = BIG_ENDIAN)
@Magic(offset = 0, text = "SQLite format 3\0")
@Magic(
    offset = 21,
    bytes = {64, 32, 32}) // the shares of a page that a row may fill
@Gap(offset = 72, size = 20)
@Unsigned
public interface Sqlite {
  /** The {@link #pageSize}, except that 1 stands for 65,536. */
  @Slot(offset = 16, size = 2)
  @Range(min = 1, max = 32_768)
  int storedPageSize();

  /** The journal that a program must understand to write the file. */
  @Slot(offset = 18, size = 1)
  Journal journalToWrite();

  /** The journal that a program must understand to read it: {@code PRAGMA journal_mode}. */
  @Slot(offset = 19, size = 1)
  Journal journalToRead();

  /** The bytes at the end of each page that are left to extensions. */
  @Slot(offset = 20, size = 1)
  int reservedPerPage();

  /** Goes up with each transaction, unless there is a write-ahead log. */
  @Slot(offset = 24, size = 4)
  long changeCounter();

  /** The {@link #pageCount}, unless a release before 3.7 wrote the file last. */
  @Slot(offset = 28, size = 4)
  long storedPageCount();

  /** The page where the list of unused pages starts, counting from 1, or 0. */
  @Slot(offset = 32, size = 4)
  long firstFreePage();

  /** How many pages are unused: {@code PRAGMA freelist_count}. */
  @Slot(offset = 36, size = 4)
  long freePageCount();

  /** Goes up when the schema changes: {@code PRAGMA schema_version}. */
  @Slot(offset = 40, size = 4)
  int schemaVersion();

  /** Which features the schema may use, from 1 to 4; 0 in an empty database. */
  @Slot(offset = 44, size = 4)
  @Range(min = 0, max = 4)
  int schemaFormat();

  /** The suggested number of pages to cache: {@code PRAGMA default_cache_size}. */
  @Slot(offset = 48, size = 4)
  int defaultCacheSize();

  /** The highest page at the root of a table or index under auto-vacuum, or else 0. */
  @Slot(offset = 52, size = 4)
  long largestRootPage();

  /** How text is stored, or empty until the first table is made: {@code PRAGMA encoding}. */
  @Slot(offset = 56, size = 4)
  Optional<TextEncoding> textEncoding();

  /** A number for the application's own use: {@code PRAGMA user_version}. */
  @Slot(offset = 60, size = 4)
  int userVersion();

  /** Whether auto-vacuum waits to be asked: {@code PRAGMA auto_vacuum = INCREMENTAL}. */
  @Slot(offset = 64, size = 4)
  boolean incrementalVacuum();

  /** Says which application owns the file: {@code PRAGMA application_id}. */
  @Slot(offset = 68, size = 4)
  @Hex
  int applicationId();

  /** The same four bytes as the letters that many applications choose, such as {@code GPKG}. */
  @Slot(offset = 68, size = 4)
  @Overlay
  @Text(charset = "ISO-8859-1")
  String applicationTag();

  /** What {@link #changeCounter} was when {@link #libraryVersion} was stored. */
  @Slot(offset = 92, size = 4)
  long versionValidFor();

  /** The release of SQLite that last wrote the file: 3040001 is 3.40.1. */
  @Slot(offset = 96, size = 4)
  int libraryVersion();

  /** The bytes in a page: {@code PRAGMA page_size}. */
  @Derived("storedPageSize == 1 ? 65536 : storedPageSize")
  int pageSize();

  /** The length of the database in pages: {@code PRAGMA page_count}. */
  @Derived(
      "storedPageCount != 0 && versionValidFor == changeCounter"
          + " ? storedPageCount : fileSize() / pageSize")
  long pageCount();

  /** All that follows the header. */
  @Part(size = "pageCount * pageSize - 100")
  ByteBuffer content();

  /** The pages, which SQLite numbers from 1. The header is the start of the first. */
  @Part(at = "0", count = "pageCount", each = "pageSize")
  @Overlay
  List<ByteBuffer> pages();

  /** The ways to keep a transaction safe. */
  enum Journal {
    @Code(1)
    ROLLBACK,
    @Code(2)
    WRITE_AHEAD_LOG
  }

  /** The encodings of text in a database. */
  enum TextEncoding {
    @Code(1)
    UTF_8,
    @Code(2)
    UTF_16LE,
    @Code(3)
    UTF_16BE
  }
}
