package example.road;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import org.junit.jupiter.api.Test;

class MilestoneTest {
  @Test
  void bindingsCompiledByEcjWriteTheRightBytes() {
    MilestoneWriter stone = MilestoneWriter.create().setMiles((short) 258).setTown("ROMA");

    assertArrayEquals(new byte[] {1, 2, 'R', 'O', 'M', 'A'}, stone.toByteArray());
  }
}
