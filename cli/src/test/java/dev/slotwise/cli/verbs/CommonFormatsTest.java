package dev.slotwise.cli.verbs;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.cli.testing.Run.slotwise;

import dev.slotwise.cli.testing.Run;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommonFormatsTest {
  @TempDir Path folder;

  @Test
  void fileIsKnownByItsMagicWhateverItsName() throws IOException {
    Run run = slotwise("show", picture("picture.zip", 3), "header.width");

    assertThat(run.fine()).contains("header.width = 3");
    assertThat(run.err()).isEqualTo("Using --layout png, for a PNG picture.\n");
  }

  @Test
  void editedPictureStillOpensInImageIo() throws IOException {
    Path file = picture("a.png", 3);

    assertThat(slotwise("set", file, "header.height=1").fine()).contains("(checksum updated)");

    assertThat(ImageIO.read(file.toFile()).getHeight()).isEqualTo(1);
    assertThat(slotwise("check", file).fine()).isEqualTo("0 errors, 0 notes\n");
  }

  @Test
  void wadWithAHugeCountIsStillAWad() throws IOException {
    Path file =
        Files.write(folder.resolve("a.wad"), HexFormat.of().parseHex("50574144ffffff7f0c000000"));

    assertThat(slotwise("check", file).findings())
        .contains("lumps: it has count = 2147483647, in a file of 12 bytes");
  }

  @Test
  void zipWithAFalseNumberOfEntriesIsAnError() throws IOException {
    Path file =
        Files.write(
            folder.resolve("a.zip"),
            HexFormat.of().parseHex("504b0506" + "00000000" + "07000700" + "00".repeat(10)));

    assertThat(slotwise("check", file).findings())
        .contains("end.entryCount = 7: wrong checksum; it should be 0");
  }

  @Test
  void formatCanBeNamedAndRefined() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Wide.java"),
            "@dev.slotwise.Layout(size = 8) interface Wide extends dev.slotwise.formats.png.Png { @dev.slotwise.Derived(\"header.width > 2\") boolean wide(); }");

    assertThat(slotwise("show", picture("a.png", 3), "wide", "-l", source).fine())
        .contains("wide = true");
    assertThat(slotwise("show", picture("a.png", 3), "-l", "WAD").trouble()).contains("not a Wad");
    assertThat(slotwise("export", "-f", "markdown", "-l", "pcap").fine())
        .contains("capturedLength");
  }

  @Test
  void layoutWithGivensCannotBeOpenedAlone() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Mine.java"),
            "@dev.slotwise.Layout(size = 16) interface Mine extends dev.slotwise.formats.pcap.Packet {}");

    assertThat(slotwise("show", picture("a.png", 3), "-l", source).trouble())
        .contains("only its holder can open it");
  }

  private Path picture(String name, int width) throws IOException {
    Path file = folder.resolve(name);
    ImageIO.write(new BufferedImage(width, 2, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    return file;
  }
}
