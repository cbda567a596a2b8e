package dev.slotwise.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.benchmarks.work.ValueWork;
import org.junit.jupiter.api.Test;

class SameValuesTest {
  private final ValueWork work = new ValueWork();

  @Test
  void bindingsAddUpToWhatIsReadByHand() {
    assertThat(work.bcd()).isEqualTo(work.bcdByHand());
    assertThat(work.scaled()).isEqualTo(work.scaledByHand());
    assertThat(work.packed()).isEqualTo(work.packedByHand());
  }

  @Test
  void bothAcceptTheSealedCrcs() {
    assertThat(work.crc16()).isTrue();
    assertThat(work.crc16ByHand()).isTrue();
    assertThat(work.crc32()).isTrue();
    assertThat(work.crc32ByHand()).isTrue();
  }
}
