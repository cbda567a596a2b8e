package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** What covers a city cell. Where a kind has a range of codes, the cell keeps the exact one. */
public enum CityKind {
  @Code(value = 0, to = 7)
  RUBBLE,
  @Code(value = 8, to = 29)
  EMPTY_LAND,
  @Code(value = 30, to = 77)
  RIVER,
  @Code(value = 78, to = 81)
  ROAD_OVER_RIVER,
  @Code(value = 82, to = 119)
  ROAD,
  @Code(value = 120, to = 123)
  GARDEN,
  @Code(124)
  PLAZA,
  @Code(value = 125, to = 126)
  PLAZA_WITH_STATUE,
  @Code(130)
  ONE_HUT,
  @Code(131)
  TWO_HUTS,
  @Code(132)
  THREE_HUTS,
  @Code(133)
  COMMUNAL_HUTS,
  @Code(134)
  LARGE_COMMUNAL_HUT,
  @Code(135)
  PRIMITIVE_HOUSE,
  @Code(136)
  SIMPLE_HOUSE,
  @Code(137)
  SMALL_HOUSE,
  @Code(138)
  AVERAGE_HOUSE,
  @Code(139)
  IMPROVED_HOUSE,
  @Code(140)
  LARGE_HOUSE,
  @Code(141)
  GRAND_HOUSE,
  @Code(142)
  PRIMITIVE_INSULA,
  @Code(143)
  SIMPLE_INSULA,
  @Code(144)
  SMALL_INSULA,
  @Code(145)
  AVERAGE_INSULA,
  @Code(146)
  IMPROVED_INSULA,
  @Code(147)
  LARGE_INSULA,
  @Code(148)
  GRAND_INSULA,
  @Code(149)
  IMPERIAL_INSULA,
  @Code(150)
  SIMPLE_DOMUS,
  @Code(151)
  SMALL_DOMUS,
  @Code(152)
  AVERAGE_DOMUS,
  @Code(153)
  IMPROVED_DOMUS,
  @Code(154)
  LARGE_DOMUS,
  @Code(155)
  GRAND_DOMUS,
  @Code(156)
  SIMPLE_VILLA,
  @Code(157)
  SMALL_VILLA,
  @Code(158)
  IMPROVED_VILLA,
  @Code(159)
  GRAND_VILLA,
  @Code(160)
  SMALL_PALACE,
  @Code(161)
  LARGE_PALACE,
  @Code(value = 162, to = 165)
  SHRINE,
  @Code(value = 166, to = 169)
  TEMPLE,
  @Code(value = 170, to = 173)
  BASILICA,
  @Code(value = 174, to = 177)
  AVENTINE_FORUM,
  @Code(value = 178, to = 181)
  JANICULAN_FORUM,
  @Code(value = 182, to = 185)
  PALATINE_FORUM,
  @Code(value = 188, to = 189)
  AQUEDUCT_AND_WALL,
  @Code(190)
  RESERVOIR,
  @Code(191)
  TOWER,
  @Code(192)
  GATEWAY,
  @Code(value = 193, to = 202)
  WALL,
  @Code(value = 203, to = 212)
  AQUEDUCT,
  @Code(value = 213, to = 214)
  AQUEDUCT_AND_ROAD,
  @Code(215)
  SIMPLE_WELL,
  @Code(216)
  MAINTAINED_WELL,
  @Code(217)
  LARGE_WELL,
  @Code(218)
  GRAND_WELL,
  @Code(219)
  SIMPLE_FOUNTAIN,
  @Code(220)
  MAINTAINED_FOUNTAIN,
  @Code(221)
  LARGE_FOUNTAIN,
  @Code(222)
  GRAND_FOUNTAIN,
  @Code(value = 223, to = 226)
  BATHS,
  @Code(227)
  PREFECTURE,
  @Code(228)
  BARRACKS,
  @Code(229)
  THEATRE,
  @Code(230)
  ODEUM,
  @Code(231)
  ARENA,
  @Code(232)
  COLOSSEUM,
  @Code(value = 233, to = 236)
  CIRCUS,
  @Code(value = 237, to = 240)
  CIRCUS_MAXIMUS,
  @Code(243)
  GRAMMATICUS,
  @Code(244)
  RHETOR,
  @Code(245)
  LIBRARY,
  @Code(250)
  BUSINESS,
  @Code(251)
  HOSPITAL,
  @Code(value = 252, to = 255)
  MARKET
}
