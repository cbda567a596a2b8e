package dev.slotwise.examples;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.Layout;
import dev.slotwise.caesar2.save.SaveGame;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TourTest {
  @TempDir Path folder;

  private record Outcome(int status, List<String> out, List<String> err) {}

  @Test
  void showsTheSaveAndTheChangedBytesAndLeavesTheFileAlone() throws IOException {
    byte[] bytes =
        ByteBuffer.allocate(225_745)
            .order(LITTLE_ENDIAN)
            .putInt(207_328, -187)
            .putInt(207_340, 28_561)
            .putInt(207_344, 4)
            .putInt(207_356, 9561)
            .array();
    Path file = fileOf(bytes);

    Outcome outcome = tour(file.toString());

    assertThat(outcome.status()).isEqualTo(0);
    assertThat(outcome.out())
        .containsExactly(
            file.toString(),
            "  date        January 187 BC",
            "  treasury    28561 denarii",
            "  population  9561",
            "",
            "Edited a copy in memory",
            "  denarii     28561 -> 38561",
            "  popTaxRate  4 -> 3",
            "",
            "  offset  was  now  slot",
            "  207340  91   a1   denarii",
            "  207341  6f   96   denarii",
            "  207344  04   03   popTaxRate",
            "3 of 225745 bytes changed")
        .inOrder();
    assertThat(Arrays.mismatch(Files.readAllBytes(file), bytes)).isEqualTo(-1);
  }

  @Test
  void nonsenseOfTheRightLengthIsStillShown() throws IOException {
    byte[] bytes = new byte[225_745];
    Arrays.fill(bytes, (byte) 0x7F);

    Outcome outcome = tour(fileOf(bytes).toString());

    assertThat(outcome.status()).isEqualTo(0);
    assertThat(outcome.out()).contains("  date        an unknown month of 2139062143 AD");
  }

  @Test
  void badInputGivesOneLineThatNamesThePath() throws IOException {
    Path port = Files.write(folder.resolve("PORT.SAV"), "....C2SV".getBytes(US_ASCII));
    for (Path path : List.of(fileOf(new byte[10]), port, folder, folder.resolve("NONE.SAV"))) {
      Outcome outcome = tour(path.toString());

      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.out()).isEmpty();
      assertThat(outcome.err()).hasSize(1);
      assertThat(outcome.err().get(0)).contains(path.toString());
    }
  }

  @Test
  void secondArgumentGivesTheUsage() {
    assertThat(tour("A.SAV", "B.SAV"))
        .isEqualTo(new Outcome(2, List.of(), List.of("usage: Tour.java [SAVE]")));
  }

  @Test
  void runsFromSourceWithTheModelAloneAndCallsTheSampleASample() throws Exception {
    Outcome outcome = launch(locationOf(SaveGame.class));

    assertThat(outcome.status()).isEqualTo(0);
    assertThat(outcome.out()).contains("A sample save, made up through the writers");
  }

  @Test
  void fromSourceBadInputGivesOneLineAndAFailingStatus() throws Exception {
    String classPath = locationOf(SaveGame.class) + File.pathSeparator + locationOf(Layout.class);

    Outcome outcome = launch(classPath, folder.resolve("NONE.SAV").toString());

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.err()).hasSize(1);
  }

  private Outcome launch(String classPath, String... args)
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    List<String> command =
        new ArrayList<>(
            List.of(java, "-cp", classPath, "src/main/java/dev/slotwise/examples/Tour.java"));
    command.addAll(List.of(args));
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    ProcessBuilder launcher =
        new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
    // The launcher announces each of these on the error stream.
    launcher
        .environment()
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    int status = launcher.start().waitFor();
    return new Outcome(status, Files.readAllLines(out), Files.readAllLines(err));
  }

  private static String locationOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private Path fileOf(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("GAME.SAV"), bytes);
  }

  private static Outcome tour(String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Tour.run(
            List.of(args), new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8));
    return new Outcome(
        status, out.toString(UTF_8).lines().toList(), err.toString(UTF_8).lines().toList());
  }
}
