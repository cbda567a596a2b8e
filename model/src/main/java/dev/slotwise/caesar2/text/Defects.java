package dev.slotwise.caesar2.text;

import java.util.ArrayList;
import java.util.List;

/**
 * Finds defects by examining the text, so it works on any release or translation. It changes
 * nothing.
 */
public final class Defects {
  private Defects() {}

  /** Returns a file's defects, in an order in which their corrections can be applied. */
  public static List<Defect> find(GameText file) {
    // Wrong characters come first, since splitting and joining move the strings that hold them.
    List<Defect> defects = new ArrayList<>(WrongCharacters.find(file));
    defects.addAll(
        file instanceof TextFile text ? GroupShapes.find(text) : PageShapes.find((HelpFile) file));
    return defects;
  }
}
