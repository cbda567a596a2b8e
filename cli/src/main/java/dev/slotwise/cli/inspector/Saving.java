package dev.slotwise.cli.inspector;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Edit;
import dev.slotwise.inspect.io.PatchedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Stores a draft in its file, by the rules of {@code slotwise set}. */
record Saving(Path file, LayoutInUse layout, BuiltIns builtIns) {

  /** Writes all of the edits or none, and only into the very version that they were made in. */
  void store(Draft draft, boolean force) throws IOException {
    // A file that is gone should be called so, and not one that cannot be written.
    InputFile.sizeOf(file);
    PatchedFile.edit(
        file,
        bytes -> {
          if (!draft.base().isStill(bytes, Stamp.of(file))) {
            throw new Refusal(
                Refusal.Reason.CONFLICT,
                "The file has changed on disk, so nothing was written. Your edits are kept.");
          }
          Document before = layout.open(bytes);
          Edit edit = Edit.of(before, document -> draft.writeTo(document.bytes()));
          // That has updated the checksums, but one that the user typed is saved as it is shown.
          draft.writeTo(edit.draft().bytes());
          List<String> errors =
              new ArrayList<>(builtIns.errorsAddedBy(edit, edit.judge(), before, file));
          if (layout.mismatchOf(bytes).isEmpty()) {
            layout.mismatchOf(edit.draft().bytes()).ifPresent(errors::add);
          }
          if (!force && !errors.isEmpty()) {
            throw new Refusal(Refusal.Reason.ERRORS, String.join("\n", errors));
          }
          edit.store();
        });
  }
}
