package dev.slotwise.gallery;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.slotwise.gallery.elf.ElfFile;
import dev.slotwise.gallery.elf.ElfFile.Section;
import dev.slotwise.gallery.elf.ElfHeader;
import dev.slotwise.gallery.elf.ElfHeader.FileType;
import dev.slotwise.gallery.elf.ElfHeader.Machine;
import dev.slotwise.gallery.elf.ElfHeaderReader;
import dev.slotwise.gallery.elf.ElfHeaderWriter;
import dev.slotwise.gallery.elf.SectionHeader;
import dev.slotwise.gallery.elf.SectionHeaderWriter;
import dev.slotwise.gallery.elf.SectionType;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ElfTest {
  private static final Tool READELF = new Tool("readelf");

  /** The three lines that {@code --section-details} gives to a section. */
  private static final Pattern SECTION =
      Pattern.compile(
          "\\[ *\\d+] (.*)\n +(\\S.*?) +(\\p{XDigit}{16} .*)\n +\\[(\\p{XDigit}{16})]: (.*)");

  private static final Map<Machine, String> MACHINE_NAMES =
      Map.of(
          Machine.POWERPC_64,
          "PowerPC64",
          Machine.X86_64,
          "Advanced Micro Devices X86-64",
          Machine.AARCH64,
          "AArch64",
          Machine.RISC_V,
          "RISC-V",
          Machine.LOONGARCH,
          "LoongArch");

  @TempDir Path folder;

  @Test
  void headerOfLibjavaAgreesWithReadelf() throws Exception {
    Path library = libjava();
    ElfHeader header = ElfHeaderReader.wrap(map(library), 0);

    assertThat(header.type()).isEqualTo(FileType.SHARED_OBJECT);
    assertThat(headerLines(library))
        .containsAtLeast(
            "Type: DYN (Shared object file)",
            "ABI Version: " + header.abiVersion(),
            "Machine: " + MACHINE_NAMES.get(header.machine().orElseThrow()),
            "Version: 0x" + Long.toHexString(header.version()),
            "Entry point address: 0x" + Long.toHexString(header.entryPoint()),
            "Start of program headers: " + header.programHeadersOffset() + " (bytes into file)",
            "Start of section headers: " + header.sectionHeadersOffset() + " (bytes into file)",
            "Size of this header: " + header.headerSize() + " (bytes)",
            "Size of program headers: " + header.programHeaderSize() + " (bytes)",
            "Number of program headers: " + header.programHeaderCount(),
            "Size of section headers: " + header.sectionHeaderSize() + " (bytes)",
            "Number of section headers: " + header.sectionHeaderCount(),
            "Section header string table index: " + header.sectionNamesIndex());
  }

  @Test
  void everySectionOfLibjavaAgreesWithReadelf() throws Exception {
    assertThat(sectionsCheckedByReadelf(libjava()).stream().map(Section::name).toList())
        .containsAtLeast(".text", ".dynsym", ".shstrtab");
  }

  @Test
  void readelfReadsOurHeader() throws Exception {
    Path file = folder.resolve("header.elf");
    emptyHeader()
        .setOsAbi(9)
        .setAbiVersion(200)
        .setEntryPoint(0xFFFF_8000_0000_1234L)
        .setFlags(0x8000_0001L)
        .writeTo(file);

    assertThat(headerLines(file))
        .containsAtLeast(
            "Class: ELF64",
            "Data: 2's complement, little endian",
            "Version: 1 (current)",
            "OS/ABI: UNIX - FreeBSD",
            "ABI Version: 200",
            "Type: REL (Relocatable file)",
            "Entry point address: 0xffff800000001234",
            "Flags: 0x80000001");
    assertThat(ElfFile.sections(map(file))).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void readelfNamesEachMachineAsWeDo(Machine machine) throws Exception {
    Path file = folder.resolve("header.elf");
    emptyHeader().setMachine(machine).writeTo(file);

    assertThat(headerLines(file)).contains("Machine: " + MACHINE_NAMES.get(machine));
  }

  @Test
  void countsThatOverflowIntoTheFirstSectionAreFollowedAsReadelfDoes() throws Exception {
    byte[] names = "\0.names\0.zeros\0".getBytes(UTF_8);
    byte[] bytes = new byte[256 + names.length];
    ByteBuffer.wrap(bytes).put(emptyHeader().toByteArray()).put(256, names);
    ElfHeaderWriter.wrap(bytes, 0)
        .setSectionHeadersOffset(64)
        .setSectionHeaderSize(64)
        .setSectionNamesIndex(0xFFFF);
    List<SectionHeaderWriter> table = SectionHeaderWriter.list(bytes, 64, 3);
    table.get(0).setSize(3).setLink(2);
    table
        .get(1)
        .setNameOffset(8)
        .setType(SectionType.NOBITS)
        .setWritable(true)
        .setAllocated(true)
        .setAddress(0xFFFF_FFFF_8000_0000L)
        .setSize(1L << 40)
        .setAlignment(4096);
    table.get(2).setNameOffset(1).setType(SectionType.STRTAB).setOffset(256).setSize(names.length);

    List<Section> sections = sectionsCheckedByReadelf(Files.write(folder.resolve("ours.o"), bytes));

    assertThat(sections.stream().map(Section::name).toList())
        .containsExactly("", ".zeros", ".names")
        .inOrder();
  }

  @Test
  void fileOf32BitsIsRefusedRatherThanMisread() {
    byte[] bytes = emptyHeader().toByteArray();
    bytes[4] = 1;

    Throwable refusal =
        assertThrows(
            IllegalArgumentException.class, () -> ElfFile.sections(ByteBuffer.wrap(bytes)));
    assertThat(refusal).hasMessageThat().contains("ElfHeader");
  }

  private static List<Section> sectionsCheckedByReadelf(Path file) throws Exception {
    List<MatchResult> printed =
        SECTION
            .matcher(READELF.run("--section-details", "--wide", file.toString()))
            .results()
            .toList();
    List<Section> sections = ElfFile.sections(map(file));
    assertThat(sections).hasSize(printed.size());
    for (int i = 0; i < printed.size(); i++) {
      assertThat(sections.get(i).name()).isEqualTo(printed.get(i).group(1));
      assertAgrees(sections.get(i).header(), printed.get(i));
    }
    return sections;
  }

  private static void assertAgrees(SectionHeader ours, MatchResult printed) {
    Optional<SectionType> type =
        Arrays.stream(SectionType.values())
            .filter(t -> t.name().equals(printed.group(2)))
            .findAny();
    assertThat(ours.type()).isEqualTo(type);
    assertThat(
            String.format(
                Locale.ROOT,
                "%016x %06x %06x %02x %d %d %d",
                ours.address(),
                ours.offset(),
                ours.size(),
                ours.entrySize(),
                ours.link(),
                ours.info(),
                ours.alignment()))
        .isEqualTo(printed.group(3).replaceAll(" +", " "));
    assertThat(ours.flags()).isEqualTo(Long.parseUnsignedLong(printed.group(4), 16));
    List<String> flags = List.of(printed.group(5).split(", "));
    assertThat(ours.writable()).isEqualTo(flags.contains("WRITE"));
    assertThat(ours.allocated()).isEqualTo(flags.contains("ALLOC"));
    assertThat(ours.executable()).isEqualTo(flags.contains("EXEC"));
  }

  private static ElfHeaderWriter emptyHeader() {
    return ElfHeaderWriter.create()
        .setType(FileType.RELOCATABLE)
        .setMachine(Machine.X86_64)
        .setVersion(1)
        .setHeaderSize(64);
  }

  private static List<String> headerLines(Path file) throws Exception {
    return READELF
        .run("--file-header", file.toString())
        .lines()
        .map(line -> line.strip().replaceAll(" +", " "))
        .toList();
  }

  private static Path libjava() {
    Path library = Path.of(System.getProperty("java.home"), "lib", "libjava.so");
    return Files.exists(library) ? library : Tool.unavailable("this JDK has no " + library);
  }

  private static ByteBuffer map(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
    }
  }
}
