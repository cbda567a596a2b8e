package dev.slotwise.cli.translation;

import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.TextEditor;
import dev.slotwise.caesar2.text.TextFile;
import dev.slotwise.caesar2.text.TextKey;
import java.util.NavigableMap;
import java.util.Set;

/** Lays strings over {@code C2.ENG}. It never changes the number of strings in a group. */
record GroupOverlay(TextFile base, NavigableMap<TextKey, Wording> wordings, BuildReport report) {
  private static final int BATTLE_TIPS = 0x74;
  private static final Set<TextKey> ADDED_LATE =
      Set.of(TextKey.group(0x2b, 18), TextKey.group(0x45, 29), TextKey.group(0x45, 30));

  GameText build() {
    // The French file of 1995 stores a 0x45/29 of its own, which is not the late string.
    boolean lateOverEarly =
        base.isEarlyLayout() && wordings.keySet().stream().anyMatch(this::tellsOfLateLayout);
    TextEditor editor = base.edit();
    wordings.forEach(
        (key, wording) -> {
          int owner = base.ownerOf(key.block());
          if (lateOverEarly && (key.block() == BATTLE_TIPS || ADDED_LATE.contains(key))) {
            report.notice(
                key, "left out; only the late layout has this string, and the base is early");
          } else if (base.stored(key).isEmpty()) {
            report.notice(
                key,
                "left out; the base has "
                    + base.strings(key.block()).size()
                    + " strings in that group");
          } else if (owner != key.block()) {
            report.notice(
                key, "left out; in the base, that is " + TextKey.group(owner, key.index()));
          } else {
            report.set(editor, wording);
          }
        });
    return report.finish(editor);
  }

  private boolean tellsOfLateLayout(TextKey key) {
    return key.block() == BATTLE_TIPS || (ADDED_LATE.contains(key) && base.stored(key).isEmpty());
  }
}
