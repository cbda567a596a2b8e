package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;

/** The two places where caesar2.com/cheating tells players to edit their money. */
class PublishedMoneyOffsetsTest {
  @Test
  void theyAreTheTreasuryAndThisYearsFigure() {
    ByteBuffer file = ByteBuffer.allocate(225_745).order(LITTLE_ENDIAN);
    file.putInt(0x329EC, 1_234_567).putInt(0x35FCC, 7_654_321);

    GameStateReader state = SaveGameReader.wrap(file.array()).state();

    assertThat(state.denarii()).isEqualTo(1_234_567);
    assertThat(state.thisYearsDenarii()).isEqualTo(7_654_321);
  }
}
