package dev.slotwise.inspect.find;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.io.BufferBytes;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Rules;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Makes files that hold given bytes among others. */
final class Planted {
  static final int OFFSET = 400;
  private static final int SIZE = 1_024;

  private Planted() {}

  /** Returns random files, each with its bytes at {@link #OFFSET} between two fences. */
  static List<Bytes> inNoise(long seed, List<byte[]> contents) {
    Random random = new Random(seed);
    List<Bytes> files = new ArrayList<>();
    for (byte[] content : contents) {
      byte[] file = new byte[SIZE];
      random.nextBytes(file);
      // The fences differ from file to file, so that they are not taken for padding.
      byte fence = (byte) (0xEA + files.size());
      ByteBuffer buffer = ByteBuffer.wrap(file);
      buffer.put(OFFSET - 1, fence).put(OFFSET, content).put(OFFSET + content.length, fence);
      files.add(new BufferBytes(buffer));
    }
    return files;
  }

  static List<Bytes> files(String... hex) {
    return Stream.of(hex).<Bytes>map(one -> new BufferBytes(ByteBuffer.wrap(bytes(one)))).toList();
  }

  static byte[] bytes(String hex) {
    return HexFormat.of().parseHex(hex.replace(" ", ""));
  }

  /** Returns what a match reads in a file, through a layout that must pass the rules. */
  static ValueNode read(Match match, Bytes file) {
    Layout empty =
        Layout.builder(QualifiedName.of("", "Unknown"), (int) file.size()).partial(true).build();
    Layout layout =
        new Layout(
            empty.name(),
            empty.size(),
            empty.order(),
            Optional.empty(),
            true,
            List.of(),
            List.of(match.at((int) match.offset(), "found")),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            "",
            empty.position());
    assertThat(Rules.problemsOf(layout)).isEmpty();
    return Document.of(layout, file).value("found");
  }
}
