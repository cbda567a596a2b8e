package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CasesAndRangesTest {
  @Test
  void saveThatWouldCrashTheGameOpensPrintsAndIsRewrittenUnchanged(@TempDir Path folder)
      throws IOException {
    byte[] bytes = SampleSave.create().toByteArray();
    bytes[3] = 7;
    bytes[207_964] = 16;
    Arrays.fill(bytes, 207_968, 207_972, (byte) 0xFF);
    SaveGameWriter save = SaveFiles.edit(Files.write(folder.resolve("ROME.SAV"), bytes));

    save.state().setZoomLevel(7).setFreeMessagePtr(16).setShowMessagePtr(-1);
    save.writeTo(folder.resolve("COPY.SAV"));

    assertThat(save.state().zoomLevel()).isEqualTo(7);
    assertThat(save.state().toString()).contains("zoomLevel=7");
    assertThat(Files.readAllBytes(folder.resolve("COPY.SAV"))).isEqualTo(bytes);
  }

  @Test
  void settersRefuseWhatWouldCrashTheGame() {
    GameStateWriter state =
        GameStateWriter.create().setZoomLevel(2).setFreeMessagePtr(15).setShowMessagePtr(15);
    byte[] before = state.toByteArray();

    assertThat(assertThrows(IllegalArgumentException.class, () -> state.setZoomLevel(3)))
        .hasMessageThat()
        .contains("0 to 2");
    for (int outside : new int[] {-1, 16}) {
      assertThrows(IllegalArgumentException.class, () -> state.setFreeMessagePtr(outside));
      assertThrows(IllegalArgumentException.class, () -> state.setShowMessagePtr(outside));
    }
    assertThat(state.toByteArray()).isEqualTo(before);
  }

  @Test
  void casesAreThereOnlyOnTheFirstCellOfTheirBuildings() {
    for (int kind = 0; kind < 256; kind++) {
      for (int part = 0; part < 4; part++) {
        RegionCellReader land = RegionCellReader.wrap(cell(8, kind, 7, part));
        CityCellReader plot = CityCellReader.wrap(cell(20, kind, 5, part));
        boolean first = part == 0;

        assertThat(land.warehouseGoods().isPresent()).isEqualTo(kind == 212);
        assertThat(land.siteGoods().isPresent()).isEqualTo(first && kind >= 220 && kind <= 231);
        assertThat(land.side().isPresent()).isEqualTo(first && kind >= 232 && kind <= 239);
        assertThat(plot.goods().isPresent()).isEqualTo(first && kind == 250);
      }
    }
  }

  @Test
  void goodsSetOnOpenLandDoNotOverwriteItsArmy() {
    RegionCellWriter land = RegionCellWriter.create().setOccupant(21);

    assertThrows(IllegalStateException.class, () -> land.setSiteGoods(Goods.GRAPES));
    assertThat(land.occupant()).isEqualTo(21);
  }

  private static byte[] cell(int size, int kind, int partOffset, int part) {
    byte[] cell = new byte[size];
    cell[0] = (byte) kind;
    cell[partOffset] = (byte) part;
    return cell;
  }
}
