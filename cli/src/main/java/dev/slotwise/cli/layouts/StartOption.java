package dev.slotwise.cli.layouts;

import java.util.Optional;
import picocli.CommandLine.Option;

/** The option that says where a layout starts in a longer file. */
public final class StartOption {
  @Option(
      names = "--at",
      paramLabel = "OFFSET",
      converter = OffsetConverter.class,
      description = "Where the layout starts in a longer file, in decimal or 0x hex.")
  private Optional<Long> offset = Optional.empty();

  public Optional<Long> offset() {
    return offset;
  }
}
