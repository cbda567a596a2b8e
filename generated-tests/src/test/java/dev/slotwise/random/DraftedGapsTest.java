package dev.slotwise.random;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.compare.Difference;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.infer.Draft;
import dev.slotwise.inspect.infer.Inference;
import dev.slotwise.inspect.query.Footprints;
import dev.slotwise.inspect.query.Locator;
import dev.slotwise.random.parts.DrawnFile;
import dev.slotwise.random.parts.Family;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A draft for the gaps of a random layout compiles, breaks nothing, and opens the samples. */
class DraftedGapsTest {
  @TempDir Path folder;

  @Test
  void fixedLayoutsAreRefined() throws IOException {
    assertRefined(
        Drawing::of,
        10,
        drawing -> LongStream.range(0, 10).mapToObj(drawing::sampleBytes).toList());
  }

  @Test
  void layoutsWithPartsAreRefined() throws IOException {
    assertRefined(
        seed -> new WithGaps(new Family(seed)),
        6,
        gapped -> gapped.family.files().stream().map(DrawnFile::bytes).toList());
  }

  /** A family has no gaps, so this leaves out each slot of a value that nothing else names. */
  private record WithGaps(Family family) implements Drawn {
    private static final Pattern SLOT =
        Pattern.compile("(?m)^ *@Slot\\(.* (?:byte|short|int|long) (\\w+)\\(\\);$");

    @Override
    public long seed() {
      return family.seed();
    }

    @Override
    public String holder() {
      return family.holder();
    }

    @Override
    public String rootName() {
      return family.rootName();
    }

    @Override
    public String source() {
      String whole = family.source();
      return SLOT.matcher(whole)
          .replaceAll(
              slot -> whole.matches("(?s).*\"[^\"\\n]*\\b" + slot.group(1) + ".*") ? "$0" : "")
          .replaceAll("(@Layout\\(size = \\d+), ", "$1, partial = true, ");
    }
  }

  private <D extends Drawn> void assertRefined(
      LongFunction<D> drawer, int usually, Function<D, List<byte[]>> samplesOf) throws IOException {
    long first = Long.getLong("seed", 1);
    List<D> drawings =
        LongStream.range(first, first + Integer.getInteger("layouts", usually))
            .mapToObj(drawer)
            .toList();
    Map<String, String> sources = new HashMap<>();
    Map<String, List<Document>> samples = new HashMap<>();
    int slots = 0;
    try (CompiledDrawings compiled =
        CompiledDrawings.schemasOf(drawings, Files.createDirectory(folder.resolve("drawn")))) {
      for (D drawing : drawings) {
        Layout layout = SchemaReader.read(compiled.schemaOf(drawing));
        List<Document> documents = opened(layout, samplesOf.apply(drawing));
        if (!documents.isEmpty()) {
          QualifiedName name = QualifiedName.of(Drawn.PACKAGE, "Draft" + drawing.seed());
          Draft draft = Inference.ofGaps(name, documents, List.of());
          slots += draft.slots().size();
          sources.put(drawing.holder(), drawing.source());
          sources.put(
              name.simpleName(), JavaPrinter.print(draft.layout(), List.of(layout)).get(name));
          samples.put(name.simpleName(), documents);
          assertThat(
                  dev.slotwise.convert.compare.Comparison.of(layout, draft.layout()).stream()
                      .filter(Difference::breaking)
                      .toList())
              .isEmpty();
        }
      }
    }

    assertThat(Javac.compile(sources, folder, "-proc:only")).isEmpty();
    assertThat(slots).isGreaterThan(0);
    for (Map.Entry<String, List<Document>> draft : samples.entrySet()) {
      Layout refined =
          SchemaReader.read(
              folder.resolve(Drawn.PACKAGE).resolve(draft.getKey() + ".slotwise.json"));
      draft
          .getValue()
          .forEach(
              sample ->
                  assertThat(
                          Document.of(refined, sample.bytes()).root().layout().name().simpleName())
                      .isEqualTo(draft.getKey()));
    }
  }

  /**
   * Random bytes would give no slot, so each gap gets small numbers. Damaged files that do not open
   * are left out.
   */
  private static List<Document> opened(Layout layout, List<byte[]> files) {
    List<Document> documents = new ArrayList<>();
    Random random = new Random(layout.size());
    for (byte[] file : files) {
      try {
        List<Node> held =
            Locator.within(
                Document.wrap(layout, ByteBuffer.wrap(file)).root(),
                0,
                file.length,
                new Footprints());
        BitSet inGaps = new BitSet();
        held.stream()
            .filter(GapNode.class::isInstance)
            .forEach(gap -> inGaps.set((int) gap.offset(), (int) (gap.offset() + gap.size())));
        held.stream()
            .filter(node -> !(node instanceof GapNode))
            .forEach(
                node -> inGaps.clear((int) node.offset(), (int) (node.offset() + node.size())));
        for (int copy = 0; copy < 3; copy++) {
          byte[] bytes = file.clone();
          inGaps.stream().forEach(at -> bytes[at] = (byte) random.nextInt(4));
          documents.add(Document.wrap(layout, ByteBuffer.wrap(bytes)));
        }
      } catch (InspectException damaged) {
        continue;
      }
    }
    return documents;
  }
}
