package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameDateTest {
  @ParameterizedTest
  @CsvSource({"-187, 187 BC", "-1, 1 BC", "0, 0 AD", "14, 14 AD", "-2147483648, 2147483648 BC"})
  void yearHasItsEra(int year, String text) {
    assertThat(GameDate.formatYear(year)).isEqualTo(text);
  }

  @Test
  void monthComesBeforeTheYear() {
    assertThat(new GameDate(-44, Optional.of(Month.MARCH)).toString()).isEqualTo("March 44 BC");
  }

  @Test
  void unknownMonthStillPrints() {
    GameState state = GameStateWriter.create().setYear(9).setMonthCode(12);

    assertThat(state.date().toString()).isEqualTo("an unknown month of 9 AD");
  }
}
