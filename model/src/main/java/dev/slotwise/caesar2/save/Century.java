package dev.slotwise.caesar2.save;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;

/** A block of up to 60 of a cohort's troops. */
@Layout(size = 4)
@Gap(offset = 2, size = 2)
@Unsigned
public interface Century {
  /** Troops in this block. */
  @Slot(offset = 0, size = 1)
  Optional<CenturyType> type();

  /** 1 = the full 60 men, 0 = fewer. Source name: {@code damaged}. */
  @Slot(offset = 1, size = 1)
  int fullStrength();
}
