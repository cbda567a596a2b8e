package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.Layout;
import dev.slotwise.Slot;
import dev.slotwise.caesar2.save.SaveGameReader;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GeneratedSurfaceTest {
  @Layout(size = 1)
  interface Open {
    @Slot(offset = 0, size = 1)
    byte value();
  }

  @Test
  void bindingsTakeTheVisibilityOfTheirLayout() {
    assertThat(Modifier.isPublic(TollReader.class.getModifiers())).isFalse();
    assertThat(Modifier.isPublic(TollWriter.class.getModifiers())).isFalse();
    assertThat(Modifier.isPublic(TollOffsets.class.getModifiers())).isFalse();
    assertThat(Modifier.isPublic(SaveGameReader.class.getModifiers())).isTrue();
  }

  @Test
  void layoutOfOneByteGetsNoHelperForAnythingElse() {
    List<String> helpers =
        Stream.of(GeneratedSurfaceTest_OpenReader.class.getDeclaredMethods())
            .filter(method -> !Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
            .map(Method::getName)
            .toList();

    assertThat(helpers)
        .containsExactly(
            "checkSize",
            "checkRoom",
            "readByte",
            "openArray",
            "openBuffer",
            "checkFile",
            "overwrite");
  }
}
