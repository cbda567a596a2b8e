package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.Endian.BIG_ENDIAN;
import static dev.slotwise.Endian.LITTLE_ENDIAN;
import static dev.slotwise.generated.Hex.hex;
import static dev.slotwise.generated.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.Encoded;
import dev.slotwise.Encoding;
import dev.slotwise.Layout;
import dev.slotwise.Signed;
import dev.slotwise.Slot;
import dev.slotwise.Time;
import dev.slotwise.Unsigned;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class TimesTest {
  @Layout(size = 28, order = BIG_ENDIAN)
  interface Stamps {
    @Slot(offset = 0, size = 4)
    @Signed
    @Time
    Instant unix();

    @Slot(offset = 4, size = 8)
    @Unsigned
    @Time(epoch = "1601-01-01", tick = "PT0.0000001S")
    Instant windows();

    @Slot(offset = 12, size = 8)
    @Time(epoch = "1904-01-01", tick = "P1D")
    Optional<Instant> day();

    @Slot(offset = 20, size = 4)
    @Unsigned
    @Time(tick = "PT1.5S")
    Instant beat();

    @Slot(offset = 24, size = 4, order = LITTLE_ENDIAN)
    @Encoded(Encoding.DOS_TIME)
    LocalDateTime dos();
  }

  private final byte[] storage = new byte[28];
  private final TimesTest_StampsWriter stamps = TimesTest_StampsWriter.wrap(storage);

  @Test
  void ticksCountFromTheEpoch() {
    assertThat(stamps.setUnixRaw(1_000_000_000).unix())
        .isEqualTo(Instant.parse("2001-09-09T01:46:40Z"));
    assertThat(stamps.setWindowsRaw(116_444_736_000_000_001L).windows())
        .isEqualTo(Instant.parse("1970-01-01T00:00:00.0000001Z"));
    assertThat(stamps.setDayRaw(366).day()).hasValue(Instant.parse("1905-01-01T00:00:00Z"));
    assertThat(stamps.setBeatRaw(3).beat()).isEqualTo(Instant.parse("1970-01-01T00:00:04.5Z"));
  }

  @Test
  void setterRoundsTowardsThePast() {
    assertThat(stamps.setUnix(Instant.parse("1969-12-31T23:59:59.9Z")).unixRaw()).isEqualTo(-1);
    assertThat(stamps.setBeat(Instant.parse("1970-01-01T00:00:04.4Z")).beatRaw()).isEqualTo(2);
    assertThat(stamps.setWindows(Instant.EPOCH).windowsRaw()).isEqualTo(116_444_736_000_000_000L);
  }

  @Test
  void timeThatDoesNotFitIsRefused() {
    assertThat(assertRefused(storage, () -> stamps.setUnix(Instant.parse("2040-01-01T00:00:00Z"))))
        .contains("holds 1901-12-13T20:45:52Z to 2038-01-19T03:14:07Z, not 2040-01-01T00:00:00Z");
  }

  @Test
  void ticksPastAnyInstantAreNoValue() {
    stamps.setDayRaw(Long.MAX_VALUE).setWindowsRaw(-1);
    assertThat(stamps.day()).isEmpty();
    assertThat(assertThrows(IllegalStateException.class, stamps::windows))
        .hasMessageThat()
        .isEqualTo(
            "TimesTest.Stamps.windows holds the bytes FF FF FF FF FF FF FF FF, which are no time");
    assertThat(stamps.toString()).contains("day=invalid(7F FF FF FF FF FF FF FF)");
  }

  @Test
  void dosTimeHasTheDateInItsHighWordAndStepsOfTwoSeconds() {
    stamps.setDos(LocalDateTime.of(2024, 2, 29, 13, 45, 31));
    assertThat(hex(storage)).endsWith("AF 6D 5D 58");
    assertThat(stamps.dos()).isEqualTo(LocalDateTime.of(2024, 2, 29, 13, 45, 30));
    assertRefused(storage, () -> stamps.setDos(LocalDateTime.of(1979, 12, 31, 0, 0)));
    assertRefused(storage, () -> stamps.setDos(LocalDateTime.of(2108, 1, 1, 0, 0)));
  }

  @Test
  void impossibleDosTimeIsNoValue() {
    // Zeros, the 29th of February 2023, and the 24th hour.
    for (long raw : new long[] {0, 0x565D_0000, 0x585D_C000}) {
      stamps.setDosRaw(raw);
      assertThrows(IllegalStateException.class, stamps::dos);
    }
  }
}
