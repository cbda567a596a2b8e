package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.text.Editor;
import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.RefusedTextException;
import dev.slotwise.caesar2.text.TextKey;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a build has to say. It goes on after an error, so that a translator sees all at once. */
final class BuildReport {
  final List<String> notices = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();
  private final List<Wording> placed = new ArrayList<>();
  private final Base base;
  private final boolean allowUndrawable;

  BuildReport(Base base, boolean allowUndrawable) {
    this.base = base;
    this.allowUndrawable = allowUndrawable;
  }

  void notice(TextKey key, String text) {
    notices.add(key + ": " + text);
  }

  void error(String text) {
    errors.add(text);
  }

  void set(Editor<? extends GameText> editor, Wording wording) {
    placed.add(wording);
    List<String> refusals = Characters.errorsOf(wording, base, allowUndrawable);
    errors.addAll(refusals);
    if (refusals.isEmpty()) {
      attempt(() -> editor.set(wording.key(), wording.text(), wording.text()));
    }
  }

  void attempt(Runnable edit) {
    try {
      edit.run();
    } catch (RefusedTextException refused) {
      errors.add(String.valueOf(refused.getMessage()));
    }
  }

  GameText finish(Editor<? extends GameText> editor) {
    Optional<GameText> built = Optional.empty();
    try {
      built = Optional.of(editor.finish());
    } catch (RefusedTextException refused) {
      errors.add(String.valueOf(refused.getMessage()));
    }
    // Links are checked in the finished file, since they may lead to pages that this build adds.
    built.ifPresent(
        file -> placed.forEach(wording -> errors.addAll(Markup.errorsOf(wording, base, file))));
    if (!errors.isEmpty()) {
      throw new RefusedTextException(String.join("\n", errors));
    }
    return built.orElseThrow();
  }
}
