package dev.slotwise.convert.export;

import dev.slotwise.schema.text.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.comments.CommentType;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.CommentEvent;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ImplicitTuple;
import org.snakeyaml.engine.v2.events.MappingEndEvent;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.events.SequenceEndEvent;
import org.snakeyaml.engine.v2.events.SequenceStartEvent;
import org.snakeyaml.engine.v2.events.StreamEndEvent;
import org.snakeyaml.engine.v2.events.StreamStartEvent;

/** Hands a tree to snakeyaml-engine, which quotes, escapes and indents it. */
final class YamlWriter {
  /**
   * What YAML 1.1 or 1.2 could take for a boolean, null, a merge, a number or a date. The library
   * knows only 1.2, and Kaitai's compilers read 1.1.
   */
  private static final Pattern LOOKS_TYPED =
      Pattern.compile("(?i)|y|n|yes|no|on|off|true|false|null|~|<<|=|[-+]?[.\\d][-+\\w.,: ]*+");

  private final List<Event> events = new ArrayList<>();
  private boolean hasInvisibleText;

  private YamlWriter() {}

  static String write(Keys document) {
    YamlWriter writer = new YamlWriter();
    writer.events.add(new StreamStartEvent());
    writer.events.add(new DocumentStartEvent(false, Optional.empty(), Map.of()));
    writer.add(document);
    writer.events.add(new DocumentEndEvent(false));
    writer.events.add(new StreamEndEvent());
    DumpSettings settings =
        DumpSettings.builder()
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .setSplitLines(false)
            .setDumpComments(true)
            // The library escapes a character such as U+202E only if it escapes all beyond ASCII.
            .setUseUnicodeEncoding(!writer.hasInvisibleText)
            .build();
    return new Present(settings).emitToString(writer.events.iterator());
  }

  private void add(Yaml node) {
    if (node instanceof Yaml.Text text) {
      addText(text.value());
    } else if (node instanceof Yaml.Literal literal) {
      addScalar(literal.spelling(), ScalarStyle.PLAIN);
    } else if (node instanceof Yaml.Items items) {
      addItems(items.values());
    } else if (node instanceof Keys keys) {
      events.add(new MappingStartEvent(Optional.empty(), Optional.empty(), true, FlowStyle.BLOCK));
      keys.entries().forEach(this::addEntry);
      events.add(new MappingEndEvent());
    }
  }

  private void addEntry(Keys.Entry entry) {
    if (entry instanceof Keys.Pair pair) {
      add(pair.key());
      add(pair.value());
    } else if (entry instanceof Keys.Comment comment) {
      // The library writes a comment as it is, so a line break would end it.
      String line = " " + Comments.printable(comment.line());
      events.add(new CommentEvent(CommentType.BLOCK, line, Optional.empty(), Optional.empty()));
    }
  }

  private void addItems(List<? extends Yaml> items) {
    boolean fitsOneLine = items.stream().allMatch(Yaml.Literal.class::isInstance);
    FlowStyle style = fitsOneLine ? FlowStyle.FLOW : FlowStyle.BLOCK;
    events.add(new SequenceStartEvent(Optional.empty(), Optional.empty(), true, style));
    items.forEach(this::add);
    events.add(new SequenceEndEvent());
  }

  private void addText(String text) {
    String oneLine = text.replace('\n', ' ');
    hasInvisibleText |= !Escapes.printable(oneLine).equals(oneLine);
    if (text.contains("\n")) {
      // The library cannot read back every block that starts or ends with a blank line.
      addScalar(text, text.equals(text.strip()) ? ScalarStyle.LITERAL : ScalarStyle.DOUBLE_QUOTED);
    } else {
      boolean looksTyped = LOOKS_TYPED.matcher(text).matches();
      addScalar(text, looksTyped ? ScalarStyle.SINGLE_QUOTED : ScalarStyle.PLAIN);
    }
  }

  /** The style is a wish: the library takes a safer one where the text needs that. */
  private void addScalar(String text, ScalarStyle style) {
    ImplicitTuple needsNoTag = new ImplicitTuple(true, true);
    events.add(new ScalarEvent(Optional.empty(), Optional.empty(), needsNoTag, text, style));
  }
}
