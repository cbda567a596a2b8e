package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.formats.Checked.assertEveryByteIsDescribed;

import dev.slotwise.formats.bmp.Bmp;
import dev.slotwise.formats.bmp.BmpReader;
import dev.slotwise.formats.bmp.BmpWriter;
import dev.slotwise.formats.bmp.ColourSpace;
import dev.slotwise.formats.bmp.InfoHeader.Compression;
import dev.slotwise.formats.bmp.Profile;
import dev.slotwise.formats.bmp.Row;
import dev.slotwise.formats.samples.Pictures;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BmpTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {2, -2})
  void pixelsAgreeWithImageIoBottomUpAndTopDown(int height) throws IOException {
    Path file = Pictures.bmp(folder, Pictures.colours(), "BI_RGB");
    BmpWriter bmp = BmpWriter.read(file);
    bmp.info().orElseThrow().setHeight(height);
    bmp.rows().get(bmp.rowIndex(0)).pixels().get(2).setRed(0xC8).setGreen(0x96).setBlue(0x64);
    bmp.writeTo(file);

    BufferedImage picture = ImageIO.read(file.toFile());
    assertThat(picture.getRGB(2, 0)).isEqualTo(0xFFC89664);
    for (int y = 0; y < 2; y++) {
      assertThat(
              bmp.rows().get(bmp.rowIndex(y)).pixels().stream()
                  .mapToInt(pixel -> 0xFF000000 | pixel.rgb())
                  .toArray())
          .isEqualTo(picture.getRGB(0, y, 3, 1, null, 0, 3));
    }
    assertThat(bmp.rows().get(0).padding().remaining()).isEqualTo(3);
    assertEveryByteIsDescribed(Format.BMP, file);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 8})
  void readsThePaletteAndTheIndexesThatImageIoWrote(int bits) throws IOException {
    Path file = Pictures.bmp(folder, Pictures.indexed(bits), "BI_RGB");
    Bmp bmp = BmpReader.read(file);
    Row top = bmp.rows().get(bmp.rowIndex(0));
    assertThat(Map.of(1, top.indexes1(), 4, top.indexes4(), 8, top.indexes8()).get(bits))
        .containsExactly(1, 0, 0)
        .inOrder();
    assertThat(bmp.palette()).hasSize(1 << bits);
    assertThat(bmp.palette().get(1).rgb()).isEqualTo(0xC89664);
    assertEveryByteIsDescribed(Format.BMP, file);
  }

  @ParameterizedTest
  @CsvSource({"BI_RLE8, 8, RUN_LENGTH_8", "BI_RLE4, 4, RUN_LENGTH_4"})
  void compressedPictureHasBytesInPlaceOfRows(String method, int bits, Compression compression)
      throws IOException {
    Path file = Pictures.bmp(folder, Pictures.indexed(bits), method);
    Bmp bmp = BmpReader.read(file);
    assertThat(bmp.info().orElseThrow().compression()).hasValue(compression);
    assertThat(bmp.rows()).isEmpty();
    assertEveryByteIsDescribed(Format.BMP, file);
  }

  @Test
  void masksFollowAShortHeader() throws IOException {
    BufferedImage picture = new BufferedImage(3, 1, BufferedImage.TYPE_USHORT_565_RGB);
    picture.setRGB(1, 0, 0x00FF00);
    Path file = Pictures.bmp(folder, picture, "BI_BITFIELDS");
    Bmp bmp = BmpReader.read(file);
    assertThat(bmp.masks()).containsExactly(0xF800L, 0x07E0L, 0x001FL).inOrder();
    assertThat(bmp.rows().get(0).pixels16()).containsExactly(0, 0x07E0, 0).inOrder();
    assertEveryByteIsDescribed(Format.BMP, file);
  }

  @ParameterizedTest
  @ValueSource(ints = {12, 40, 108, 124})
  void eachVersionOfTheHeaderLeadsToThePixelThatImageIoSees(int headerSize) throws IOException {
    Path file = Pictures.bmpVersion(folder, headerSize);
    Bmp bmp = BmpReader.read(file);
    assertThat(0xFF000000 | bmp.palette().get(bmp.rows().get(0).indexes1().get(0)).rgb())
        .isEqualTo(ImageIO.read(file.toFile()).getRGB(0, 0));
    assertThat(bmp.colourSpace().flatMap(ColourSpace::kind))
        .isEqualTo(Optional.of(ColourSpace.Kind.SRGB).filter(kind -> headerSize >= 108));
    assertThat(bmp.profile().flatMap(Profile::intent))
        .isEqualTo(Optional.of(Profile.Intent.PERCEPTUAL).filter(intent -> headerSize == 124));
    assertEveryByteIsDescribed(Format.BMP, file);
  }
}
