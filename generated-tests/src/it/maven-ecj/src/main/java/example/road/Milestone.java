package example.road;

import dev.slotwise.Endian;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Text;

@Layout(size = 6, order = Endian.BIG_ENDIAN)
public interface Milestone {
  /** How far it is. */
  @Slot(offset = 0, size = 2)
  short miles();

  @Slot(offset = 2, size = 4)
  @Text(charset = "US-ASCII")
  String town();
}
