package dev.slotwise.formats.samples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;

/** Pictures from ImageIO. Each is three pixels wide, so that a bitmap's rows need padding. */
public final class Pictures {
  private Pictures() {}

  public static BufferedImage colours() {
    BufferedImage picture = new BufferedImage(3, 2, BufferedImage.TYPE_3BYTE_BGR);
    picture.setRGB(
        0, 0, 3, 2, new int[] {0xFF0000, 0x00FF00, 0x0000FF, 0x123456, 0xFEDCBA, 0x808182}, 0, 3);
    return picture;
  }

  /** Returns a black picture whose top left pixel has the palette's second colour, 0xC89664. */
  public static BufferedImage indexed(int bits) {
    // ImageIO takes the depth from the length of the palette.
    int[] palette = new int[1 << bits];
    palette[1] = 0xC89664;
    IndexColorModel colours =
        new IndexColorModel(bits, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
    BufferedImage picture =
        new BufferedImage(
            3,
            2,
            bits == 8 ? BufferedImage.TYPE_BYTE_INDEXED : BufferedImage.TYPE_BYTE_BINARY,
            colours);
    picture.getRaster().setSample(0, 0, 0, 1);
    return picture;
  }

  /** Returns a PNG with a gamma, a resolution, a time and a title. */
  public static Path png(Path folder, BufferedImage picture) throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
    IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(picture), null);
    IIOMetadataNode root = node(metadata.getNativeMetadataFormatName());
    root.appendChild(node("gAMA", "value=45455"));
    root.appendChild(
        node("pHYs", "pixelsPerUnitXAxis=2835", "pixelsPerUnitYAxis=11811", "unitSpecifier=meter"));
    root.appendChild(
        node("tIME", "year=2001", "month=9", "day=8", "hour=1", "minute=46", "second=40"));
    root.appendChild(node("tEXt")).appendChild(node("tEXtEntry", "keyword=Title", "value=Forum"));
    metadata.mergeTree(root.getNodeName(), root);
    return write(
        folder, writer, new IIOImage(picture, null, metadata), writer.getDefaultWriteParam());
  }

  public static Path bmp(Path folder, BufferedImage picture, String compression)
      throws IOException {
    ImageWriter writer = ImageIO.getImageWritersByFormatName("bmp").next();
    ImageWriteParam options = writer.getDefaultWriteParam();
    options.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    options.setCompressionType(compression);
    return write(folder, writer, new IIOImage(picture, null, null), options);
  }

  /**
   * Returns a bitmap of one pixel, 0xC89664 from a palette of two. ImageIO reads every version of
   * the header but writes only one, so this is put together here.
   */
  public static Path bmpVersion(Path folder, int headerSize) throws IOException {
    int entrySize = headerSize == 12 ? 3 : 4;
    int pixels = 14 + headerSize + 2 * entrySize;
    ByteBuffer file = ByteBuffer.allocate(pixels + 4).order(ByteOrder.LITTLE_ENDIAN);
    file.put("BM".getBytes(UTF_8))
        .putInt(file.capacity())
        .putInt(0)
        .putInt(pixels)
        .putInt(headerSize);
    if (headerSize == 12) {
      file.putShort((short) 1).putShort((short) 1);
    } else {
      file.putInt(1).putInt(1);
    }
    file.putShort((short) 1).putShort((short) 1);
    if (headerSize >= 108) {
      file.put(70, "BGRs".getBytes(UTF_8));
    }
    if (headerSize >= 124) {
      file.putInt(122, 4);
    }
    file.putInt(pixels - entrySize, 0xC89664).put(pixels, (byte) 0x80);
    return Files.write(folder.resolve(headerSize + ".bmp"), file.array());
  }

  private static IIOMetadataNode node(String name, String... attributes) {
    IIOMetadataNode node = new IIOMetadataNode(name);
    for (String attribute : attributes) {
      String[] sides = attribute.split("=", 2);
      node.setAttribute(sides[0], sides[1]);
    }
    return node;
  }

  private static Path write(
      Path folder, ImageWriter writer, IIOImage picture, ImageWriteParam options)
      throws IOException {
    Path file = Files.createTempFile(folder, "picture", "");
    try (ImageOutputStream out = new FileImageOutputStream(file.toFile())) {
      writer.setOutput(out);
      writer.write(null, picture, options);
    }
    return file;
  }
}
