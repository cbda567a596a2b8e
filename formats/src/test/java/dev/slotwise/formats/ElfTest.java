package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.formats.elf.Contents;
import dev.slotwise.formats.elf.Elf;
import dev.slotwise.formats.elf.Elf64Writer;
import dev.slotwise.formats.elf.ElfReader;
import dev.slotwise.formats.elf.ElfWriter;
import dev.slotwise.formats.elf.Section;
import dev.slotwise.formats.elf.Section64Writer;
import dev.slotwise.formats.elf.Segment;
import dev.slotwise.formats.elf.Symbol;
import dev.slotwise.formats.samples.Programs;
import dev.slotwise.testing.Tool;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ElfTest {
  private static final Tool READELF = new Tool("readelf");

  /** The three lines that {@code --section-details} gives to a section. */
  private static final Pattern SECTION =
      Pattern.compile(
          "\\[ *\\d+] (.*)\n +(\\S.*?) +(\\p{XDigit}{8,} .*)\n +\\[(\\p{XDigit}+)]: (.*)");

  private static final Pattern SEGMENT =
      Pattern.compile("(?m)^  (\\S+) +((?:0x\\S+ +){5})([R ][W ][E ]) (\\S+)$");
  private static final Pattern SYMBOL =
      Pattern.compile(
          "(?m)^ *\\d+: (\\S+) +(\\S+) (\\w+ +\\w+ +\\w+) +(?:\\[.*] +)?(\\w+) ([^@\n]*)");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "elf32-little, BITS_32, LITTLE",
    "elf32-big, BITS_32, BIG",
    "elf64-little, BITS_64, LITTLE",
    "elf64-big, BITS_64, BIG"
  })
  void eachWidthAndOrderAgreesWithReadelf(String target, Elf.Width width, Elf.Endianness order)
      throws Exception {
    Elf elf = agreeingWithReadelf(Programs.wrapped(folder, target));
    assertThat(elf.width()).isEqualTo(width);
    assertThat(elf.endianness()).isEqualTo(order);
    assertThat(elf.type()).hasValue(Elf.FileType.RELOCATABLE);
    assertThat(elf.contents().sections().get(1).data().map(Buffers::textOf)).hasValue("Ave");
  }

  @Test
  void programAndItsInterpreterAgreeWithReadelf() throws Exception {
    Path file = Programs.program(folder);
    String interpreter =
        agreeingWithReadelf(file).contents().segments().stream()
            .flatMap(segment -> segment.interpreter().stream())
            .findFirst()
            .orElseThrow();
    assertThat(READELF.run("--segments", file.toString()))
        .contains("interpreter: " + interpreter + "]");
  }

  @Test
  void segmentsOf32BitsAgreeWithReadelf() throws Exception {
    assertThat(agreeingWithReadelf(Programs.program32(folder)).elf32().orElseThrow().segments())
        .isNotEmpty();
  }

  @Test
  void libraryOfTheJdkAgreesWithReadelfAndPassesTheCheck() throws Exception {
    Path library = Path.of(System.getProperty("java.home"), "lib", "libjava.so");
    if (!Files.exists(library)) {
      Tool.unavailable("this JDK has no " + library);
    }
    assertThat(agreeingWithReadelf(library).type()).hasValue(Elf.FileType.SHARED_OBJECT);
    assertThat(Checked.of(Format.ELF, library).faults()).isEmpty();
  }

  @Test
  void moreSectionsThanTheHeaderCanCountAreFound() throws Exception {
    String sections =
        IntStream.range(0, 66_000)
            .mapToObj(i -> ".section s" + i + "\n")
            .collect(Collectors.joining());
    Path source = Files.writeString(folder.resolve("many.s"), sections + ".globl last\nlast:\n");
    Path file = folder.resolve("many.o");
    Programs.GCC.run("-c", source.toString(), "-o", file.toString());

    Contents contents = ElfReader.read(file).contents();
    List<? extends Section> all = contents.sections();
    assertThat(headerLines(file))
        .containsAtLeast(
            "Number of section headers: 0 (" + all.size() + ")",
            "Section header string table index: 65535 (" + contents.namesSection() + ")");
    Section indexes =
        all.stream()
            .filter(section -> !section.symbolSections().isEmpty())
            .findFirst()
            .orElseThrow();
    List<? extends Symbol> symbols = all.get((int) indexes.link()).symbols();
    int last = symbols.size() - 1;
    assertThat(symbols.get(last).name()).isEqualTo("last");
    assertThat(all.get(indexes.symbolSections().get(last).intValue()).name()).hasValue("s65999");
  }

  @Test
  void programRunsWithTheVariableThatWeChanged() throws Exception {
    Path file = Programs.program(folder);
    ElfWriter elf = ElfWriter.read(file);
    Elf64Writer contents = elf.elf64().orElseThrow();
    Symbol toll =
        contents.sections().stream()
            .flatMap(section -> section.symbols().stream())
            .filter(symbol -> symbol.name().equals("toll"))
            .findFirst()
            .orElseThrow();
    Section64Writer section = contents.sections().get(toll.sectionIndex());
    section
        .data()
        .orElseThrow()
        .order(ByteOrder.nativeOrder())
        .putInt((int) (toll.value() - section.address()), 42);
    elf.writeTo(file);
    assertThat(new Tool(file.toString()).attempt().exitCode()).isEqualTo(42);
  }

  @Test
  void readelfSeesOurEditsInABigEndianFile() throws Exception {
    Path file = Programs.wrapped(folder, "elf64-big");
    ElfWriter elf =
        ElfWriter.read(file).setMachine(Elf.Machine.POWERPC_64).setOsAbi(Elf.OsAbi.FREEBSD);
    Elf64Writer contents = elf.elf64().orElseThrow().setEntryPoint(0xFFFF_8000_0000_1234L);
    contents.sections().get(1).setName(".toll").setFlags(Set.of(Section.Flag.EXEC));
    contents.sections().get(2).symbols().get(1).setBinding(Symbol.Binding.WEAK).setSize(777);
    elf.writeTo(file);

    assertThat(headerLines(file))
        .containsAtLeast(
            "OS/ABI: UNIX - FreeBSD",
            "Machine: PowerPC64",
            "Entry point address: 0xffff800000001234");
    assertThat(READELF.run("--sections", "--symbols", "--wide", file.toString()))
        .containsMatch("(?s)\\.toll +PROGBITS[^\n]* X .* 777 NOTYPE +WEAK");
  }

  private static Elf agreeingWithReadelf(Path file) throws Exception {
    Elf elf = ElfReader.read(file);
    Contents contents = elf.contents();
    assertThat(headerLines(file))
        .containsAtLeast(
            "Entry point address: 0x" + Long.toHexString(contents.entryPoint()),
            "Number of program headers: " + contents.segmentCount(),
            "Number of section headers: " + contents.sectionCount(),
            "Section header string table index: " + contents.namesSection());
    assertEachAgrees(
        contents.sections(), printed(SECTION, "--section-details", file), ElfTest::assertSection);
    assertEachAgrees(
        contents.segments(), printed(SEGMENT, "--segments", file), ElfTest::assertSegment);
    assertEachAgrees(
        contents.sections().stream().flatMap(section -> section.symbols().stream()).toList(),
        printed(SYMBOL, "--symbols", file),
        ElfTest::assertSymbol);
    return elf;
  }

  private static void assertSection(Section ours, MatchResult printed) {
    assertThat(ours.name()).hasValue(printed.group(1));
    assertThat(ours.type()).isEqualTo(named(Section.Type.values(), printed.group(2)));
    assertThat(
            "%x %06x %06x %02x %d %d %d"
                .formatted(
                    ours.address(),
                    ours.offset(),
                    ours.size(),
                    ours.entrySize(),
                    ours.link(),
                    ours.info(),
                    ours.alignment()))
        .isEqualTo(printed.group(3).replaceFirst("^0+(?=\\w)", "").replaceAll(" +", " "));
    assertThat(ours.flags())
        .containsExactlyElementsIn(
            Stream.of(printed.group(5).split(", "))
                .flatMap(flag -> named(Section.Flag.values(), flag.replace(' ', '_')).stream())
                .toList());
  }

  private static void assertSegment(Segment ours, MatchResult printed) {
    assertThat(ours.type()).isEqualTo(named(Segment.Type.values(), printed.group(1)));
    assertThat(
            List.of(
                ours.offset(),
                ours.virtualAddress(),
                ours.physicalAddress(),
                ours.sizeInFile(),
                ours.sizeInMemory()))
        .isEqualTo(Stream.of(printed.group(2).split(" +")).map(Long::decode).toList());
    for (Segment.Permission permission : Segment.Permission.values()) {
      assertThat(ours.flags().contains(permission))
          .isEqualTo(printed.group(3).contains(permission.name().substring(0, 1)));
    }
    assertThat(ours.alignment()).isEqualTo(Long.decode(printed.group(4)));
  }

  private static void assertSymbol(Symbol ours, MatchResult printed) {
    assertThat(ours.value()).isEqualTo(Long.parseUnsignedLong(printed.group(1), 16));
    assertThat(ours.size()).isEqualTo(Long.decode(printed.group(2)));
    assertThat(
            ours.type().orElseThrow()
                + " "
                + ours.binding().orElseThrow()
                + " "
                + ours.visibility())
        .isEqualTo(printed.group(3).replaceAll(" +", " "));
    assertThat(
            Map.of(0, "UND", 0xFFF1, "ABS")
                .getOrDefault(ours.sectionIndex(), "" + ours.sectionIndex()))
        .isEqualTo(printed.group(4));
    // A section's own symbol has no name, and readelf prints the section's.
    if (ours.type().orElseThrow() != Symbol.Type.SECTION) {
      assertThat(ours.name().replaceFirst("@.*", "")).isEqualTo(printed.group(5));
    }
  }

  private static <T> void assertEachAgrees(
      List<? extends T> ours, List<MatchResult> printed, BiConsumer<T, MatchResult> assertion) {
    assertThat(ours).hasSize(printed.size());
    for (int i = 0; i < printed.size(); i++) {
      assertion.accept(ours.get(i), printed.get(i));
    }
  }

  private static <E extends Enum<E>> Optional<E> named(E[] constants, String name) {
    return Stream.of(constants).filter(constant -> constant.name().equals(name)).findAny();
  }

  private static List<MatchResult> printed(Pattern pattern, String option, Path file)
      throws Exception {
    return pattern.matcher(READELF.run(option, "--wide", file.toString())).results().toList();
  }

  private static List<String> headerLines(Path file) throws Exception {
    return READELF
        .run("--file-header", file.toString())
        .lines()
        .map(line -> line.strip().replaceAll(" +", " "))
        .toList();
  }
}
