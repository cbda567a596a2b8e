package dev.slotwise.cli.inspector.view;

import dev.slotwise.inspect.ArrayNode;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.GapNode;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.MagicNode;
import dev.slotwise.inspect.Node;
import dev.slotwise.inspect.NodePath;
import dev.slotwise.inspect.ValueNode;
import dev.slotwise.inspect.Walk;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.value.Numbers;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.text.Escapes;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where some words stand: as a name, as a value, and as text or hex digits in the raw bytes.
 *
 * @param complete false if there are more hits, or the time ran out
 */
public record Search(List<Hit> hits, boolean complete) {
  private static final int MOST_OF_A_KIND = 200;
  private static final Duration TIME_FOR_A_KIND = Duration.ofSeconds(3);
  private static final Pattern HEX_BYTES = Pattern.compile("\\p{XDigit}{2}( ?\\p{XDigit}{2})+");
  private static final Pattern INDEX = Pattern.compile("\\[\\d+]");
  private static final int PIECE = 1 << 20;
  private static final int LONGEST_QUERY = 1_000;

  /** One place. Raw bytes have no id. */
  public record Hit(Optional<String> id, long offset, long size, String kind, String text) {}

  public static Search of(Document document, String query) {
    String words = query.strip();
    if (words.isEmpty() || words.length() > LONGEST_QUERY) {
      throw new InspectException("search for 1 to " + LONGEST_QUERY + " characters");
    }
    List<BiConsumer<Enough<Hit>, Runnable>> searches = new ArrayList<>();
    searches.add((found, tick) -> names(document, words, found, tick));
    searches.add((found, tick) -> values(document, words, found, tick));
    searches.add(
        (found, tick) ->
            raw(document.bytes(), words.getBytes(StandardCharsets.UTF_8), "text", found, tick));
    if (HEX_BYTES.matcher(words).matches()) {
      searches.add(
          (found, tick) ->
              raw(
                  document.bytes(),
                  HexFormat.of().parseHex(words.replace(" ", "")),
                  "bytes",
                  found,
                  tick));
    }
    List<Hit> hits = new ArrayList<>();
    boolean complete = true;
    for (BiConsumer<Enough<Hit>, Runnable> search : searches) {
      Enough<Hit> found = new Enough<>(MOST_OF_A_KIND);
      long end = System.nanoTime() + TIME_FOR_A_KIND.toNanos();
      complete &=
          found.gather(() -> search.accept(found, () -> found.stopIf(System.nanoTime() - end > 0)));
      hits.addAll(found.items());
    }
    return new Search(hits, complete);
  }

  /** A name is found once, in the first element that has it. Only parts differ between elements. */
  private static void names(Document document, String words, Enough<Hit> found, Runnable tick) {
    Set<String> seen = new HashSet<>();
    walk(
        document.root(),
        new Walk(document.root()),
        ArrayNode::holdsParts,
        node -> {
          tick.run();
          if (node.path() instanceof NodePath.Named named
              && contains(named.name(), words)
              && !(node instanceof GapNode || node instanceof MagicNode)
              && seen.add(INDEX.matcher(named.toString()).replaceAll(""))) {
            found.add(
                new Hit(
                    Optional.of(Nodes.idOf(node)),
                    node.offset(),
                    node.size(),
                    "name",
                    named.toString()));
          }
        });
  }

  private static void values(Document document, String words, Enough<Hit> found, Runnable tick) {
    Optional<BigInteger> number = Numbers.parse(words);
    walk(
        document.root(),
        new Walk(document.root()),
        array -> true,
        node -> {
          tick.run();
          if (node instanceof ValueNode value
              && value.slot().kind() != Kind.BYTES
              && matches(value, words, number)) {
            found.add(
                new Hit(
                    Optional.of(Nodes.idOf(node)),
                    node.offset(),
                    node.size(),
                    "value",
                    node.path() + " = " + value.display()));
          }
        });
  }

  /** A whole number must be equal, or 1 would find 10 and 21. */
  private static boolean matches(ValueNode node, String words, Optional<BigInteger> number) {
    if (number.isEmpty() || node.slot().kind() == Kind.TEXT) {
      return contains(node.display(), words);
    }
    Value value = node.get();
    return (value instanceof Value.Whole whole && whole.number().equals(number.get()))
        || (value instanceof Value.Code code && code.number().equals(number.get()))
        || ((value instanceof Value.Real || value instanceof Value.Scaled)
            && node.asDouble() == number.get().doubleValue());
  }

  private static void walk(
      Node node, Walk walk, Predicate<ArrayNode> needsAll, Consumer<Node> action) {
    if (node.applies()) {
      walk.enter(
          node,
          () -> {
            action.accept(node);
            node.children().stream()
                .limit(
                    node instanceof ArrayNode array && !needsAll.test(array) ? 1 : Long.MAX_VALUE)
                .forEach(child -> walk(child.orRemains(), walk, needsAll, action));
          });
    }
  }

  /** Latin-1 has a character for each byte, so a pattern of such characters finds bytes. */
  private static void raw(
      Bytes bytes, byte[] wanted, String kind, Enough<Hit> found, Runnable tick) {
    Pattern pattern =
        Pattern.compile(
            new String(wanted, StandardCharsets.ISO_8859_1),
            Pattern.LITERAL | (kind.equals("text") ? Pattern.CASE_INSENSITIVE : 0));
    for (long start = 0; start < bytes.size(); start += PIECE) {
      tick.run();
      Matcher match =
          pattern.matcher(
              StandardCharsets.ISO_8859_1.decode(
                  bytes.read(
                      start, (int) Math.min(PIECE + wanted.length - 1, bytes.size() - start))));
      while (match.find()) {
        byte[] there = match.group().getBytes(StandardCharsets.ISO_8859_1);
        String text =
            kind.equals("text")
                ? Escapes.quoted(new String(there, StandardCharsets.UTF_8))
                : HexFormat.ofDelimiter(" ").formatHex(there);
        found.add(new Hit(Optional.empty(), start + match.start(), wanted.length, kind, text));
      }
    }
  }

  private static boolean contains(String text, String words) {
    return text.toLowerCase(Locale.ROOT).contains(words.toLowerCase(Locale.ROOT));
  }
}
