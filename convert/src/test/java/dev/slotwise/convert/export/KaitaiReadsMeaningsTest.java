package dev.slotwise.convert.export;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Everything;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kaitai's parsers give the values that were worked out by hand. */
class KaitaiReadsMeaningsTest {
  private static final String VALUES =
      """
      money = 123456
      broken = null
      tilt = -5
      tagSize = 257
      modeRaw[0] = 54
      power = -2
      flowRaw = 16320
      halfRaw = 49408
      heat = 25.9
      stampRaw = 16
      savedRaw = 1512136704
      accessRaw = 5
      id[15] = 15
      samples.items[0].value = 291
      samples.items[1].value = -1
      samples.items[2].value = 1110
      spare = 9
      owned.items[0] = false
      owned.items[9] = true
      levels.items[0] = 1
      levels.items[3] = 4
      speed = 801
      rpm = 1620
      intel = 11
      motorola = 12
      name[2] = 80
      label[1] = 64
      cargo = null
      berths = 263
      runner.lead = 6
      draught = null
      rich = true
      serial = 1234567890123456
      energy = 4295131139
      far = -844433520132096
      prices[0].value = 0.19
      prices[1].value = 0.99
      digits.items[1].value = 7
      ones.items[0].value = 0
      ones.items[3].value = 1
      kinds.items[1].code = 3
      wideBytes[5] = 2
      limited = 4160749568
      crc = 0
      total = 4039
      mixed = 18
      same = true
      picked = -6
      high = true
      """;

  private static final String PROGRAM =
      """
      class Main {
        public static void main(String[] arguments) throws Exception {
          Everything root = Everything.fromFile(arguments[0]);
      %s  }
      }
      """;

  @TempDir static Path folder;
  private static String spec = "";

  @BeforeAll
  static void export() throws IOException {
    spec = Format.KSY.render(Everything.layout(folder));
  }

  @Test
  void javaScriptAndJavaReadTheValues() throws IOException, InterruptedException {
    String home =
        Optional.ofNullable(System.getenv("KAITAI_HOME"))
            .orElseGet(
                () ->
                    Tool.unavailable(
                        "this test needs the Kaitai compiler in KAITAI_HOME, as .ci/run installs it"));
    List<String> paths = VALUES.lines().map(line -> line.replaceAll(" = .*", "")).toList();
    String data = Everything.file(folder).toString();
    Path ksy = Files.writeString(folder.resolve("everything.ksy"), spec);
    Path parser = folder.resolve("Everything.java");
    Stream<String> script =
        Stream.of(
            "src/test/resources/kaitai-paths.js", home, ksy.toString(), data, parser.toString());

    assertThat(new Tool("node").run(Stream.concat(script, paths.stream()).toArray(String[]::new)))
        .isEqualTo(VALUES);

    String prints =
        paths.stream().map(KaitaiReadsMeaningsTest::print).collect(Collectors.joining());
    // The launcher runs the first class of a source file.
    String program =
        Files.readString(parser)
            .replaceFirst("(?s)(.*\nimport [^\n]*\n)", "$1" + PROGRAM.formatted(prints));
    String runtime = Path.of(home, "kaitai-struct-runtime-0.11.jar").toString();
    Path main = Files.writeString(folder.resolve("Main.java"), program);
    assertThat(new Tool("java").run("-Dfile.encoding=UTF-8", "-cp", runtime, main.toString(), data))
        .isEqualTo(VALUES);
  }

  @Test
  void whatCouldComeOutWrongIsOnlyAComment() {
    assertThat(spec.lines().toList())
        .containsAtLeast(
            "# byZero: Derived as speed / intel.",
            "# quadruple: Derived as limited * 4.",
            "# truncated: Derived as samples[1] / 2.");
    assertThat(spec).doesNotContain("valid:");
  }

  /** Java has methods where JavaScript has fields, and lists for all but arrays of bytes. */
  private static String print(String path) {
    String call =
        path.replaceAll("[a-zA-Z]+", "$0()")
            .replaceAll("\\[(\\d+)](?=\\.)|(?<=items\\(\\))\\[(\\d+)]", ".get($1$2)");
    return "    System.out.println(\"" + path + " = \" + root." + call + ");\n";
  }
}
