package dev.slotwise.formats.samples;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.slotwise.testing.Tool;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/** WAV files from SoX. */
public final class Sounds {
  public static final Tool SOX = new Tool("sox");

  private Sounds() {}

  /** Returns eight frames in stereo, at 8,000 Hz. */
  public static Path tone(Path folder, String encoding, int bits) throws Exception {
    Path file = folder.resolve(encoding + bits + ".wav");
    SOX.run(
        "-D",
        "-r",
        "8000",
        "-c",
        "2",
        "-n",
        "-e",
        encoding,
        "-b",
        Integer.toString(bits),
        file.toString(),
        "synth",
        "8s",
        "sine",
        "1000",
        "sine",
        "700",
        "vol",
        "0.5");
    return file;
  }

  /**
   * Returns a tone after lists within lists, and chunks of odd lengths, which SoX does not write.
   */
  public static Path withLists(Path folder) throws Exception {
    String tone = Files.readString(tone(folder, "signed", 16), ISO_8859_1);
    String info = chunk("LIST", "INFO" + chunk("INAM", "Tuba\0") + chunk("IART", "Nero!\0"));
    String lists = chunk("LIST", "nest" + chunk("note", "ave") + info);
    return Files.writeString(
        folder.resolve("lists.wav"),
        chunk("RIFF", "WAVE" + lists + tone.substring(12)),
        ISO_8859_1);
  }

  private static String chunk(String id, String data) {
    byte[] length =
        ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(data.length()).array();
    return id + new String(length, ISO_8859_1) + data + "\0".repeat(data.length() % 2);
  }
}
