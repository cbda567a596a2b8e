package dev.slotwise.cli.verbs;

import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.layouts.OffsetConverter;
import dev.slotwise.cli.layouts.PlaceOptions;
import dev.slotwise.cli.listing.Locations;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.inspect.LayoutNode;
import dev.slotwise.inspect.query.Location;
import dev.slotwise.inspect.query.Locator;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code slotwise where}. */
@Command(
    name = "where",
    description = "Names the slot, the element and the bits that lie at an offset.",
    footer = {"  slotwise where 207340", "  slotwise where 0x206 --layout Boot.java --at 0x200"})
public final class WhereCommand implements Verb {
  @Parameters(
      paramLabel = "OFFSET",
      converter = OffsetConverter.class,
      description =
          "A position in the file, in decimal or 0x hex. Without --layout, in a Caesar II save.")
  private long offset;

  @Mixin private final LayoutOption layout;

  @Mixin private final PlaceOptions place = new PlaceOptions();

  public WhereCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    LayoutNode root = place.blank(layout.orDefault()).root();
    List<Location> found = Locator.at(root, offset);
    if (found.isEmpty()) {
      long last = root.offset() + root.size() - 1;
      throw new BadInputException(
          "offset %s lies outside %s, which runs from %s to %s"
              .formatted(offset, root.layout().name().localName(), root.offset(), last));
    }
    layout.reportAssumption(terminal);
    found.forEach(new Locations(offset, terminal)::print);
    return ExitStatus.FINE;
  }
}
