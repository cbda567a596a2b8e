package example.survey;

import dev.slotwise.Layout;
import dev.slotwise.caesar2.save.GameState;

@Layout(size = 221_745)
public interface MyState extends GameState {
  @Override
  MyCell regionMap(int y, int x);
}
