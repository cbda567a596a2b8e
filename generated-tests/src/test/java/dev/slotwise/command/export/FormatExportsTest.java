package dev.slotwise.command.export;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.convert.export.Format;
import dev.slotwise.formats.bmp.Bmp;
import dev.slotwise.formats.elf.Elf;
import dev.slotwise.formats.pcap.Pcap;
import dev.slotwise.formats.png.Png;
import dev.slotwise.formats.tar.Tar;
import dev.slotwise.formats.wav.Wav;
import dev.slotwise.formats.zip.Zip;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import dev.slotwise.testing.Tool;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The exports of the library's formats compile, and Kaitai's read real files as {@code inspect}
 * does.
 */
class FormatExportsTest {
  @TempDir Path folder;

  @Test
  void kaitaiCompilesEveryFormatWithNothingLeftOut() throws Exception {
    List<String> names = new ArrayList<>();
    for (Layout layout : everyFormat()) {
      String name = layout.name().simpleName();
      String spec = Format.KSY.render(layout);
      assertWithMessage(name).that(spec).doesNotContain("# Left out");
      Files.writeString(folder.resolve(name + ".ksy"), spec);
      names.add(name);
    }

    KaitaiParsers.compile(names, folder);
  }

  @Test
  void gccCompilesTheHeadsOfEveryFormat() throws Exception {
    for (Layout layout : everyFormat()) {
      Path header = Files.writeString(folder.resolve("format.h"), Format.C.render(layout));

      assertThat(
              new Tool("gcc")
                  .run(
                      "-std=c11",
                      "-Wall",
                      "-Wextra",
                      "-pedantic",
                      "-fsyntax-only",
                      header.toString()))
          .isEmpty();
    }
  }

  @Test
  void kaitaiReadsRealFilesAsInspectDoes() throws Exception {
    List<Specimen> specimens =
        List.of(
            specimen("elf", Elf.class, object()),
            specimen("big", Pcap.class, capture(ByteOrder.BIG_ENDIAN)),
            specimen("little", Pcap.class, capture(ByteOrder.LITTLE_ENDIAN)),
            specimen("zip", Zip.class, zip()),
            specimen("tar", Tar.class, tar()),
            specimen("png", Png.class, picture("png")),
            specimen("bmp", Bmp.class, picture("bmp")),
            specimen("wav", Wav.class, sound()));

    assertThat(specimens.get(0).probes().stream().map(Probe::expected).toList())
        .containsAtLeast(".symtab", "denarii");
    KaitaiParsers.assertReadAlike(specimens, folder);
  }

  private static List<Layout> everyFormat() throws IOException {
    List<Layout> layouts = new ArrayList<>();
    for (var format : dev.slotwise.formats.Format.values()) {
      layouts.add(SchemaReader.ofClass(format.layout()));
    }
    return layouts;
  }

  private Specimen specimen(String name, Class<?> layout, byte[] bytes) throws IOException {
    return Specimen.inspected(name, SchemaReader.ofClass(layout), bytes, folder);
  }

  private byte[] object() throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("toll.c"), "int denarii = 5; int toll(void) { return denarii; }");
    Path object = folder.resolve("toll.o");
    new Tool("gcc").run("-c", "-o", object.toString(), source.toString());
    return Files.readAllBytes(object);
  }

  private static byte[] capture(ByteOrder order) {
    ByteBuffer file = ByteBuffer.allocate(24 + 16 + 3 + 16).order(order);
    file.putInt(0xA1B2C3D4)
        .putShort((short) 2)
        .putShort((short) 4)
        .putLong(0)
        .putInt(65_535)
        .putInt(1);
    file.putInt(0x9000_0000).putInt(250).putInt(3).putInt(60).put(new byte[] {1, 2, 3});
    return file.putInt(7).putInt(8).putInt(0).putInt(9).array();
  }

  private static byte[] zip() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setComment("letters");
      for (String name : List.of("ave.txt", "vale.txt")) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(name.repeat(9).getBytes(StandardCharsets.US_ASCII));
      }
    }
    return bytes.toByteArray();
  }

  private byte[] tar() throws Exception {
    Files.writeString(folder.resolve("ave.txt"), "Ave!".repeat(130));
    Files.writeString(folder.resolve("vale.txt"), "Vale!");
    Path archive = folder.resolve("letters.tar");
    new Tool("tar").run("-cf", archive.toString(), "-C", folder.toString(), "ave.txt", "vale.txt");
    return Files.readAllBytes(archive);
  }

  private static byte[] picture(String format) throws IOException {
    BufferedImage picture = new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB);
    picture.setRGB(2, 1, 0x123456);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(picture, format, bytes);
    return bytes.toByteArray();
  }

  private static byte[] sound() throws IOException {
    AudioFormat mono = new AudioFormat(8_000, 16, 1, true, false);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (AudioInputStream samples =
        new AudioInputStream(new ByteArrayInputStream(new byte[] {1, 2, -3, -4}), mono, 2)) {
      AudioSystem.write(samples, AudioFileFormat.Type.WAVE, bytes);
    }
    return bytes.toByteArray();
  }
}
