package example.survey;

import dev.slotwise.Layout;
import dev.slotwise.caesar2.save.SaveGame;

@Layout(size = 225_745)
public interface MySave extends SaveGame {
  @Override
  MyState state();
}
