package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.formats.pcap.Packet;
import dev.slotwise.formats.pcap.Pcap;
import dev.slotwise.formats.pcap.PcapReader;
import dev.slotwise.formats.pcap.PcapWriter;
import dev.slotwise.formats.samples.Captures;
import dev.slotwise.testing.Tool;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** tcpdump only reads and writes files here. */
class PcapTest {
  private static final Tool TCPDUMP = new Tool("tcpdump");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  void eachOrderAndUnitAgreesWithTcpdumpAfterAnEdit(boolean big, boolean nanoseconds)
      throws Exception {
    Path file =
        Captures.byHand(folder, big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN, nanoseconds);
    PcapWriter pcap = PcapWriter.read(file).setSnapshotLength(1500);
    pcap.packets()
        .get(1)
        .setSecond(Instant.ofEpochSecond(2_000_000_000))
        .setFraction(7)
        .setOriginalLength(999);
    pcap.writeTo(file);

    String printed =
        TCPDUMP.run("-n", "-e", "-tt", "--time-stamp-precision=nano", "-r", file.toString());
    assertThat(pcap.linkType()).hasValue(Pcap.LinkType.ETHERNET);
    assertThat(printed).contains("(Ethernet), snapshot length 1500");
    assertThat(printed).containsMatch("2000000000\\.0+7.* length 999:");
    assertThat(
            pcap.packets().stream()
                .map(packet -> "%ts.%<tN %d".formatted(packet.time(), packet.originalLength()))
                .toList())
        .isEqualTo(
            Pattern.compile("(?m)^(\\d\\S+) .*? length (\\d+):")
                .matcher(printed)
                .results()
                .map(line -> line.group(1) + " " + line.group(2))
                .toList());
    Checked.assertEveryByteIsDescribed(Format.PCAP, file);
  }

  @ParameterizedTest
  @ValueSource(strings = {"micro", "nano"})
  void readsWhatTcpdumpWrote(String unit) throws Exception {
    Path ours = Captures.byHand(folder, ByteOrder.BIG_ENDIAN, false);
    Path theirs = folder.resolve("theirs.pcap");
    // Run by root, tcpdump would write as a user of its own, who has no right to this folder.
    TCPDUMP.run(
        "-Z",
        System.getProperty("user.name"),
        "--time-stamp-precision=" + unit,
        "-r",
        ours.toString(),
        "-w",
        theirs.toString(),
        "greater 61");

    Pcap pcap = PcapReader.read(theirs);
    assertThat(pcap.nanoseconds()).isEqualTo(unit.equals("nano"));
    assertThat(pcap.packets().stream().map(Packet::time).toList())
        .containsExactly(
            Instant.parse("2001-09-09T01:46:41.123456Z"),
            Instant.parse("2001-09-09T01:46:42.123456Z"))
        .inOrder();
    assertThat(HexFormat.of().formatHex(Buffers.bytesOf(pcap.packets().get(1).data())))
        .isEqualTo(Captures.FRAME);
  }
}
