package dev.slotwise.gallery;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.gallery.bmp.BmpHeader;
import dev.slotwise.gallery.bmp.BmpHeaderReader;
import dev.slotwise.gallery.bmp.BmpHeaderWriter;
import dev.slotwise.gallery.bmp.Colour;
import dev.slotwise.gallery.bmp.ImageInfo.Compression;
import dev.slotwise.gallery.bmp.PaletteEntryReader;
import dev.slotwise.gallery.bmp.PaletteEntryWriter;
import dev.slotwise.gallery.bmp.Pixel;
import dev.slotwise.gallery.bmp.PixelReader;
import dev.slotwise.gallery.bmp.PixelWriter;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BmpTest {
  /** Three pixels a row, so that each row needs padding. */
  private static final int[][] PICTURE = {
    {0xFF0000, 0x00FF00, 0x0000FF}, {0x123456, 0xFEDCBA, 0x808182}
  };

  @Test
  void readsTheHeaderAndPixelsThatImageIoWrote() throws IOException {
    BufferedImage picture = new BufferedImage(3, 2, BufferedImage.TYPE_3BYTE_BGR);
    picture.setRGB(0, 0, 3, 1, PICTURE[0], 0, 3);
    picture.setRGB(0, 1, 3, 1, PICTURE[1], 0, 3);
    byte[] file = writtenByImageIo(picture, "BI_RGB");

    BmpHeader header = BmpHeaderReader.wrap(file, 0);
    assertThat(header.fileSize()).isEqualTo(file.length);
    assertThat(header.image().width()).isEqualTo(3);
    assertThat(header.image().height()).isEqualTo(2);
    assertThat(header.image().planes()).isEqualTo(1);
    assertThat(header.image().bitsPerPixel()).isEqualTo(24);
    assertThat(header.image().compression()).hasValue(Compression.NONE);
    assertThat(header.image().pixelsSize()).isEqualTo(24);
    for (int y = 0; y < 2; y++) {
      assertThat(
              PixelReader.list(file, header.rowOffset(y), 3).stream()
                  .mapToInt(Pixel::rgb)
                  .toArray())
          .isEqualTo(PICTURE[y]);
    }
  }

  @ParameterizedTest
  @CsvSource({"BI_RGB, 8, NONE", "BI_RLE8, 8, RUN_LENGTH_8", "BI_RLE4, 4, RUN_LENGTH_4"})
  void readsThePaletteThatImageIoWrote(String method, int bits, Compression compression)
      throws IOException {
    // ImageIO takes the depth from the length of the palette.
    int[] palette = new int[1 << bits];
    palette[1] = 0xC89664;
    IndexColorModel colours =
        new IndexColorModel(bits, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
    int type = bits == 8 ? BufferedImage.TYPE_BYTE_INDEXED : BufferedImage.TYPE_BYTE_BINARY;
    byte[] file = writtenByImageIo(new BufferedImage(3, 2, type, colours), method);

    BmpHeader header = BmpHeaderReader.wrap(file, 0);
    assertThat(header.image().bitsPerPixel()).isEqualTo(bits);
    assertThat(header.image().compression()).hasValue(compression);
    Colour second = PaletteEntryReader.list(file, header.paletteOffset(), 2).get(1);
    assertThat(List.of(second.red(), second.green(), second.blue()))
        .isEqualTo(List.of(200, 150, 100));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, -2})
  void imageIoDrawsOursBottomUpAndTopDown(int height) throws IOException {
    byte[] file = new byte[54 + 2 * 12];
    BmpHeaderWriter header = header(file, 54);
    header.image().setHeight(height).setBitsPerPixel(24);
    for (int y = 0; y < 2; y++) {
      List<PixelWriter> row = PixelWriter.list(file, header.rowOffset(y), 3);
      for (int x = 0; x < 3; x++) {
        row.get(x).setRgb(PICTURE[y][x]);
      }
    }

    BufferedImage picture = ImageIO.read(new ByteArrayInputStream(file));
    assertThat(picture.getWidth()).isEqualTo(3);
    assertThat(picture.getHeight()).isEqualTo(2);
    for (int y = 0; y < 2; y++) {
      assertThat(
              Arrays.stream(picture.getRGB(0, y, 3, 1, null, 0, 3))
                  .map(argb -> argb & 0xFFFFFF)
                  .toArray())
          .isEqualTo(PICTURE[y]);
    }
  }

  @Test
  void imageIoReadsOurPaletteAndResolution() throws IOException {
    byte[] file = new byte[54 + 2 * 4 + 4];
    BmpHeaderWriter header = header(file, 54 + 2 * 4);
    header
        .image()
        .setHeight(1)
        .setBitsPerPixel(8)
        .setPaletteSize(2)
        .setImportantColours(1)
        .setPixelsPerMetreAcross(2835)
        .setPixelsPerMetreDown(11_811);
    PaletteEntryWriter.list(file, header.paletteOffset(), 2)
        .get(1)
        .setRed(0xC8)
        .setGreen(0x96)
        .setBlue(0x64);
    file[header.rowOffset(0) + 2] = 1;

    ImageReader reader = ImageIO.getImageReadersByFormatName("bmp").next();
    reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(file)));
    assertThat(reader.read(0).getRGB(2, 0)).isEqualTo(0xFFC89664);
    IIOMetadataNode metadata =
        (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_bmp_1.0");
    assertThat(valueOf(metadata, "X")).isEqualTo("2835");
    assertThat(valueOf(metadata, "Y")).isEqualTo("11811");
    assertThat(valueOf(metadata, "ColorsUsed")).isEqualTo("2");
    assertThat(valueOf(metadata, "ColorsImportant")).isEqualTo("1");
  }

  private static String valueOf(IIOMetadataNode metadata, String name) {
    return ((IIOMetadataNode) metadata.getElementsByTagName(name).item(0))
        .getUserObject()
        .toString();
  }

  private static BmpHeaderWriter header(byte[] file, int pixelsOffset) {
    BmpHeaderWriter fresh =
        BmpHeaderWriter.create().setFileSize(file.length).setPixelsOffset(pixelsOffset);
    fresh.image().setHeaderSize(40).setWidth(3).setPlanes(1).setCompression(Compression.NONE);
    ByteBuffer.wrap(file).put(fresh.asByteBuffer());
    return BmpHeaderWriter.wrap(file, 0);
  }

  private static byte[] writtenByImageIo(BufferedImage picture, String compression)
      throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("bmp").next();
    ImageWriteParam options = writer.getDefaultWriteParam();
    options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    options.setCompressionType(compression);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(picture, null, null), options);
    }
    return file.toByteArray();
  }
}
