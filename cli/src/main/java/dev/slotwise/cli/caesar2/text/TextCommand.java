package dev.slotwise.cli.caesar2.text;

import picocli.CommandLine.Command;

/** {@code slotwise caesar2 text}. */
@Command(
    name = "text",
    description = "Reads, mends and translates C2.ENG and HELP.ENG.",
    subcommands = {
      GetCommand.class,
      CheckCommand.class,
      FixCommand.class,
      ExportCommand.class,
      BuildCommand.class
    },
    footer = {
      "  slotwise caesar2 text get C2.ENG 0x2f/3",
      "  slotwise caesar2 text export C2.ENG -o c2.po",
      "  slotwise caesar2 text build c2.po --base C2.ENG -o C2.NEW"
    })
public final class TextCommand {}
