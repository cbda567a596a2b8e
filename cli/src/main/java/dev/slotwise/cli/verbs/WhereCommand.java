package dev.slotwise.cli.verbs;

import dev.slotwise.cli.layouts.LayoutOptions;
import dev.slotwise.cli.listing.Locator;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import dev.slotwise.cli.tree.Shape;
import dev.slotwise.cli.tree.Struct;
import java.io.IOException;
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
      description =
          "A position in the file, in decimal or 0x hex. Without --layout, in a Caesar II save.")
  private String offset = "";

  @Mixin private LayoutOptions layout = new LayoutOptions();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    long position = LayoutOptions.offset(offset);
    Struct root = Shape.rootOf(layout.layoutOrSave());
    long start = layout.start();
    if (position < start || position - start >= root.size()) {
      throw new BadInputException(
          "offset "
              + position
              + " lies outside "
              + root.layout().name().localName()
              + ", which runs from "
              + start
              + " to "
              + (start + root.size() - 1));
    }
    layout.reportAssumption(terminal);
    new Locator(start, (int) (position - start), terminal).print(root);
    return ExitStatus.FINE;
  }
}
