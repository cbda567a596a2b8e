package dev.slotwise.caesar2.text;

import java.util.Set;

/** What later releases added to the {@code C2.ENG} of 1995: see {@link TextFile#isEarlyLayout}. */
public final class LateAdditions {
  /** The first group of battle tips. In the early layout it points at the welcome letter. */
  public static final int BATTLE_TIPS = 0x74;

  /** The strings that were added at the end of groups which both layouts have. */
  public static final Set<TextKey> STRINGS =
      Set.of(TextKey.group(0x2b, 18), TextKey.group(0x45, 29), TextKey.group(0x45, 30));

  private LateAdditions() {}

  static int countIn(int group) {
    return (int) STRINGS.stream().filter(key -> key.block() == group).count();
  }
}
