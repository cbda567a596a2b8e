package dev.slotwise.benchmarks.report;

import static dev.slotwise.benchmarks.contenders.Library.BYTE_BUFFER;
import static dev.slotwise.benchmarks.contenders.Library.BY_HAND;
import static dev.slotwise.benchmarks.contenders.Library.JBBP;
import static dev.slotwise.benchmarks.contenders.Library.KAITAI;
import static dev.slotwise.benchmarks.contenders.Library.SBE;
import static dev.slotwise.benchmarks.contenders.Library.SLOTWISE;
import static dev.slotwise.benchmarks.contenders.Storage.ARRAY;
import static dev.slotwise.benchmarks.contenders.Storage.DIRECT;
import static dev.slotwise.benchmarks.contenders.Storage.HEAP;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One piece of work, and its contenders. The first is by hand, and the others' ratios are to it.
 */
record Table(String name, String title, List<Entry> entries) {
  static List<Table> all() {
    List<Entry> scan = new ArrayList<>(List.of(Entry.of("scanByIndex", BY_HAND, ARRAY)));
    scan.add(new Entry("By hand, nested loops", "NestedWork.byHand", Map.of(), List.of()));
    scan.addAll(labelled("by index", slotwise("scanByIndex")));
    scan.addAll(labelled("for-each", slotwise("scanForEach")));
    scan.addAll(mixed("readers and writers of arrays", true));
    scan.addAll(mixed("all views", false));
    scan.addAll(flyweights("scanByIndex"));
    List<Entry> edit = new ArrayList<>(List.of(Entry.of("editCitizens", BY_HAND, ARRAY)));
    edit.addAll(slotwise("editCitizens"));
    edit.addAll(flyweights("editCitizens"));
    return List.of(
        new Table("scan", "Scan the city: two fields of 6,400 cells", scan),
        new Table("edit", "Edit four fields of 201 citizens", edit),
        new Table("one", "Open a save and read one value", everyLibrary("openAndReadOne")),
        new Table("open", "Open a save and scan the city", everyLibrary("openAndScan")),
        new Table("all", "Read every field of an open save", everyLibrary("readEverything")),
        new Table(
            "rewrite", "Load from a stream, edit, and write to a stream", everyWriter("rewrite")),
        list(6_400),
        list(64_000),
        values("bcd", "Add up 4,096 numbers of eight digits in BCD"),
        values("scaled", "Add up a scaled signal of 13 bits in 4,096 frames"),
        values("packed", "Add up 4,096 packed numbers of 12 bits"),
        values("crc16", "Check the CRC-16 of 4,096 bytes"),
        values("crc32", "Check the CRC-32 of 4,096 bytes"),
        walk("PcapWork", "a pcap of %,d packets", 10_000),
        walk("PcapWork", "a pcap of %,d packets", 100_000),
        readOne("PcapWork", "Open a pcap of 100,000 packets and read one value of the first"),
        walk("ElfWork", "an ELF table of %,d symbols", 10_000),
        walk("ElfWork", "an ELF table of %,d symbols", 100_000),
        readOne("ElfWork", "Open an ELF file of 100,000 symbols and read one value of the last"));
  }

  private static List<Entry> slotwise(String work) {
    return Stream.of(ARRAY, HEAP, DIRECT)
        .map(storage -> Entry.of(work, SLOTWISE, storage))
        .flatMap(entry -> Stream.of(entry, entry.polluted()))
        .toList();
  }

  private static List<Entry> mixed(String views, boolean arraysOnly) {
    String label = "Slotwise, one loop meets " + views;
    Map<String, String> parameters = Map.of("arraysOnly", Boolean.toString(arraysOnly));
    return List.of(
        new Entry(label + ", by index", "MixedWork.scanByIndex", parameters, List.of()),
        new Entry(label + ", for-each", "MixedWork.scanForEach", parameters, List.of()));
  }

  private static List<Entry> flyweights(String work) {
    return List.of(
        Entry.of(work, BYTE_BUFFER, HEAP),
        Entry.of(work, BYTE_BUFFER, DIRECT),
        Entry.of(work, SBE, ARRAY),
        Entry.of(work, SBE, ARRAY).unchecked(),
        Entry.of(work, SBE, DIRECT),
        Entry.of(work, SBE, DIRECT).unchecked());
  }

  private static List<Entry> everyLibrary(String work) {
    List<Entry> entries = new ArrayList<>(everyWriter(work));
    entries.add(2, Entry.of(work, SLOTWISE, DIRECT));
    entries.add(Entry.of(work, KAITAI, ARRAY));
    return entries;
  }

  /** Kaitai is built in its default mode, which only reads. */
  private static List<Entry> everyWriter(String work) {
    return List.of(
        Entry.of(work, BY_HAND, ARRAY),
        Entry.of(work, SLOTWISE, ARRAY),
        Entry.of(work, BYTE_BUFFER, HEAP),
        Entry.of(work, SBE, ARRAY),
        Entry.of(work, JBBP, ARRAY));
  }

  private static List<Entry> labelled(String how, List<Entry> entries) {
    return entries.stream()
        .map(
            entry ->
                new Entry(
                    entry.label() + ", " + how,
                    entry.benchmark(),
                    entry.parameters(),
                    entry.jvmOptions()))
        .toList();
  }

  private static Table values(String work, String title) {
    return new Table(
        "values",
        title,
        List.of(
            new Entry("By hand", "ValueWork." + work + "ByHand", Map.of(), List.of()),
            new Entry("Slotwise", "ValueWork." + work, Map.of(), List.of())));
  }

  private static Table walk(String work, String file, int elements) {
    Map<String, String> parameters = Map.of("elements", Integer.toString(elements));
    return new Table(
        "parts",
        "Open and walk " + String.format(Locale.ROOT, file, elements),
        List.of(
            new Entry("By hand", work + ".walkByHand", parameters, List.of()),
            new Entry("Slotwise, for-each", work + ".walkForEach", parameters, List.of()),
            new Entry("Slotwise, by index", work + ".walkByIndex", parameters, List.of()),
            new Entry("Kaitai Struct", work + ".walkKaitai", parameters, List.of())));
  }

  private static Table readOne(String work, String title) {
    Map<String, String> parameters = Map.of("elements", "100000");
    return new Table(
        "parts",
        title,
        List.of(
            new Entry("By hand", work + ".readOneByHand", parameters, List.of()),
            new Entry("Slotwise", work + ".readOne", parameters, List.of()),
            new Entry("Kaitai Struct", work + ".readOneKaitai", parameters, List.of())));
  }

  private static Table list(int records) {
    Map<String, String> parameters = Map.of("records", Integer.toString(records));
    return new Table(
        "list",
        String.format(Locale.ROOT, "Scan a `list` of %,d records", records),
        List.of(
            new Entry("By hand", "ListWork.byHand", parameters, List.of()),
            new Entry("Slotwise", "ListWork.slotwise", parameters, List.of())));
  }
}
