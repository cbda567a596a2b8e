package dev.slotwise.random;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.value.Value.Scaled;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import dev.slotwise.testing.Tool;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Scaled signals of random CAN messages read and write as they do in canmatrix, given a DBC. */
class CanMatrixTest {
  /** Debian's own, since another on the path would not see its packages. */
  private static final Tool PYTHON = new Tool("/usr/bin/python3");

  private static final int MESSAGES = 12;
  private static final int FRAMES = 20;
  private static final int SIZE = 8;

  /** For each frame, prints its signals, and the frame that canmatrix makes of them. */
  private static final String SCRIPT =
      """
      import sys, canmatrix.formats
      matrix = canmatrix.formats.loadp_flat(sys.argv[1])
      with open(sys.argv[3], "w") as out:
          for line in open(sys.argv[2]):
              name, data = line.split()
              message = matrix.frame_by_name(name)
              signals = message.decode(bytearray.fromhex(data))
              again = message.encode({key: one.raw_value for key, one in signals.items()})
              print(again.hex(), *(f"{key}={one.phys_value}" for key, one in signals.items()), file=out)
      """;

  private record Frame(Drawing message, String hex) {}

  private final Dice dice = new Dice(1);

  @Test
  void signalsOfBothOrdersAndSignsAgree(@TempDir Path folder) throws Exception {
    if (PYTHON.attempt("-c", "import canmatrix").exitCode() != 0) {
      Tool.unavailable("this test needs python3-canmatrix");
    }
    List<Drawing> messages = IntStream.range(0, MESSAGES).mapToObj(this::message).toList();
    List<Frame> frames =
        IntStream.range(0, MESSAGES * FRAMES)
            .mapToObj(
                i ->
                    new Frame(
                        messages.get(i % MESSAGES), HexFormat.of().formatHex(dice.bytes(SIZE))))
            .toList();
    Path dbc = Files.writeString(folder.resolve("bus.dbc"), dbcOf(messages));
    Path log =
        Files.write(
            folder.resolve("frames"),
            frames.stream().map(frame -> frame.message.holder() + " " + frame.hex).toList());
    Path decoded = folder.resolve("decoded");

    PYTHON.run("-c", SCRIPT, dbc.toString(), log.toString(), decoded.toString());

    List<String> lines = Files.readAllLines(decoded);
    assertThat(lines).hasSize(frames.size());
    try (CompiledDrawings compiled = CompiledDrawings.compile(messages, folder)) {
      for (int i = 0; i < frames.size(); i++) {
        compare(compiled, frames.get(i), List.of(lines.get(i).split(" ")));
      }
    }
    assertThat(
            messages.stream()
                .flatMap(message -> message.leaves().stream())
                .filter(signal -> signal.slot().size() > 1)
                .map(signal -> signal.order() + " " + signal.encoding().signed())
                .distinct()
                .toList())
        .hasSize(4);
  }

  private static void compare(CompiledDrawings compiled, Frame frame, List<String> words)
      throws IOException {
    Drawing message = frame.message;
    Layout schema = SchemaReader.read(compiled.schemaOf(message));
    byte[] bytes = HexFormat.of().parseHex(frame.hex);
    View reader = compiled.writer(message, bytes);
    Document document = Document.wrap(schema, ByteBuffer.wrap(bytes));
    View writer = compiled.writer(message, new byte[SIZE]);
    byte[] edited = new byte[SIZE];
    Document editor = Document.wrap(schema, ByteBuffer.wrap(edited));
    Map<String, BigDecimal> signals =
        words.stream()
            .skip(1)
            .map(word -> word.split("="))
            .collect(Collectors.toMap(pair -> pair[0], pair -> new BigDecimal(pair[1])));
    for (Leaf signal : message.leaves()) {
      BigDecimal exact = signals.get(signal.path());
      Value nearest = Kind.Real.DOUBLE.valueOf(Double.parseDouble(exact.toString()));
      String what = signal.path() + " of " + frame.hex + " in\n" + message.source();
      assertWithMessage("%s", what).that(reader.get(signal)).isEqualTo(nearest);
      assertWithMessage("%s", what)
          .that(((Scaled) document.value(signal.path()).get()).number())
          .isEqualToIgnoringScale(exact);
      writer.set(signal, nearest);
      editor.value(signal.path()).set(exact.toPlainString());
    }
    assertThat(HexFormat.of().formatHex(writer.toByteArray())).isEqualTo(words.get(0));
    assertThat(HexFormat.of().formatHex(edited)).isEqualTo(words.get(0));
  }

  /** Scatters signals over a frame, and keeps those that take no bit of another. */
  private Drawing message(int id) {
    List<Claim> signals = new ArrayList<>();
    BitSet taken = new BitSet();
    for (int i = 0; i < 30; i++) {
      int shift = dice.between(0, 7);
      int width = dice.between(1, 32 - i);
      int size = (shift + width + 7) / Byte.SIZE;
      int offset = dice.between(0, SIZE - size);
      ByteOrder order = dice.pick(EncodingDrawer.ORDERS);
      Cell cell = Cell.masked(size, Optional.of(order), shift, width);
      int[] bits =
          IntStream.range(0, width)
              .map(bit -> offset * Byte.SIZE + cell.address(0, bit, order))
              .toArray();
      if (IntStream.of(bits).noneMatch(taken::get)) {
        IntStream.of(bits).forEach(taken::set);
        signals.add(signal("signal" + i, offset, cell));
      }
    }
    DrawnLayout.Part part = new DrawnLayout.Part("Message", Sign.UNSTATED, signals, List.of());
    return new Drawing(
        id,
        List.of(new DrawnLayout(SIZE, Optional.empty(), true, List.of(part), false, List.of())));
  }

  private Claim signal(String name, int offset, Cell cell) {
    Kind scale =
        new Kind.Scaled(
            new BigDecimal(dice.pick(List.of("1", "0.1", "0.125", "0.003", "-0.05", "20"))),
            new BigDecimal(dice.pick(List.of("0", "-40", "273.15", "-3276.8"))),
            "");
    boolean signed = dice.oneIn(2);
    return new Claim.Slot(
        name,
        offset,
        List.of(),
        new Encoding(scale, cell, Coding.PLAIN, signed, Limits.NONE),
        new Spelling(
            signed ? Sign.SIGNED : Sign.UNSIGNED, Optional.empty(), Spelling.Wrapper.NONE, false),
        false,
        Optional.empty());
  }

  private static String dbcOf(List<Drawing> messages) {
    StringBuilder dbc = new StringBuilder("VERSION \"\"\n\nBU_: Node\n");
    for (Drawing message : messages) {
      dbc.append("\nBO_ %d %s: %d Node\n".formatted(message.seed() + 1, message.holder(), SIZE));
      for (Leaf signal : message.leaves()) {
        Cell cell = signal.encoding().cell();
        Kind.Scaled scale = (Kind.Scaled) signal.kind();
        boolean intel = signal.order() == ByteOrder.LITTLE_ENDIAN;
        // A DBC gives the lowest bit of an Intel signal and the highest of a Motorola one.
        int shift = cell.mask().orElseThrow().shift();
        int start =
            signal.offset() * Byte.SIZE + (intel ? shift : (shift + cell.width() - 1) % Byte.SIZE);
        dbc.append(
            " SG_ %s : %d|%d@%d%s (%s,%s) [0|0] \"\" Node\n"
                .formatted(
                    signal.path(),
                    start,
                    cell.width(),
                    intel ? 1 : 0,
                    signal.encoding().signed() ? "-" : "+",
                    scale.factor(),
                    scale.plus()));
      }
    }
    return dbc.toString();
  }
}
