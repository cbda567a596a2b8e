package dev.slotwise.inspect.query;

import dev.slotwise.inspect.Node;

/**
 * Something that holds a byte, or some bits of it.
 *
 * @param node a value, a gap or magic; or a layout, for bits of it that no mask covers
 * @param bits which bits of the byte it holds
 * @param inOverlay whether it lies in an overlay, or in a part that is a second reading
 */
public record Location(Node node, int bits, boolean inOverlay) {}
