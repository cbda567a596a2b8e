package dev.slotwise.cli.naming;

import dev.slotwise.inspect.Document;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Where a layout comes from, and how names are added to it. Calls come from one thread at a time.
 */
public interface Workshop {
  /**
   * Reads or compiles the layout afresh. It is empty while there is none.
   *
   * @throws dev.slotwise.cli.terminal.BadInputException if its source has an error
   */
  Optional<Layout> load() throws IOException;

  /** Returns the files that the layout comes from, to be watched. */
  List<Path> files();

  /** Returns the layout's own Java file, if it has one. */
  Optional<Path> source();

  /** Returns the readings of a selection in a document that was opened with the latest layout. */
  Offer offer(Document document, Selection selection) throws IOException;

  /** Compiles the sources with one more slot, and saves nothing yet. */
  Naming name(Document document, Selection selection, String key, String name, String doc)
      throws IOException;

  Preview preview(Document document, Suggestion suggestion) throws IOException;

  /** Compiles the sources with a suggestion, and saves nothing yet. Magic takes no name. */
  Naming accept(Document document, Suggestion suggestion, String name, String doc)
      throws IOException;

  /** A change to the sources that is known to compile. */
  interface Naming {
    /** Returns the path of the new slot at the selection. */
    String path();

    /** Saves the sources, and returns their layout. It refuses if they have changed since. */
    Layout apply() throws IOException;

    /**
     * Puts the sources back, and returns the layout before. It refuses if they have changed since.
     */
    Optional<Layout> revert() throws IOException;
  }
}
