package dev.slotwise.caesar2.save;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Gap;
import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import java.util.Optional;

/** One source of goods for the province. */
@Layout(size = 16, order = LITTLE_ENDIAN)
@Gap(offset = 8, size = 4)
@Gap(offset = 12, size = 4)
public interface ProvinceIndustry {
  /** Goods from this source. */
  @Slot(offset = 0, size = 4)
  @Signed
  Optional<Goods> kind();

  /** Where they come from. */
  @Slot(offset = 4, size = 4)
  @Signed
  Optional<GoodsSource> isTrader();
}
