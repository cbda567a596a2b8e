package dev.slotwise.caesar2.save;

import dev.slotwise.Code;

/** The provinces, within the empire and beyond it. */
public enum Province {
  @Code(0)
  LATIUM,
  @Code(1)
  CAMPANIA,
  @Code(2)
  CISALPINE_GAUL,
  @Code(3)
  SICILIA,
  @Code(4)
  CORSICA_AND_SARDINIA,
  @Code(5)
  GALLIA_NARBONENSIS,
  @Code(6)
  CARTHAGE,
  @Code(7)
  HISPANIA_TARRACONENSIS,
  @Code(8)
  BAETICA,
  @Code(9)
  LUSITANIA,
  @Code(10)
  AQUITANIA,
  @Code(11)
  MAURETANIA,
  @Code(12)
  ILLYRICUM,
  @Code(13)
  GALLIA_LUGDUNENSIS,
  @Code(14)
  MACEDONIA,
  @Code(15)
  ACHAEA,
  @Code(16)
  CRETA,
  @Code(17)
  BELGICA,
  @Code(18)
  AEGYPTUS,
  @Code(19)
  CYRENAICA,
  @Code(20)
  JUDEA,
  @Code(21)
  BRITANNIA,
  @Code(22)
  AFRICA_PROCONSULARIS,
  @Code(23)
  SYRIA,
  @Code(24)
  CARIA,
  @Code(25)
  LYCIA_AND_PAMPHYLIA,
  @Code(26)
  BITHYNIA_AND_PONTUS,
  @Code(27)
  CAPPADOCIA,
  @Code(28)
  THRACIA,
  @Code(29)
  DACIA,
  @Code(30)
  PANNONIA,
  @Code(31)
  GERMANIA_SUPERIOR,
  @Code(32)
  GERMANIA_INFERIOR,
  @Code(33)
  CYPRUS,
  @Code(34)
  ARMENIA,
  @Code(35)
  MESOPOTAMIA,
  @Code(36)
  HIBERNIA,
  @Code(37)
  CALEDONIA,
  @Code(38)
  GERMANIA_EXTERIOR,
  @Code(39)
  NORICUM_EXTERIOR,
  @Code(40)
  PANNONIA_EXTERIOR,
  @Code(41)
  DACIA_EXTERIOR,
  @Code(42)
  ASIA_EXTERIOR,
  @Code(43)
  ARMENIA_EXTERIOR;

  /** Its place in {@link CareerSlots#empire} and {@link CareerSlots#empireWon}. */
  @SuppressWarnings("EnumOrdinal") // The constants stand in code order, from 0.
  public int index() {
    return ordinal();
  }
}
