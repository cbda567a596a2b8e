package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import java.util.Optional;

/** Supply and demand for one kind of {@link Goods}. */
@Layout(size = 48, order = LITTLE_ENDIAN)
@Gap(offset = 40, size = 8) // no use known
public interface Industry {
  /** Whether these goods can be had. */
  @Slot(offset = 0, size = 4)
  @Signed
  Optional<IndustryStatus> status();

  /** Units left in the warehouses. */
  @Slot(offset = 4, size = 4)
  int supply();

  /** Units handed to city businesses this month. */
  @Slot(offset = 8, size = 4)
  int delivered();

  /** Units that businesses still want this month. Source name: {@code unit_size}. */
  @Slot(offset = 12, size = 4)
  int demand();

  /** Warehouses given over to these goods. */
  @Slot(offset = 16, size = 4)
  int count();

  /** Number of city businesses using these goods. Source name: {@code has_supply}. */
  @Slot(offset = 20, size = 4)
  int businesses();

  /** Percent of the demand of the {@link #businesses} that was met. */
  @Slot(offset = 24, size = 4)
  int citySupply();

  /** Population divided by {@link #businesses}. */
  @Slot(offset = 28, size = 4)
  int peoplePerBusiness();

  /** Units produced in the province since the last census. */
  @Slot(offset = 32, size = 4)
  int producedNow();

  /** Units produced in the month before. */
  @Slot(offset = 36, size = 4)
  int producedLast();
}
