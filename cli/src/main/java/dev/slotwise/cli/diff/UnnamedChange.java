package dev.slotwise.cli.diff;

import dev.slotwise.cli.tree.SlotPath;
import dev.slotwise.cli.tree.Struct;
import java.util.List;

/**
 * Changed bits that no slot names.
 *
 * @param offset from the start of the outermost layout
 * @param owner the layout in which the readings' slots would stand
 * @param inDeclaredGap whether a {@code @Gap} has to make room for such a slot
 */
record UnnamedChange(
    SlotPath path,
    int offset,
    int size,
    Struct owner,
    boolean inDeclaredGap,
    List<Reading> readings) {}
