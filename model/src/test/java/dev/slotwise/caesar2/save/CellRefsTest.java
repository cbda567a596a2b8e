package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class CellRefsTest {
  @Test
  void referenceIsAByteOffsetIntoItsGrid() {
    assertThat(CellRefs.city(2, 3)).isEqualTo((2 * 80 + 3) * 20);
    assertThat(CellRefs.province(2, 3)).isEqualTo((2 * 60 + 3) * 8);
    assertThat(CellRefs.battle(2, 3)).isEqualTo((2 * 52 + 3) * 4);
  }

  @Test
  void cellOffTheGridIsRefused() {
    assertThrows(IndexOutOfBoundsException.class, () -> CellRefs.city(0, 80));
    assertThrows(IndexOutOfBoundsException.class, () -> CellRefs.province(-1, 0));
    assertThrows(IndexOutOfBoundsException.class, () -> CellRefs.battle(52, 0));
  }
}
