package example.treasury;

import dev.slotwise.caesar2.save.GameState;
import dev.slotwise.caesar2.save.SaveGameWriter;

/**
 * Names a layout whose annotations hold an enum constant, which javac warns of if it is unknown.
 */
final class Treasury {
  private Treasury() {}

  public static void main(String[] args) {
    SaveGameWriter save = SaveGameWriter.create();
    save.state().setDenarii(50_000);
    GameState state = save.state();
    System.out.println(state.denarii());
  }
}
