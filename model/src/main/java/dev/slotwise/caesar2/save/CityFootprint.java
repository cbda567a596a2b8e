package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The square of cells that a building covers. A circus is two such squares. */
public enum CityFootprint {
  @Code(value = 130, to = 155)
  @Code(value = 162, to = 165)
  @Code(value = 188, to = 222)
  @Code(227)
  ONE_BY_ONE(1),
  @Code(value = 156, to = 159)
  @Code(value = 166, to = 169)
  @Code(value = 174, to = 177)
  @Code(value = 223, to = 226)
  @Code(value = 229, to = 230)
  @Code(243)
  @Code(value = 252, to = 255)
  TWO_BY_TWO(2),
  @Code(value = 160, to = 161)
  @Code(value = 170, to = 173)
  @Code(value = 178, to = 181)
  @Code(228)
  @Code(value = 231, to = 236)
  @Code(value = 244, to = 245)
  @Code(value = 250, to = 251)
  THREE_BY_THREE(3),
  @Code(value = 182, to = 185)
  @Code(value = 237, to = 240)
  FOUR_BY_FOUR(4);

  private final int side;

  CityFootprint(int side) {
    this.side = side;
  }

  /** The length of a side, in cells. */
  public int side() {
    return side;
  }
}
