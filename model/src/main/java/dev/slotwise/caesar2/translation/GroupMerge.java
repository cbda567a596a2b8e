package dev.slotwise.caesar2.translation;

import dev.slotwise.caesar2.text.GameText;
import dev.slotwise.caesar2.text.LateAdditions;
import dev.slotwise.caesar2.text.TextEditor;
import dev.slotwise.caesar2.text.TextFile;
import dev.slotwise.caesar2.text.TextKey;
import java.util.NavigableMap;

/**
 * Puts a PO file's strings into {@code C2.ENG}. It never changes the number of strings in a group.
 */
record GroupMerge(TextFile base, NavigableMap<TextKey, Wording> wordings, BuildReport report) {

  GameText build() {
    // The French file of 1995 stores a 0x45/29 of its own, which is not the late string.
    boolean lateOverEarly =
        base.isEarlyLayout() && wordings.keySet().stream().anyMatch(this::tellsOfLateLayout);
    TextEditor editor = base.edit();
    for (Wording wording : wordings.values()) {
      TextKey key = wording.key();
      int owner = base.ownerOf(key.block());
      boolean late =
          key.block() == LateAdditions.BATTLE_TIPS || LateAdditions.STRINGS.contains(key);
      if (lateOverEarly && late) {
        report.notice(key, "left out; only the late layout has this string, and the base is early");
      } else if (base.stored(key).isEmpty()) {
        int count = base.strings(key.block()).size();
        report.notice(key, "left out; the base has " + count + " strings in that group");
      } else if (owner != key.block()) {
        report.notice(key, "left out; in the base, that is " + TextKey.group(owner, key.index()));
      } else {
        report.set(editor, wording);
      }
    }
    return report.finish(editor);
  }

  private boolean tellsOfLateLayout(TextKey key) {
    return key.block() == LateAdditions.BATTLE_TIPS
        || (LateAdditions.STRINGS.contains(key) && base.stored(key).isEmpty());
  }
}
