package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.bytes;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Bits;
import dev.slotwise.Code;
import dev.slotwise.Count;
import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnumsTest {
  enum Crop {
    @Code(2)
    GRAPES,
    @Code(1)
    WHEAT
  }

  @Layout(size = 1)
  interface Farm {
    @Slot(offset = 0, size = 1)
    Crop crop();
  }

  @Test
  void constantsAreStoredByCodeAndNotByOrdinal() {
    assertThat(EnumsTest_FarmReader.wrap(bytes("01")).crop()).isEqualTo(Crop.WHEAT);
    assertThat(hex(EnumsTest_FarmWriter.create().setCrop(Crop.GRAPES).toByteArray()))
        .isEqualTo("02");
  }

  @Test
  void unknownCodeThrowsFromTheGetterAlone() {
    var farm = EnumsTest_FarmReader.wrap(bytes("09"));

    assertThat(assertThrows(IllegalStateException.class, farm::crop))
        .hasMessageThat()
        .contains("crop holds 9");
    assertThat(farm.cropCode()).isEqualTo(9);
    assertThat(farm.toString()).contains("crop=unknown(9)");
  }

  @Test
  void codeSetterTakesAnyNumberThatFits() {
    byte[] bytes = bytes("01");

    var farm = EnumsTest_FarmWriter.wrap(bytes).setCropCode(255);

    assertThat(hex(bytes)).isEqualTo("FF");
    assertRefused(bytes, () -> farm.setCropCode(256));
  }

  @Test
  void nullConstantChangesNoByte() {
    byte[] bytes = bytes("01");

    assertThrows(NullPointerException.class, () -> EnumsTest_FarmWriter.wrap(bytes).setCrop(null));
    assertThat(hex(bytes)).isEqualTo("01");
  }

  @Layout(size = 2)
  interface Fields {
    @Slot(offset = 0, size = 2)
    @Count(2)
    @Bits(0xF0)
    Optional<Crop> crop(int index);

    int cropCode(int index);
  }

  @Test
  void optionalIsEmptyForAnUnknownCodeThatTheInterfaceCanStillRead() {
    Fields fields = EnumsTest_FieldsReader.wrap(bytes("2F 9F"));

    assertThat(fields.crop(0)).hasValue(Crop.GRAPES);
    assertThat(fields.crop(1)).isEmpty();
    assertThat(fields.cropCode(1)).isEqualTo(9);
  }

  @Test
  void optionalIsSetByConstantOrByCode() {
    byte[] bytes = bytes("2F 9F");

    EnumsTest_FieldsWriter.wrap(bytes).setCropCode(0, 7).setCrop(1, Crop.WHEAT);

    assertThat(hex(bytes)).isEqualTo("7F 1F");
  }

  enum Ground {
    @Code(value = 0, to = 7)
    RUBBLE,
    @Code(12)
    @Code(8)
    GRASS,
    @Code(200)
    RUINED
  }

  @Layout(size = 1)
  interface Tile {
    @Slot(offset = 0, size = 1)
    Ground kind();
  }

  @ParameterizedTest
  @CsvSource({"00, RUBBLE", "07, RUBBLE", "08, GRASS", "0C, GRASS", "C8, RUINED"})
  void rangesRepeatedCodesAndCodesAbove127AllRead(String stored, Ground expected) {
    assertThat(EnumsTest_TileReader.wrap(bytes(stored)).kind()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "03, RUBBLE, 03",
    "08, GRASS, 08",
    "08, RUBBLE, 00",
    "03, GRASS, 0C",
    "FF, RUINED, C8"
  })
  void writeStoresTheFirstCodeUnlessTheConstantIsHeld(String before, Ground kind, String after) {
    assertThat(hex(EnumsTest_TileWriter.wrap(bytes(before)).setKind(kind).toByteArray()))
        .isEqualTo(after);
  }

  enum Ore {
    @Code(0x9000_0000L)
    LEAD
  }

  @Layout(size = 4, order = LITTLE_ENDIAN)
  interface Mine {
    @Slot(offset = 0, size = 4)
    Ore ore();
  }

  @Test
  void codeBeyondIntIsCarriedInALong() {
    var mine = EnumsTest_MineReader.wrap(bytes("00 00 00 90"));

    assertThat(mine.ore()).isEqualTo(Ore.LEAD);
    assertThat(mine.oreCode()).isEqualTo(0x9000_0000L);
    assertThat(hex(EnumsTest_MineWriter.create().setOre(Ore.LEAD).toByteArray()))
        .isEqualTo("00 00 00 90");
  }

  enum Slope {
    @Code(-2)
    DOWN,
    @Code(2)
    UP
  }

  @Layout(size = 2, order = BIG_ENDIAN)
  interface Road {
    @Slot(offset = 0, size = 2)
    @Signed
    Slope slope();
  }

  @Test
  void signedSlotHoldsNegativeCodes() {
    assertThat(EnumsTest_RoadReader.wrap(bytes("FF FE")).slope()).isEqualTo(Slope.DOWN);
    assertThat(hex(EnumsTest_RoadWriter.create().setSlope(Slope.DOWN).toByteArray()))
        .isEqualTo("FF FE");
  }
}
