package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.SourceLine;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Reads a YAML file as a tree. Nothing is constructed, so a tag has no effect. */
final class YamlReader extends Composer {
  private static final int MOST_BYTES = 2 << 20;
  private static final int MOST_VALUES = 200_000;
  private static final int MOST_CHARACTERS = 4 * MOST_BYTES;
  private static final int MOST_LEVELS = 64;
  private static final LoadSettings SETTINGS = LoadSettings.builder().build();

  private final String file;
  private int levels;
  private int values;
  private int characters;

  private YamlReader(String file, String text) {
    super(SETTINGS, new ParserImpl(SETTINGS, new StreamReader(SETTINGS, text)));
    this.file = file;
  }

  static Yaml read(Path path) throws IOException {
    SourceLine first = new SourceLine(path.toString(), 1);
    byte[] bytes;
    try (InputStream in = Files.newInputStream(path)) {
      bytes = in.readNBytes(MOST_BYTES + 1);
    }
    if (bytes.length > MOST_BYTES) {
      throw new Obstacle(first, "The file is larger than 2 MiB, the limit for a spec.");
    }
    try {
      String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      YamlReader reader = new YamlReader(first.file(), text.replaceFirst("^\uFEFF", ""));
      return reader.treeOf(
          reader.getSingleNode().orElseThrow(() -> new Obstacle(first, "The file is empty.")), 0);
    } catch (CharacterCodingException binary) {
      throw new Obstacle(first, "The file is no text in UTF-8.");
    } catch (MarkedYamlEngineException malformed) {
      throw new Obstacle(
          lineOf(first.file(), malformed.getProblemMark()),
          "This is no YAML: " + malformed.getProblem() + ".");
    } catch (YamlEngineException malformed) {
      throw new Obstacle(first, "The YAML cannot be read: " + malformed.getMessage());
    }
  }

  @Override
  protected SequenceNode composeSequenceNode(Optional<Anchor> anchor) {
    return deeper(() -> super.composeSequenceNode(anchor));
  }

  @Override
  protected Node composeMappingNode(Optional<Anchor> anchor) {
    return deeper(() -> super.composeMappingNode(anchor));
  }

  /** The library has no limit of its own, and would run out of stack. */
  private <T> T deeper(Supplier<T> composing) {
    requireShallow(++levels, lineOf(file, parser.peekEvent().getStartMark()));
    T node = composing.get();
    levels--;
    return node;
  }

  /** Aliases are written out here, so they count towards the limits each time. */
  private Yaml treeOf(Node node, int level) {
    SourceLine line = lineOf(file, node.getStartMark());
    requireShallow(level, line);
    if (++values > MOST_VALUES || characters > MOST_CHARACTERS) {
      throw new Obstacle(
          line, "With its aliases, the file has more than 200,000 values or 8 MiB of text.");
    }
    if (node instanceof ScalarNode scalar) {
      characters += scalar.getValue().length();
      return Yaml.scalar(line, scalar.getValue(), scalar.isPlain());
    }
    if (node instanceof SequenceNode list) {
      List<Yaml> items = new ArrayList<>();
      for (Node item : list.getValue()) {
        items.add(treeOf(item, level + 1));
      }
      return new Yaml(line, Yaml.Shape.LIST, "", false, items, Map.of());
    }
    Map<String, Yaml.Entry> entries = new LinkedHashMap<>();
    for (NodeTuple pair : ((MappingNode) node).getValue()) {
      Yaml key = treeOf(pair.getKeyNode(), level + 1);
      Yaml.Entry entry = new Yaml.Entry(key, treeOf(pair.getValueNode(), level + 1));
      if (entries.put(key.text(), entry) != null) {
        throw key.wrong("is there twice");
      }
    }
    return Yaml.map(line, entries);
  }

  private static void requireShallow(int level, SourceLine line) {
    if (level > MOST_LEVELS) {
      throw new Obstacle(line, "The YAML is more than " + MOST_LEVELS + " levels deep.");
    }
  }

  private static SourceLine lineOf(String file, Optional<Mark> mark) {
    return new SourceLine(file, mark.map(Mark::getLine).orElse(0) + 1);
  }
}
