package dev.slotwise.imported;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.slotwise.imported.CompiledHeader.View;
import dev.slotwise.testing.Tool;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** This machine's own headers import and compile, and read real files as the usual tools do. */
class SystemHeadersTest {
  private static final Tool READELF = new Tool("readelf");
  private static final Tool UTMPDUMP = new Tool("utmpdump");
  private static final Map<Long, String> SYMBOL_TYPES =
      Map.of(0L, "NOTYPE", 1L, "OBJECT", 2L, "FUNC", 3L, "SECTION", 4L, "FILE");
  private static final int SHT_SYMTAB = 2;
  private static final int DIRECTORY_ENTRY = 32;
  private static final int LONG_NAME = 0x0F;
  private static final int VOLUME_LABEL = 0x08;

  @TempDir Path folder;

  @BeforeEach
  void needsClang() throws Exception {
    ObjectFile.CLANG.run("--version");
  }

  @Test
  void elfHReadsAProgramAsReadelfDoes() throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("toll.c"), "int fees[7] = {1};\nint main(void) { return fees[2]; }\n");
    Path program = folder.resolve("toll");
    new Tool("gcc").run("-o", program.toString(), source.toString());
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(program));
    String report =
        squeezed(
            READELF.run(
                "--wide",
                "--file-header",
                "--segments",
                "--sections",
                "--syms",
                program.toString()));

    try (CompiledHeader elf = compile("elf.h")) {
      View head = elf.open("Elf64Ehdr", file, 0);
      assertThat(report).contains("Entry point address: 0x%x\n".formatted(head.number("eEntry")));
      assertThat(report)
          .contains("Number of program headers: %d\n".formatted(head.number("ePhnum")));
      assertThat(report)
          .contains("Number of section headers: %d\n".formatted(head.number("eShnum")));
      for (int i = 0; i < head.number("ePhnum"); i++) {
        View segment =
            elf.open("Elf64Phdr", file, head.number("ePhoff") + i * head.number("ePhentsize"));
        assertThat(report)
            .contains(
                format(
                    " 0x%06x 0x%016x 0x%016x 0x%06x 0x%06x ",
                    segment, "pOffset", "pVaddr", "pPaddr", "pFilesz", "pMemsz"));
      }
      List<View> sections = new ArrayList<>();
      for (int i = 0; i < head.number("eShnum"); i++) {
        sections.add(
            elf.open("Elf64Shdr", file, head.number("eShoff") + i * head.number("eShentsize")));
      }
      List<String> symbols = new ArrayList<>();
      for (View section : sections) {
        String name =
            stringAt(file, sections.get((int) head.number("eShstrndx")), section.number("shName"));
        assertThat(report)
            .containsMatch(
                "[ \\[]%d\\] ?\\Q%s\\E \\S+ ".formatted(sections.indexOf(section), name)
                    + format(
                        "%016x %06x %06x %02x \\w* ?%d %d %d\n",
                        section,
                        "shAddr",
                        "shOffset",
                        "shSize",
                        "shEntsize",
                        "shLink",
                        "shInfo",
                        "shAddralign"));
        if (section.number("shType") == SHT_SYMTAB) {
          for (long at = 0; at < section.number("shSize"); at += section.number("shEntsize")) {
            View symbol = elf.open("Elf64Sym", file, section.number("shOffset") + at);
            symbols.add(
                stringAt(
                    file, sections.get((int) section.number("shLink")), symbol.number("stName")));
            assertThat(report)
                .containsMatch(
                    " %d: ".formatted(symbols.size() - 1)
                        + format("%016x %d ", symbol, "stValue", "stSize")
                        + SYMBOL_TYPES.get(symbol.number("stInfo") & 0xF)
                        + " .* \\Q"
                        + symbols.get(symbols.size() - 1)
                        + "\\E");
          }
        }
      }
      assertThat(symbols).containsAtLeast("fees", "main");
    }
  }

  @Test
  void utmpHReadsLoginsAsUtmpdumpDoes() throws Exception {
    Path typed =
        Files.writeString(
            folder.resolve("logins.txt"),
            """
            [2] [00000] [~~  ] [reboot  ] [~           ] [6.1.0-rome          ] [0.0.0.0        ] [2001-09-09T01:46:40,000001+00:00]
            [7] [31337] [ts/3] [gaius_julius_caesar_octavianus_a] [pts/3       ] [forum.example       ] [192.0.2.201    ] [2024-03-15T11:00:59,999999+00:00]
            [8] [4194303] [tty1] [livia   ] [tty1        ] [palatine.example    ] [198.51.100.7   ] [2037-12-31T23:59:58,250000+00:00]
            """);
    Path logins = folder.resolve("wtmp");
    UTMPDUMP.run("--reverse", "--output", logins.toString(), typed.toString());
    List<String> dumped =
        UTMPDUMP.run(logins.toString()).lines().filter(line -> line.startsWith("[")).toList();
    assertThat(dumped).hasSize(3);
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(logins));

    try (CompiledHeader utmp = compile("utmp.h", "utmp")) {
      List<String> read = new ArrayList<>();
      for (long at = 0; at < file.limit(); ) {
        View login = utmp.open("Utmp", file, at);
        byte[] address =
            ByteBuffer.allocate(4)
                .order(ByteOrder.nativeOrder())
                .putInt((int) login.number("utAddrV6[0]"))
                .array();
        read.add(
            String.format(
                Locale.ROOT,
                "[%d] [%05d] [%-4s] [%-8s] [%-12s] [%-20s] [%-15s] [%tFT%<tT,%06d+00:00]",
                login.number("utType"),
                login.number("utPid"),
                login.text("utId"),
                login.text("utUser"),
                login.text("utLine"),
                login.text("utHost"),
                InetAddress.getByAddress(address).getHostAddress(),
                Instant.ofEpochSecond(login.number("utTv.tvSec")).atOffset(ZoneOffset.UTC),
                login.number("utTv.tvUsec")));
        at += login.document().root().size();
      }
      assertThat(read).isEqualTo(dumped);
    }
  }

  @Test
  void msdosFsHReadsAFloppyAsMdirDoes() throws Exception {
    String image = folder.resolve("floppy.img").toString();
    new Tool("mformat").run("-C", "-f", "1440", "-v", "ROME", "-N", "cafe1234", "-i", image, "::");
    for (Map.Entry<String, Integer> letter :
        Map.of("EDICT.TXT", 70_001, "To Livia.txt", 12).entrySet()) {
      Path written = Files.write(folder.resolve("letter"), new byte[letter.getValue()]);
      Files.setLastModifiedTime(written, FileTime.from(Instant.parse("2001-09-19T21:46:40Z")));
      new Tool("mcopy").run("-m", "-i", image, written.toString(), "::" + letter.getKey());
    }
    String listing = squeezed(new Tool("mdir").run("-i", image, "::"));
    ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(Path.of(image)));

    try (CompiledHeader fat = compile("linux/msdos_fs.h")) {
      View boot = fat.open("FatBootSector", file, 0);
      int serial = boot.bytes("fat16.volId").order(ByteOrder.LITTLE_ENDIAN).getInt();
      assertThat(listing)
          .contains("Serial Number is %04X-%04X".formatted(serial >>> 16, serial & 0xFFFF));
      assertThat(listing)
          .contains(" is " + ISO_8859_1.decode(boot.bytes("fat16.volLabel")).toString().strip());

      long sector = boot.bytes("sectorSize").order(ByteOrder.LITTLE_ENDIAN).getShort();
      List<String> files = new ArrayList<>();
      String longName = "";
      for (long at =
              sector * (boot.number("reserved") + boot.number("fats") * boot.number("fatLength"));
          file.get((int) at) != 0;
          at += DIRECTORY_ENTRY) {
        View entry = fat.open("MsdosDirEntry", file, at);
        if (entry.number("attr") == LONG_NAME) {
          longName = longNameOf(fat.open("MsdosDirSlot", file, at));
        } else if (entry.number("attr") != VOLUME_LABEL) {
          files.add(squeezed(lineOf(entry) + " " + longName).strip());
          longName = "";
        }
      }
      assertThat(files).hasSize(2);
      assertThat(files)
          .isEqualTo(
              listing.lines().filter(line -> line.contains(" TXT ")).map(String::strip).toList());
    }
  }

  private static String lineOf(View entry) throws ReflectiveOperationException {
    String name = ISO_8859_1.decode(entry.bytes("name")).toString();
    long date = entry.number("date");
    long time = entry.number("time");
    return "%s %s %d %d-%02d-%02d %d:%02d"
        .formatted(
            name.substring(0, 8),
            name.substring(8),
            entry.number("size"),
            1980 + (date >> 9),
            (date >> 5) & 15,
            date & 31,
            time >> 11,
            (time >> 5) & 63);
  }

  private static String longNameOf(View slot) {
    StringBuilder name = new StringBuilder();
    for (String piece : List.of("name04", "name510", "name1112")) {
      name.append(UTF_16LE.decode(slot.bytes(piece)));
    }
    return name.substring(0, name.indexOf("\0"));
  }

  private CompiledHeader compile(String name, String... structs) throws Exception {
    Path header = Path.of("/usr/include", name);
    return Files.exists(header)
        ? new CompiledHeader(CImports.read(header, structs), folder)
        : Tool.unavailable("this test needs " + header);
  }

  private static String format(String pattern, View view, String... paths)
      throws ReflectiveOperationException {
    List<Long> numbers = new ArrayList<>();
    for (String path : paths) {
      numbers.add(view.number(path));
    }
    return pattern.formatted(numbers.toArray());
  }

  private static String stringAt(ByteBuffer file, View table, long offset)
      throws ReflectiveOperationException {
    String rest =
        ISO_8859_1
            .decode(
                file.slice(
                    (int) (table.number("shOffset") + offset),
                    (int) (table.number("shSize") - offset)))
            .toString();
    return rest.substring(0, rest.indexOf('\0'));
  }

  private static String squeezed(String columns) {
    return columns.replaceAll(" +", " ");
  }
}
