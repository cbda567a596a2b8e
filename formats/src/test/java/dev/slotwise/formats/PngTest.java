package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.formats.png.Chunk;
import dev.slotwise.formats.png.ChunkWriter;
import dev.slotwise.formats.png.ImageHeader;
import dev.slotwise.formats.png.PngReader;
import dev.slotwise.formats.png.PngWriter;
import dev.slotwise.formats.png.Resolution;
import dev.slotwise.formats.png.Timestamp;
import dev.slotwise.formats.samples.Pictures;
import dev.slotwise.testing.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PngTest {
  private static final Tool PNGCHECK = new Tool("pngcheck");

  @TempDir Path folder;

  @Test
  void chunksAgreeWithPngcheck() throws Exception {
    Path file = Pictures.png(folder, Pictures.indexed(4));
    assertThat(
            PngReader.read(file).chunks().stream()
                .map(chunk -> chunk.type() + " " + chunk.length())
                .toList())
        .isEqualTo(
            Pattern.compile("chunk (\\w+) at offset \\w+, length (\\d+)")
                .matcher(PNGCHECK.run("-v", file.toString()))
                .results()
                .map(line -> line.group(1) + " " + line.group(2))
                .toList());
    Checked.assertEveryByteIsDescribed(Format.PNG, file);
  }

  @Test
  void readsWhatImageIoWrote() throws Exception {
    PngWriter png = PngWriter.read(Pictures.png(folder, Pictures.colours()));
    ImageHeader header = png.header();
    assertThat(List.of(header.width(), header.height(), header.bitDepth()))
        .isEqualTo(List.of(3, 2, 8));
    assertThat(header.colourType()).isEqualTo(ImageHeader.ColourType.RGB);
    assertThat(chunk(png, "gAMA").gamma()).hasValue(0.45455);
    Resolution resolution = chunk(png, "pHYs").resolution().orElseThrow();
    assertThat(List.of(resolution.pixelsAcross(), resolution.pixelsDown()))
        .isEqualTo(List.of(2835L, 11_811L));
    Timestamp time = chunk(png, "tIME").modified().orElseThrow();
    assertThat(
            List.of(
                time.year(), time.month(), time.day(), time.hour(), time.minute(), time.second()))
        .isEqualTo(List.of(2001, 9, 8, 1, 46, 40));
    Chunk title = chunk(png, "tEXt");
    assertThat(title.keyword()).hasValue("Title");
    assertThat(title.text()).hasValue("Forum");
  }

  @Test
  void editedPaletteAndTextAreAcceptedOnceSealed() throws Exception {
    Path file = Pictures.png(folder, Pictures.indexed(4));
    PngWriter png = PngWriter.read(file);
    chunk(png, "PLTE").palette().get(1).setRed(0x11).setBlue(0x33);
    chunk(png, "tEXt").setText("Curia");
    assertThat(PNGCHECK.attempt(Files.write(file, png.toByteArray()).toString()).output())
        .contains("CRC error");

    png.seal().writeTo(file);
    assertThat(PNGCHECK.run("-t", file.toString())).contains("Curia");
    assertThat(ImageIO.read(file.toFile()).getRGB(0, 0)).isEqualTo(0xFF119633);
  }

  private static ChunkWriter chunk(PngWriter png, String type) {
    return png.chunks().stream()
        .filter(chunk -> chunk.type().equals(type))
        .findFirst()
        .orElseThrow();
  }
}
