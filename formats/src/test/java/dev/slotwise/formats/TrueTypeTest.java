package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.slotwise.formats.samples.Fonts;
import dev.slotwise.formats.truetype.FontHeader;
import dev.slotwise.formats.truetype.GlyphLocations;
import dev.slotwise.formats.truetype.HorizontalMetric;
import dev.slotwise.formats.truetype.NameRecord;
import dev.slotwise.formats.truetype.TrueType;
import dev.slotwise.formats.truetype.TrueTypeReader;
import dev.slotwise.formats.truetype.TrueTypeWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrueTypeTest {
  /** Opens a font, and fails if the checksum of a table that it reads is wrong. */
  private static final String OPEN =
      """
      import struct, sys
      from fontTools.ttLib import TTFont
      from fontTools.ttLib.sfnt import calcChecksum
      font = TTFont(sys.argv[1], checkChecksums=2)
      head, hhea, maxp = font['head'], font['hhea'], font['maxp']
      """;

  private static final String DESCRIBE =
      OPEN
          + """
      for tag, table in sorted(font.reader.tables.items()):
          print(tag.strip(), table.offset, table.length, table.checkSum)
      print(head.unitsPerEm, head.xMin, head.yMax, head.modified - 2082844800, head.fontRevision)
      print(hhea.ascent, hhea.descent, hhea.advanceWidthMax, maxp.numGlyphs, maxp.maxComponentDepth)
      print(*font['hmtx'][font.getGlyphName(2)])
      print(list(font['loca'].locations))
      for table in font['cmap'].tables:
          print(table.platEncID, table.format)
      for name in font['name'].names:
          print(name.langID, name.toUnicode().encode().hex())
      """;

  @TempDir Path folder;

  @Test
  void tablesAgreeWithFontToolsUnderLongAndShortOffsets() throws Exception {
    for (Path file : List.of(Fonts.dejaVu(), Fonts.subset(folder))) {
      TrueType font = TrueTypeReader.read(file);
      assertThat(font.head().longOffsets()).isEqualTo(file.equals(Fonts.dejaVu()));
      assertThat(describe(font))
          .isEqualTo(Fonts.python("-c", DESCRIBE, file.toString()).lines().toList());
      Checked.assertEveryByteIsDescribed(Format.TRUETYPE, file);
    }
  }

  @Test
  void fontToolsAcceptsEditsOnceTheyAreSealed() throws Exception {
    TrueTypeWriter font = TrueTypeWriter.read(Fonts.dejaVu());
    font.head().setFontRevision(3.5).setMacStyle(Set.of(FontHeader.Style.ITALIC));
    font.hhea().setLineGap(-77);
    Path file = folder.resolve("edited.ttf");
    font.seal().writeTo(file);
    String script =
        OPEN
            + "print(head.fontRevision, head.macStyle, hhea.lineGap,"
            + " hex(calcChecksum(open(sys.argv[1], 'rb').read())))";
    assertThat(Fonts.python("-c", script, file.toString())).isEqualTo("3.5 2 -77 0xb1b0afba\n");
  }

  @Test
  void editIsReportedInItsTableAndInTheWholeFont() throws Exception {
    TrueTypeWriter font = TrueTypeWriter.read(Fonts.dejaVu());
    font.hhea().setLineGap(-77);
    assertThat(
            font.tables().stream()
                .filter(table -> !table.checksumMatches())
                .map(table -> table.tag())
                .toList())
        .containsExactly("hhea");
    assertThat(font.head().checksumAdjustmentMatches()).isFalse();
  }

  private static List<String> describe(TrueType font) {
    List<String> lines = new ArrayList<>();
    font.tables()
        .forEach(
            table ->
                lines.add(line(table.tag(), table.offset(), table.length(), table.checksum())));
    FontHeader head = font.head();
    lines.add(
        line(
            head.unitsPerEm(),
            head.xMin(),
            head.yMax(),
            head.modified().orElseThrow().getEpochSecond(),
            head.fontRevision()));
    int glyphs = font.maxp().numGlyphs();
    lines.add(
        line(
            font.hhea().ascender(),
            font.hhea().descender(),
            font.hhea().advanceWidthMax(),
            glyphs,
            font.maxp().limits().orElseThrow().maxComponentDepth()));
    HorizontalMetric third = font.hmtx().get(2);
    lines.add(line(third.advanceWidth(), third.leftSideBearing()));
    GlyphLocations loca = font.loca().orElseThrow();
    lines.add(IntStream.rangeClosed(0, glyphs).mapToObj(loca::offsetOf).toList().toString());
    font.cmap().encodings().forEach(map -> lines.add(line(map.encodingId(), map.format())));
    for (NameRecord name : font.name().records()) {
      lines.add(
          line(
              name.languageId(),
              HexFormat.of()
                  .formatHex(name.text().or(name::macText).orElseThrow().getBytes(UTF_8))));
    }
    return lines;
  }

  private static String line(Object... values) {
    return Stream.of(values).map(String::valueOf).collect(Collectors.joining(" "));
  }
}
