package dev.slotwise.inspect;

import dev.slotwise.inspect.io.BufferBytes;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.io.DraftBytes;
import dev.slotwise.inspect.io.PatchedFile;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.text.Escapes;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Some bytes, seen through a layout that has passed the rules.
 *
 * <pre>{@code
 * Layout toll = SchemaReader.read(Path.of("Toll.slotwise.json"));
 * long fee = Document.read(toll, Path.of("toll.bin")).value("fee").asLong();
 * Document.edit(toll, Path.of("toll.bin"), bytes -> bytes.value("fee").set(fee + 10));
 * }</pre>
 *
 * <p>Opening one throws {@link InspectException} if the bytes have the wrong size or magic. A
 * layout with parts takes any length that holds its head, and its file runs to the end of the
 * bytes.
 */
public final class Document {
  private final String prefix;
  private final Shape shape;
  private final Source source;
  private final long offset;

  /** Every message starts with {@code prefix}, which names the file if there is one. */
  private Document(String prefix, Shape shape, Bytes bytes, long offset) {
    this.prefix = prefix;
    this.shape = shape;
    this.source = new Source(bytes);
    this.offset = offset;
  }

  /** Opens a buffer's remaining bytes, which must be just the layout's. A write changes them. */
  public static Document wrap(Layout layout, ByteBuffer buffer) {
    return open("the buffer", "", layout, new BufferBytes(buffer.slice()), OptionalLong.empty());
  }

  /** Opens the layout at the start of any bytes, which may be longer. A write changes them. */
  public static Document of(Layout layout, Bytes bytes) {
    return open("the file", "", layout, bytes, OptionalLong.of(0));
  }

  /** Opens a file of exactly the layout's size. A write changes only the document. */
  public static Document read(Layout layout, Path file) throws IOException {
    return read(layout, file, OptionalLong.empty());
  }

  /** Opens the layout inside a longer file. A write changes only the document. */
  public static Document read(Layout layout, Path file, long offset) throws IOException {
    return read(layout, file, OptionalLong.of(offset));
  }

  /**
   * Locks a file of exactly the layout's size, lets {@code editor} set values, and then stores the
   * bytes that have changed, with the checksums that matched before brought up to date. If anything
   * throws, the file is as it was.
   */
  public static void edit(Layout layout, Path file, Consumer<Document> editor) throws IOException {
    edit(layout, file, OptionalLong.empty(), editor);
  }

  /** Edits the layout inside a longer file, as {@link #edit(Layout, Path, Consumer)} does. */
  public static void edit(Layout layout, Path file, long offset, Consumer<Document> editor)
      throws IOException {
    edit(layout, file, OptionalLong.of(offset), editor);
  }

  /**
   * Returns a document of zeros whose magic is not checked, to ask where things lie without a file.
   */
  public static Document blank(Layout layout, long offset) {
    return new Document("", Shape.of(layout), DraftBytes.zeros(offset + layout.size()), offset);
  }

  /** Returns the whole layout, which finds its parts afresh. */
  public LayoutNode root() {
    return new LayoutNode(
        source,
        Way.ROOT,
        new NodePath.Root(),
        offset,
        shape,
        Frame.ofFile(offset, source.bytes.size()));
  }

  /** Follows a path such as {@code state.cityMap[12][40]}. The empty path names the root. */
  public Node node(String path) {
    if (path.contains(PathResolver.EVERY)) {
      throw new InspectException(Escapes.quoted(path) + " names many places; give an index for *");
    }
    return nodes(path).findFirst().orElseThrow();
  }

  /**
   * Follows a path in which {@code [*]} stands for every element. Where the way to one leads
   * through something that does not apply, the stream has that.
   */
  public Stream<Node> nodes(String path) {
    return PathResolver.of(root(), path).nodes();
  }

  /** Follows a path that names a single value. */
  public ValueNode value(String path) {
    return PathResolver.requireValue(node(path));
  }

  /**
   * Follows a path in this document and in another of the same layout, and hands over each place
   * that both have.
   */
  public void pairs(Document other, String path, BiConsumer<Node, Node> action) {
    PathResolver.of(root(), path).forEachPair(PathResolver.of(other.root(), path), action);
  }

  /**
   * Follows a path, which may hold {@code [*]}, to the single values that apply. It throws where
   * the file cannot hold a part on the way, so that no value is passed over unnoticed.
   */
  public Stream<ValueNode> values(String path) {
    if (shape.hasParts) {
      // Damage at the end of a long list is told before all the work of setting what precedes it.
      nodes(path).forEach(Document::isThere);
    }
    return nodes(path).filter(Document::isThere).map(PathResolver::requireValue);
  }

  private static boolean isThere(Node node) {
    if (node instanceof MissingNode missing && missing.damage().isPresent()) {
      missing.requireApplying();
    }
    return node.applies();
  }

  /** Brings every checksum that applies up to date. If one cannot be worked out, none changes. */
  public void seal() {
    DraftBytes draft = DraftBytes.over(bytes());
    Seal.all(over(draft));
    take(draft);
  }

  /** Returns all the bytes, with those outside the layout. Offsets count from their start. */
  public Bytes bytes() {
    return source.bytes;
  }

  /**
   * Checks all the magic within a node. Opening a document checks only the first 65,536 layouts.
   */
  public void checkMagic(Node node) {
    if (node.applies()) {
      requireNone(MagicSearch.all(node));
    }
  }

  /** Returns the same layout at the same offset of other bytes. */
  Document over(Bytes other) {
    return new Document(prefix, shape, other, offset);
  }

  /** Stores the changes of a draft of these bytes. */
  void take(DraftBytes draft) {
    source.writes++;
    draft.moveChangesTo(source.bytes);
  }

  private static Document read(Layout layout, Path file, OptionalLong offset) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      return open("the file", file + ": ", layout, DraftBytes.of(channel), offset);
    }
  }

  private static void edit(Layout layout, Path file, OptionalLong offset, Consumer<Document> editor)
      throws IOException {
    PatchedFile.edit(
        file,
        bytes -> Edit.of(open("the file", file + ": ", layout, bytes, offset), editor).store());
  }

  private static Document open(
      String storage, String prefix, Layout layout, Bytes bytes, OptionalLong offset) {
    long start = offset.orElse(0);
    long spare = bytes.size() - layout.size();
    requireNoGivens(layout);
    if ((offset.isPresent() || layout.hasParts()) ? start < 0 || start > spare : spare != 0) {
      String has = prefix + storage + " has " + Phrases.bytes(bytes.size());
      String takes =
          layout.name().localName()
              + (layout.hasParts() ? " takes at least " : " takes ")
              + Phrases.bytes(layout.size());
      String from = offset.isPresent() ? " from offset " + start : "";
      throw new InspectException(has + "; " + takes + from);
    }
    Document document = new Document(prefix, Shape.of(layout), bytes, start);
    document.requireNone(MagicSearch.quick(document.root()));
    return document;
  }

  static void requireNoGivens(Layout layout) {
    if (!layout.givens().isEmpty()) {
      throw new InspectException(
          "%s needs the given %s, so only its holder can open it; use the layout of the whole file"
              .formatted(layout.name().localName(), layout.givens().get(0).name()));
    }
  }

  private void requireNone(Optional<MagicNode> wrong) {
    if (wrong.isPresent()) {
      throw new InspectException(
          prefix + "not a " + shape.layout.name().localName() + ": " + wrong.get().mismatch());
    }
  }
}
