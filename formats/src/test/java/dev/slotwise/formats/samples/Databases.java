package dev.slotwise.formats.samples;

import dev.slotwise.testing.Tool;
import java.nio.file.Files;
import java.nio.file.Path;

/** Databases from sqlite3. */
public final class Databases {
  private static final Tool SQLITE = new Tool("sqlite3");

  private Databases() {}

  public static Path small(Path folder) throws Exception {
    Path database = folder.resolve("small.db");
    run(
        database,
        "PRAGMA page_size = 512; CREATE TABLE tribute(payload); INSERT INTO tribute VALUES ('grain')");
    return database;
  }

  /** Runs statements, and returns what they print. */
  public static String run(Path database, String statements) throws Exception {
    // An empty file of settings, in place of the user's own.
    Path settings = Files.writeString(database.resolveSibling("sqliterc"), "");
    return SQLITE
        .run("-batch", "-init", settings.toString(), database.toString(), statements)
        .strip();
  }
}
