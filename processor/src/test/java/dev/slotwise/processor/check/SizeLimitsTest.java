package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertClean;
import static dev.slotwise.processor.testing.Build.assertErrors;

import dev.slotwise.schema.Limits;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SizeLimitsTest {
  @Test
  void mostSlotsCompile() {
    assertClean(layoutOf(4_096, "@Unsigned int s%d();"));
  }

  @Test
  void oneSlotMoreIsOneError() {
    assertThat(assertErrors(layoutOf(4_097, "byte s%d();").replaceFirst("\n", "// <- limit\n")))
        .contains("Wide has 4097 slots; the limit is 4096.");
  }

  @Test
  void costliestSlotsCompileUpToTheirBudget() {
    String slot = "@Count({1, 1, 1, 1}) @Bits(3) Optional<Kind> s%d(int a, int b, int c, int d);";

    assertClean(layoutOf(3_090, slot));
    assertThat(assertErrors(layoutOf(4_096, slot).replaceFirst("\n", "// <- limit\n")))
        .contains("would not fit in a class file");
  }

  @Test
  void costliestMeaningsCompileUpToTheirBudget() {
    String slot =
        "@Overlay @When(\"%d > 0\") @Count({1, 1, 1, 1}) @Bits(0x7F) @Encoded(Encoding.BCD) @Scale(factor = 1.%d1) java.util.OptionalDouble s%d(int a, int b, int c, int d);";
    assertClean(layoutOf(1_100, slot).replaceFirst("\\) interface", ", partial = true) interface"));
    assertThat(assertErrors(layoutOf(1_400, slot).replaceFirst("\n", "// <- limit\n")))
        .contains("would not fit in a class file");
  }

  @Test
  void sixteenLevelsThatShareTheirBranchesCompile() {
    assertClean(chainOf(16));
  }

  @Test
  void chainFarTooDeepIsOneError() {
    String chain = chainOf(500).replace("interface N17 {", "interface N17 { // <- limit\n");

    assertThat(assertErrors(chain)).contains("nests layouts 17 deep; the limit is 16.");
  }

  @Test
  void magicIsLimited() {
    String layout = "@Layout(size = %1$d) @Magic(offset = 0, text = \"%2$s\") interface Header {}";

    assertClean(String.format(Locale.ROOT, layout, 1_024, "x".repeat(1_024)));
    assertThat(
            assertErrors(
                String.format(Locale.ROOT, layout, 1_025, "x".repeat(1_025)) + " // <- limit"))
        .contains("1025 bytes of magic; the limit is 1024.");
  }

  @Test
  void codesAreLimited() {
    String user =
        "@Layout(size = 4, order = BIG_ENDIAN) interface Row { @Slot(offset = 0, size = 4) Kind kind(); }";

    assertClean(enumOf(Limits.CODES), user);
    assertThat(assertErrors(enumOf(Limits.CODES + 1).replaceFirst("\n", "// <- limit\n"), user))
        .contains("2049 @Code annotations; the limit is 2048.");
  }

  private static String layoutOf(int slots, String method) {
    return "@Layout(size = "
        + slots
        + ") interface Wide {\n enum Kind { @Code(value = 0, to = 1) A }\n"
        + lines(
            slots,
            i -> "@Slot(offset = " + i + ", size = 1) " + method.replace("%d", Integer.toString(i)))
        + "}";
  }

  /** The outermost layout comes first by name, so that it is met before those it needs. */
  private static String chainOf(int depth) {
    return "interface Chain {\n@Layout(size = 1, partial = true) interface N0 {}\n"
        + lines(
            depth,
            i ->
                "@Layout(size = 1) interface "
                    + (i + 1 == depth ? "A" : "N" + (i + 1))
                    + " { @Slot(offset = 0, size = 1) N"
                    + i
                    + " a(); @Slot(offset = 0, size = 1) @Overlay N"
                    + i
                    + " b(); }")
        + "}";
  }

  private static String enumOf(int codes) {
    return "enum Kind {\n"
        + lines(
            codes,
            i ->
                "@Code(value = "
                    + (1_000_000L * i)
                    + "L, to = "
                    + (1_000_000L * i + 1)
                    + "L) K"
                    + i
                    + ",")
        + "}";
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }
}
