package dev.slotwise.convert.imports;

import dev.slotwise.schema.Layout;
import java.util.List;

/**
 * Layouts that were read from another notation. They have passed the rules.
 *
 * @param layouts those that were asked for, the main one first. They lead to all others that they
 *     use.
 * @param remarks what the user should know, as sentences
 */
public record Imported(List<Layout> layouts, List<String> remarks) {}
