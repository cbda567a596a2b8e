package dev.slotwise.cli.caesar2;

import dev.slotwise.cli.caesar2.text.TextCommand;
import picocli.CommandLine.Command;

/** {@code slotwise caesar2}. */
@Command(
    name = "caesar2",
    description = "Reads, checks and draws the saves of Caesar II, and translates its text.",
    subcommands = {
      InfoCommand.class,
      CheckCommand.class,
      MapCommand.class,
      HistoryCommand.class,
      SampleCommand.class,
      TourCommand.class,
      TextCommand.class
    },
    footer = {
      "  slotwise caesar2 sample -o SAMPLE.SAV",
      "  slotwise caesar2 info SAMPLE.SAV",
      "  slotwise caesar2 map SAMPLE.SAV -o city.png"
    })
public final class Caesar2Command {}
