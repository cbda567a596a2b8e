package dev.slotwise.benchmarks;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.benchmarks.work.ElfWork;
import dev.slotwise.benchmarks.work.PcapWork;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SameWalksTest {
  @Test
  void allReadTheSamePackets() {
    PcapWork work = new PcapWork();
    work.elements = 300;
    work.fill();

    assertThat(List.of(work.walkForEach(), work.walkByIndex(), work.walkKaitai()))
        .isEqualTo(Collections.nCopies(3, work.walkByHand()));
    assertThat(List.of(work.readOne(), work.readOneKaitai()))
        .isEqualTo(Collections.nCopies(2, work.readOneByHand()));
  }

  @Test
  void allReadTheSameSymbols() {
    ElfWork work = new ElfWork();
    work.elements = 300;
    work.fill();

    assertThat(List.of(work.walkForEach(), work.walkByIndex(), work.walkKaitai()))
        .isEqualTo(Collections.nCopies(3, work.walkByHand()));
    assertThat(List.of(work.readOne(), work.readOneKaitai()))
        .isEqualTo(Collections.nCopies(2, work.readOneByHand()));
  }
}
