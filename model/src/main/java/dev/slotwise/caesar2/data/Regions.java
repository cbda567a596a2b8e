package dev.slotwise.caesar2.data;

import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.caesar2.save.Province;

/** {@code REGIONS.DAT}: the map that each province begins with. */
@Layout(size = 158_400)
public interface Regions {
  /** The maps, by {@link Province#index}. */
  @Slot(offset = 0, size = 158_400)
  @Count(44)
  RegionGrid provinces(int province);

  /** A province's map. */
  default RegionGrid mapOf(Province province) {
    return provinces(province.index());
  }
}
