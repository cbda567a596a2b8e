package example.toll;

import dev.slotwise.Count;
import dev.slotwise.Endian;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;

/**
 * One passage through a gate.
 *
 * <pre>
 *   an indented line, which JDK 17 and JDK 25 hand over differently
 * </pre>
 */
@Layout(size = 4, order = Endian.LITTLE_ENDIAN)
public interface Toll {
  /** In denarii. */
  @Slot(offset = 0, size = 2)
  @Unsigned
  int fee();

  /** The wagons, front first. */
  @Slot(offset = 2, size = 2)
  @Count(2)
  Wagon wagons(int place);
}
