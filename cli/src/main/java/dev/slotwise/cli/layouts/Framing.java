package dev.slotwise.cli.layouts;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Records;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** A layout, and where it lies in a file. */
public final class Framing {
  private final Layout layout;
  private final Optional<Long> start;
  private final Optional<PlaceOptions.Count> count;

  /** Whether the file may hold other bytes too. */
  private final boolean inLongerFile;

  Framing(
      Layout layout, Optional<Long> start, Optional<PlaceOptions.Count> count, boolean mayGoOn) {
    this.layout = layout;
    this.start = start;
    this.count = count;
    this.inLongerFile = mayGoOn || layout.hasParts() || start.isPresent() || count.isPresent();
  }

  /** Returns the layout for a file of which nothing is known: as much of it as a head can take. */
  public static Layout oneGap(long fileSize) {
    return Layout.builder(QualifiedName.of("", "Unknown"), (int) Math.min(fileSize, Limits.BYTES))
        .partial(true)
        .build();
  }

  /** Returns the layout, which for records in a row is that of one. */
  public Layout layout() {
    return layout;
  }

  public String layoutName() {
    return layout.name().localName();
  }

  public Document read(Path file) throws IOException {
    Layout whole = layoutOf(file);
    return inLongerFile ? Document.read(whole, file, startIn(file)) : Document.read(whole, file);
  }

  public void edit(Path file, Consumer<Document> editor) throws IOException {
    Layout whole = layoutOf(file);
    if (inLongerFile) {
      Document.edit(whole, file, startIn(file), editor);
    } else {
      Document.edit(whole, file, editor);
    }
  }

  /** Returns a framing that reads as many records from each of two files. */
  public Framing commonTo(Path one, Path other) throws IOException {
    if (count.isEmpty() || layout.hasParts()) {
      return this;
    }
    OptionalLong fewer = OptionalLong.of(Math.min(recordsIn(one), recordsIn(other)));
    return new Framing(layout, start, Optional.of(new PlaceOptions.Count(fewer)), true);
  }

  private Layout layoutOf(Path file) throws IOException {
    long size = InputFile.sizeOf(file);
    // The library would refuse a longer file too, but cannot name the options that open it.
    if (size > layout.size() && !inLongerFile) {
      String repeats = size % layout.size() == 0 ? ", or --count all for a row of them" : "";
      throw new BadInputException(
          "%s: the file has %s; %s takes %s (use --at to read it inside a longer file%s)"
              .formatted(
                  file, Phrases.bytes(size), layoutName(), Phrases.bytes(layout.size()), repeats));
    }
    if (count.isPresent() && layout.hasParts()) {
      OptionalLong asked = count.get().records();
      return asked.isPresent() ? Records.of(layout, asked.getAsLong()) : Records.toTheEnd(layout);
    }
    return count.isPresent() ? Records.of(layout, recordsIn(file)) : layout;
  }

  private long recordsIn(Path file) throws IOException {
    long room = Math.max(0, InputFile.sizeOf(file) - startIn(file));
    long whole = room / layout.size();
    long over = room % layout.size();
    OptionalLong asked = count.orElseThrow().records();
    if (asked.isPresent() ? asked.getAsLong() > whole : whole == 0 || over != 0) {
      throw new BadInputException(
          "%s: from offset %s, the file holds %s of %s%s%s"
              .formatted(
                  file,
                  startIn(file),
                  Phrases.counted(whole, "record"),
                  Phrases.bytes(layout.size()),
                  over == 0 ? "" : " and " + Phrases.bytes(over) + " more",
                  whole == 0 ? "" : "; give --count " + whole));
    }
    return asked.orElse(whole);
  }

  private long startIn(Path file) throws IOException {
    long offset = start.orElse(0L);
    long size = InputFile.sizeOf(file);
    if (offset < -size) {
      throw new BadInputException(
          "%s: the file has %s, so --at %s lies before its start"
              .formatted(file, Phrases.bytes(size), offset));
    }
    return offset < 0 ? size + offset : offset;
  }
}
