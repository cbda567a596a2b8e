package dev.slotwise.examples;

import dev.slotwise.caesar2.save.GameDate;
import dev.slotwise.caesar2.save.GameState;
import dev.slotwise.caesar2.save.GameStateOffsets;
import dev.slotwise.caesar2.save.HistoryRow;
import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveFiles;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.caesar2.save.SaveGameReader;
import dev.slotwise.caesar2.save.SaveGameWriter;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/**
 * Opens a Caesar II save, edits a copy in memory, and shows which bytes changed. It writes no file.
 *
 * <pre>
 * java -cp model/target/classes:annotations/target/classes \
 *     generated-tests/src/main/java/dev/slotwise/examples/Tour.java [SAVE]
 * </pre>
 *
 * <p>It runs without the annotations too, but the compiler then warns that it cannot find them.
 */
public final class Tour {
  private static final String USAGE = "usage: Tour.java [SAVE]";
  private static final int BAD_INPUT = 1;
  private static final int BAD_USAGE = 2;
  private static final int GIFT = 10_000;

  private Tour() {}

  public static void main(String[] args) {
    System.exit(run(List.of(args), System.out, System.err));
  }

  /** Returns the exit status. */
  static int run(List<String> args, PrintStream out, PrintStream err) {
    if (args.equals(List.of("--help")) || args.equals(List.of("-h"))) {
      out.println(USAGE);
      return 0;
    }
    if (args.size() > 1) {
      err.println(USAGE);
      return BAD_USAGE;
    }
    SaveGameReader save;
    try {
      save = args.isEmpty() ? SampleSave.create() : SaveFiles.read(Path.of(args.get(0)));
    } catch (AccessDeniedException e) {
      err.println("error: " + e.getFile() + " may not be read: permission denied");
      return BAD_INPUT;
    } catch (IOException | InvalidPathException e) {
      err.println("error: " + e.getMessage());
      return BAD_INPUT;
    }
    out.println(args.isEmpty() ? "A sample save, made up through the writers" : args.get(0));
    describe(save, out);
    SaveGameWriter copy = editCopy(save);
    out.println();
    out.println("Edited a copy in memory");
    out.println("  denarii     " + save.state().denarii() + " -> " + copy.state().denarii());
    out.println("  popTaxRate  " + save.state().popTaxRate() + " -> " + copy.state().popTaxRate());
    out.println();
    showChangedBytes(save.toByteArray(), copy.toByteArray(), out);
    return 0;
  }

  private static void describe(SaveGame save, PrintStream out) {
    GameState state = save.state();
    out.println("  date        " + state.date());
    out.println("  treasury    " + state.denarii() + " denarii");
    out.println("  population  " + state.population());
    List<HistoryRow> history = save.historyByDate();
    if (!history.isEmpty()) {
      String first = GameDate.formatYear(history.get(0).year());
      String last = GameDate.formatYear(history.get(history.size() - 1).year());
      out.println("  history     " + first + " to " + last);
    }
  }

  /** Adds a gift to the treasury, and moves the tax rate by a point. */
  private static SaveGameWriter editCopy(SaveGameReader save) {
    GameState before = save.state();
    SaveGameWriter copy = SaveGameWriter.copyOf(save);
    copy.state()
        .setDenarii((int) Math.min((long) before.denarii() + GIFT, Integer.MAX_VALUE))
        .setPopTaxRate(before.popTaxRate() > 0 ? before.popTaxRate() - 1 : 1);
    return copy;
  }

  private static void showChangedBytes(byte[] before, byte[] after, PrintStream out) {
    HexFormat hex = HexFormat.of();
    int changed = 0;
    out.println("  offset  was  now  slot");
    for (int offset = 0; offset < before.length; offset++) {
      if (before[offset] != after[offset]) {
        String was = hex.toHexDigits(before[offset]);
        String now = hex.toHexDigits(after[offset]);
        out.println("  " + offset + "  " + was + "   " + now + "   " + editedSlotAt(offset));
        changed++;
      }
    }
    out.println(changed + " of " + before.length + " bytes changed");
  }

  // The state opens the file, so its offsets are file offsets.
  private static String editedSlotAt(int offset) {
    if (within(offset, GameStateOffsets.DENARII_OFFSET, GameStateOffsets.DENARII_SIZE)) {
      return "denarii";
    }
    if (within(offset, GameStateOffsets.POP_TAX_RATE_OFFSET, GameStateOffsets.POP_TAX_RATE_SIZE)) {
      return "popTaxRate";
    }
    return "(not edited)";
  }

  private static boolean within(int offset, int start, int size) {
    return offset >= start && offset < start + size;
  }
}
