package dev.slotwise.caesar2.text;

import dev.slotwise.Layout;
import dev.slotwise.Magic;

/** The start of {@code HELP.ENG}. The records of the pages follow, from page 0. */
@Layout(size = 8)
@Magic(offset = 0, text = "Helpfile")
public interface HelpHeader {}
