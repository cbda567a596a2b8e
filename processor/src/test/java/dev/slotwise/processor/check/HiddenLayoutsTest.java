package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.processor.testing.Build;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HiddenLayoutsTest {
  private static final String LIBRARY =
      """
      package lib; import dev.slotwise.*; import java.util.*;
      @Layout(size = 2) public interface Safe {
        @Slot(offset = 0, size = 1) Lock lock();
        @Slot(offset = 1, size = 1) Metal metal();
        @Slot(offset = 0, size = 1) @Overlay @When("metal == IRON") Optional<? extends Lock> spare();
        @Derived("lock.pins") int pins();
        @Part(at = "2", size = "1") Lock inner();
        @Part(at = "3") List<? extends Lock> locks();
        @Part(at = "4", each = "1") List<Metal> metals();
        @Part(at = "5") Key key();
      }
      @Layout(size = 1) interface Lock {
        @Slot(offset = 0, size = 1) byte pins();
        @Derived("pins * 2") int springs();
      }
      @Layout(size = 1) interface Key {
        @Slot(offset = 0, size = 1) @Checksum("sum8(teeth)") byte sum();
        @Part(size = "2") byte[] teeth();
      }
      enum Metal { @Code(1) IRON }
      """;
  private static final String BANK =
      """
      @Layout(size = 2) interface Bank {
        @Slot(offset = 0, size = 2) lib.Safe safe();
        %s
      }
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "@Derived(\"safe.lock.pins\") long x();",
        "@Derived(\"safe.lock.springs\") long x();",
        "@Derived(\"size(safe.locks[1])\") long x();",
        "@Part(at = \"safe.inner.pins\") byte[] x();",
        "@Part(in = \"safe.key.teeth\") byte[] x();",
        "@Derived(\"has(first(safe.locks, it.pins > 2))\") boolean x();"
      })
  void expressionThroughAHiddenLayoutIsRefused(String member) {
    assertThat(Build.assertErrors(LIBRARY, BANK.formatted(member + " // <- visibility")))
        .containsMatch(
            "An expression of x reaches lib.(Lock|Key), which the bindings of p.Bank cannot see");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "safe.pins",
        "size(safe.lock.pins)",
        "safe.metal == IRON ? safe.metalCode : 0",
        "has(safe.spare) ? 1 : 0",
        "safe.metals[1] == IRON ? 1 : 0",
        "has(first(safe.metals, it == IRON)) ? 1 : 0",
        "end(safe.spare) + start(safe.lock)"
      })
  void expressionThatOnlyTouchesAHiddenTypeCompiles(String expression) {
    assertThat(
            Build.compile(LIBRARY, BANK.formatted("@Derived(\"" + expression + "\") long x();"))
                .errors())
        .isEmpty();
  }
}
