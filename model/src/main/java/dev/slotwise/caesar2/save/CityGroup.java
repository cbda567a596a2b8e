package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** Families of {@link CityKind}s. Ground, roads, walls and many buildings belong to none. */
public enum CityGroup {
  @Code(value = 130, to = 161)
  HOUSING,
  @Code(value = 162, to = 173)
  WORSHIP,
  @Code(value = 174, to = 185)
  FORUM,
  @Code(value = 229, to = 240)
  ENTERTAINMENT,
  @Code(value = 243, to = 245)
  EDUCATION
}
