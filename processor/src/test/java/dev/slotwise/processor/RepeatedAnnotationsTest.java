package dev.slotwise.processor;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.generated;

import org.junit.jupiter.api.Test;

/** javac stops before any processor runs if a repeated annotation names a generated constant. */
class RepeatedAnnotationsTest {
  @Test
  void writtenOutContainerMayUseAGeneratedConstant() {
    String cart = "@Layout(size = 3) @Gap(offset = 0, size = 3) interface Cart {}";
    String yard =
        """
        @Layout(size = 5)
        @Gap.List({@Gap(offset = 0, size = CartOffsets.SIZE), @Gap(offset = 4, size = 1)})
        interface Yard { @Slot(offset = 3, size = 1) byte gate(); }
        """;

    assertThat(generated(assertClean(cart, yard), "p/Yard.slotwise.json"))
        .containsMatch("\"offset\": 0,\\s+\"size\": 3");
  }
}
