package dev.slotwise.caesar2.translation;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.caesar2.fixtures.Expect.refusalOf;
import static dev.slotwise.caesar2.translation.Translations.build;
import static dev.slotwise.caesar2.translation.Translations.entry;
import static dev.slotwise.caesar2.translation.Translations.parse;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import dev.slotwise.caesar2.fixtures.RawFile;
import dev.slotwise.caesar2.po.PoReader;
import dev.slotwise.caesar2.text.Corrected;
import dev.slotwise.caesar2.text.GameText;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** The inputs that would show quadratic work. Work is measured in bytes allocated, not in time. */
class WorstCaseTest {
  private static final int BYTES_PER_INPUT_BYTE = 2_500;

  @Test
  void stringFullOfDefectsIsCorrectedInOnePass() throws Throwable {
    byte[] bytes = RawFile.text(2).with(1, "a\222".repeat(32_000) + "a").bytes();

    assertCheap(
        bytes.length,
        () ->
            assertThat(Corrected.fully(GameText.parse(bytes)).file().strings(1))
                .containsExactly("a'".repeat(32_000) + "a"));
  }

  @Test
  void pageFullOfStrayNulsIsJoinedInOnePass() throws Throwable {
    byte[] bytes = RawFile.help(2).with(1, Collections.nCopies(32_000, "a")).bytes();

    assertCheap(
        bytes.length,
        () ->
            assertThat(refusalOf(() -> Corrected.fully(GameText.parse(bytes))))
                .startsWith("help/1/1: the page would take"));
  }

  @Test
  void strayStringsOfASharedPageAreExportedOnce() throws IOException {
    GameText file = parse(sharedByAll(Collections.nCopies(100, "a")));

    assertThat(PoReader.parse(PoExport.of(file).toText().getBytes(UTF_8)))
        .hasSize(1 + 100 + 1_998 * 2);
  }

  @Test
  void extrasOfASharedPageAreNotCopiedToEveryPage() throws Throwable {
    GameText base = parse(sharedByAll(Collections.nCopies(60_000, "")));
    String po = titlesForAll();

    assertCheap(po.length(), () -> assertThat(build(po, base).file().owners()).hasSize(1_999));
  }

  @Test
  void copiesOfAnOverfullPageStopAtTheSizeLimit() throws Throwable {
    GameText base = parse(sharedByAll(List.of("T", "x".repeat(65_000))));
    String po = titlesForAll();

    assertCheap(
        po.length(),
        () ->
            assertThat(refusalOf(() -> build(po, base)))
                .isEqualTo("the file would pass the limit of 8388608 bytes"));
  }

  @Test
  void manyWrappedLinesAndAccentsAreReadInOnePass() throws Throwable {
    GameText base = parse(RawFile.text(2).with(1, "a"));
    String po =
        entry("0x1/0", "a") + "\"\u0301\"\n".repeat(100_000) + "\"\u0323\"\n".repeat(100_000);

    assertCheap(
        po.length(),
        () -> assertThat(refusalOf(() -> build(po, base))).contains("(U+0301) cannot be stored"));
  }

  private static RawFile sharedByAll(List<String> strings) {
    RawFile file = RawFile.help(2_000).with(1, strings);
    IntStream.range(2, 2_000).forEach(page -> file.alias(page, 1));
    return file;
  }

  private static String titlesForAll() {
    return IntStream.range(1, 2_000)
        .mapToObj(page -> entry("help/" + page + "/0", "T"))
        .collect(Collectors.joining());
  }

  private static void assertCheap(long inputSize, Executable work) throws Throwable {
    ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    long before = threads.getCurrentThreadAllocatedBytes();
    work.execute();
    assertThat(threads.getCurrentThreadAllocatedBytes() - before)
        .isLessThan(inputSize * BYTES_PER_INPUT_BYTE);
  }
}
