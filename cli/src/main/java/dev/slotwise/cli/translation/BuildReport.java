package dev.slotwise.cli.translation;

import dev.slotwise.caesar2.text.Editor;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.TextKey;
import java.util.ArrayList;
import java.util.List;

/** What a build has to say. It goes on after an error, so that a translator sees all at once. */
final class BuildReport {
  final List<String> notices = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();

  void notice(TextKey key, String text) {
    notices.add(key + ": " + text);
  }

  void error(String text) {
    errors.add(text);
  }

  void set(Editor<? extends GameText> editor, Wording wording) {
    attempt(() -> editor.set(wording.key(), wording.text(), wording.tolerated()));
  }

  void attempt(Runnable edit) {
    try {
      edit.run();
    } catch (IllegalArgumentException refused) {
      errors.add(String.valueOf(refused.getMessage()));
    }
  }

  GameText finish(Editor<? extends GameText> editor) {
    if (errors.isEmpty()) {
      return editor.finish();
    }
    attempt(editor::finish);
    throw new IllegalArgumentException(String.join("\n", errors));
  }
}
