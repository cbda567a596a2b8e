package dev.slotwise.cli.layouts;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Edit;
import dev.slotwise.inspect.Finding;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The layouts that the command knows by itself. {@code Main} says which those are. */
public interface BuiltIns {
  /** A built-in layout. */
  interface BuiltIn {
    /** Returns the name that {@code --layout} takes. */
    String name();

    /** Returns what such a file is, as in "Caesar II's *.SAV". */
    String description();

    Layout layout() throws IOException;

    /** Returns whether such a file may go on after its layout. */
    boolean mayGoOn();

    /** Returns whether a file has the name that such a file is expected to have. */
    boolean fitsName(Path file);
  }

  Optional<BuiltIn> named(String name);

  Optional<BuiltIn> recognise(Path file) throws IOException;

  /** Returns the format for a verb that is given neither a layout nor a file. */
  BuiltIn byDefault();

  /** Returns what is known to be wrong in a file: for each broken rule, a line for the user. */
  Map<String, String> errorsIn(Document document, Path file);

  /**
   * Returns a line for each error that an edit would add. What a format knows comes first, since it
   * says more.
   */
  default Collection<String> errorsAddedBy(
      Edit edit, Edit.Verdict verdict, Document before, Path file) {
    Map<String, String> known = new LinkedHashMap<>(errorsIn(edit.draft(), file));
    known.keySet().removeAll(errorsIn(before, file).keySet());
    return known.isEmpty() ? verdict.addedErrors().lines("errors", Finding::text) : known.values();
  }
}
