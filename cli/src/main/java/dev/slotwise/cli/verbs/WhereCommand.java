package dev.slotwise.cli.verbs;

import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.FileNames;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.layouts.OffsetConverter;
import dev.slotwise.cli.layouts.PlaceOptions;
import dev.slotwise.cli.listing.Locations;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.query.Location;
import dev.slotwise.inspect.query.Locator;
import dev.slotwise.schema.text.Phrases;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code slotwise where}. */
@Command(
    name = "where",
    description =
        "Names the slot, the element and the bits that lie at an offset. Given a file, it follows parts too.",
    customSynopsis = "slotwise where [OPTIONS] [FILE] OFFSET",
    footer = {
      "  slotwise where photo.png 0x21",
      "  slotwise where 207340",
      "  slotwise where 0x206 --layout Boot.java --at 0x200"
    })
public final class WhereCommand implements Verb {
  @Parameters(
      arity = "1..2",
      paramLabel = "[FILE] OFFSET",
      hideParamSyntax = true,
      description =
          "A position in the file, in decimal or 0x hex. Without FILE or --layout, in a Caesar II save.")
  private List<String> arguments = new ArrayList<>();

  @Mixin private final LayoutOption layout;
  @Mixin private final PlaceOptions place = new PlaceOptions();

  public WhereCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    long offset = argument(arguments.size() - 1, new OffsetConverter()::convert);
    List<Location> found =
        arguments.size() == 1
            ? inLayout(offset)
            : inFile(argument(0, new FileNames()::convert), offset);
    layout.reportAssumption(terminal);
    found.forEach(new Locations(offset, terminal)::print);
    if (found.isEmpty()) {
      terminal.println("Nothing describes offset " + offset + ".");
    }
    return ExitStatus.FINE;
  }

  /** Picocli cannot convert these, since only their number tells which is which. */
  private <T> T argument(int index, Function<String, T> converter) {
    try {
      return converter.apply(arguments.get(index));
    } catch (TypeConversionException e) {
      throw new BadInputException(e.getMessage() + " (see slotwise where --help)");
    }
  }

  private List<Location> inLayout(long offset) throws IOException {
    LayoutNode root = place.blank(layout.orDefault()).root();
    List<Location> found = Locator.inHead(root, offset);
    String name = root.layout().name().localName();
    if (found.isEmpty()) {
      throw new BadInputException(
          root.hasParts()
              ? "offset %s lies outside the head of %s, and only a file tells where its parts are; give FILE before OFFSET"
                  .formatted(offset, name)
              : "offset %s lies outside %s, which runs from %s to %s"
                  .formatted(offset, name, root.offset(), root.offset() + root.size() - 1));
    }
    return found;
  }

  private List<Location> inFile(Path file, long offset) throws IOException {
    Document document = layout.framingOf(file, place).read(file);
    if (offset >= document.bytes().size()) {
      throw new BadInputException(
          "%s: offset %s lies past the end; the file has %s"
              .formatted(file, offset, Phrases.bytes(document.bytes().size())));
    }
    return Locator.at(document.root(), offset);
  }
}
