package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionRulesTest {
  private static final String MARK = " // <- expression";

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
"""
@Derived("n") boolean v();                     # expression # The @Derived of v has a number where true or false
@Derived("n > 0") int v();                     # expression # has true or false where a number
@Derived("sum8(n)") int v();                   # expression # outside the value of a @Checksum
@Derived("1 + v") int v();                     # expression # needs its own value (column 5)
@Derived("n") double v();                      # type       # only integers and booleans
@Derived("n") int v(int i);                    # index      # takes no parameters
@Derived("n") default int v() { return 1; }    # misplaced  # both a body and @Derived
@Derived("n") @Range(max = 1) int v();         # misplaced  # Remove @Range or @Derived
@Slot(offset = 1, size = 1) @Overlay @When("has(v)") Optional<Byte> v(); # expression # The @When of v needs its own value
@Slot(offset = 1, size = 1) @Checksum("n + v") byte v();                 # expression # its own bits count as zero
@Slot(offset = 1, size = 1) @Checksum("w") byte v(); @Derived("v") int w(); # expression # The @Checksum of v needs its own value
@Slot(offset = 1, size = 1) @Checksum("sum16(n)") byte v();              # expression # states no byte order
@Slot(offset = 1, size = 1) @Checksum(value = "1", when = "m") byte v(); # expression # names m, which is no slot
""")
  void mistakeIsOneError(String declaration, String code, String message) {
    assertThat(assertErrors(probe(declaration + " // <- " + code))).contains(message);
  }

  @Test
  void caretStandsUnderTheMistakeInALongExpression() {
    String expression = "n + ".repeat(40) + "oops" + " + n".repeat(20);

    List<String> lines =
        assertErrors(probe("@Derived(\"" + expression + "\") int v();" + MARK)).lines().toList();

    assertThat(lines.get(0)).endsWith("(column 161).");
    assertThat(lines.get(3).indexOf('^')).isEqualTo(lines.get(2).indexOf("oops"));
  }

  @Test
  void circleIsOneErrorThatNamesItsMembers() {
    String members =
        """
        @Derived("n + b") int a(); // <- expression
        @Derived("c") int b();
        @Derived("a") int c();
        @Derived("c") int outside();
        """;
    assertThat(assertErrors(probe(members)))
        .contains("The @Derived of a needs its own value, through b and c (column 5).");
  }

  @Test
  void circleInANestedLayoutIsReportedThereAlone() {
    String members =
        """
        @Layout(size = 1, partial = true) interface Inner {
          @Derived("b") int a(); // <- expression
          @Derived("a") int b();
        }
        @Slot(offset = 1, size = 1) Inner inner();
        @Derived("inner.b") int v();
        """;
    assertErrors(probe(members));
  }

  @Test
  void unusableSlotOfANestedLayoutIsReportedThereAlone() {
    String members =
        """
        @Layout(size = 1) interface Inner {
          @Slot(offset = 0, size = 1) Object c(); // <- type
        }
        @Slot(offset = 1, size = 1) Inner inner();
        @Derived("inner.c") int v();
        """;
    assertErrors(probe(members));
  }

  @Test
  void checksumMayDependOnWhetherItIsSet() {
    assertClean(
        probe("@Slot(offset = 1, size = 1) @Checksum(value = \"n\", when = \"v != 0\") byte v();"));
  }

  @Test
  void sixteenValuesMayEachNeedTheNext() {
    assertClean(probe(chain(16, "%s", "")));
    assertThat(assertErrors(probe(chain(17, "%s", " // <- limit"))))
        .contains("16 values that each need the next");
  }

  @Test
  void valuesThatMultiplyTheWorkAreRefused() {
    assertThat(assertErrors(probe(chain(8, "%1$s + %1$s + %1$s + %1$s", " // <- limit"))))
        .contains("the limit of 10000 operations");
  }

  /** Declares v10, v11 and so on, each computed from the next, and marks the first. */
  private static String chain(int length, String formula, String mark) {
    StringBuilder members = new StringBuilder();
    for (int i = 0; i < length; i++) {
      String next = i == length - 1 ? "n" : "v" + (11 + i);
      members.append(
          "@Derived(\"%s\") long v%s();%s\n"
              .formatted(formula.formatted(next), 10 + i, i == 0 ? mark : ""));
    }
    return members.toString();
  }

  private static String probe(String members) {
    return """
           @Layout(size = 2, partial = true)
           interface Probe {
             @Slot(offset = 0, size = 1) byte n();
             %s
           }
           """
        .formatted(members);
  }
}
