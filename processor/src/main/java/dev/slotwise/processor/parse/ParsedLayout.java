package dev.slotwise.processor.parse;

import dev.slotwise.processor.names.JavaScope;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Problem;
import java.util.List;
import java.util.Set;

/**
 * A layout as it was declared, mistakes and all. A slot whose type is unusable is treated as raw
 * bytes, so that it leaves no hole.
 *
 * @param dependencies the layouts that it nests or refines
 * @param checkable false if the rules could only repeat what is already known to be wrong
 */
public record ParsedLayout(
    Layout layout,
    JavaScope scope,
    List<Problem> problems,
    Set<QualifiedName> dependencies,
    boolean checkable) {}
