package dev.slotwise.caesar2.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds groups with a missing or stray NUL. The game finds a string by counting NULs, so it would
 * show the wrong one.
 */
final class GroupShapes {
  /** The number of strings that the game expects of each group from 1, in the late layout. */
  private static final List<Integer> LATE_COUNTS =
      List.of(
          5, 6, 4, 6, 10, 49, 48, 11, 4, 15, 8, 6, 5, 5, 3, 18, 5, 5, 5, 4, 4, 4, 7, 6, 12, 2, 1, 4,
          12, 17, 6, 25, 9, 4, 39, 7, 22, 41, 2, 1, 1, 4, 19, 5, 32, 2, 10, 10, 12, 29, 24, 1, 33,
          3, 7, 20, 10, 3, 1, 136, 93, 16, 13, 31, 32, 16, 7, 29, 31, 7, 28, 7, 9, 3, 4, 2, 28, 4,
          2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
          2, 2, 2, 2, 2, 2, 2, 19, 19, 19, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 2, 2, 2,
          2, 1, 2, 2, 2, 2, 2, 2, 4);

  /** The last group ends in one or two empty strings, by edition; the game uses only these. */
  private static final int LAST_GROUP_IN_USE = 2;

  private GroupShapes() {}

  static List<Defect> find(TextFile file) {
    List<Defect> defects = new ArrayList<>();
    boolean hasTheGamesGroups = file.blockCount() == LATE_COUNTS.size() + 1;
    for (int group : file.owners()) {
      if (hasTheGamesGroups) {
        wrongCount(file, group).ifPresent(defects::add);
      }
      List<String> strings = file.strings(group);
      for (int index = 0; index < strings.size() - 1; index++) {
        String text = strings.get(index);
        if (!text.isEmpty() && text.charAt(text.length() - 1) < ' ') {
          defects.add(
              new Defect(
                  TextKey.group(group, index),
                  "the string ends in a control byte, so the game does not count it, and later indices shift",
                  List.of()));
        }
      }
    }
    int size = file.toByteArray().length;
    if (size > TextFile.BUFFER_SIZE) {
      defects.add(
          new Defect(
              TextKey.group(file.blockCount() - 1, 0),
              "the file has " + size + " bytes, but the game loads only " + TextFile.BUFFER_SIZE,
              List.of()));
    }
    return defects;
  }

  private static Optional<Defect> wrongCount(TextFile file, int group) {
    List<String> strings = file.strings(group);
    int stored = strings.size();
    int wanted = LATE_COUNTS.get(group - 1);
    if (group == LATE_COUNTS.size()) {
      wanted = LAST_GROUP_IN_USE;
      while (stored > wanted && strings.get(stored - 1).isEmpty()) {
        stored--;
      }
    } else if (file.isEarlyLayout()) {
      wanted -= LateAdditions.countIn(group);
    }
    if (stored == wanted) {
      return Optional.empty();
    }
    return Optional.of(
        new Defect(
            TextKey.group(group, 0),
            "the group has %s strings, but the game expects %s: a NUL is %s"
                .formatted(stored, wanted, stored < wanted ? "missing" : "stray"),
            FrenchCorrections.forGroup(file, group)));
  }
}
