package dev.slotwise.processor.parse;

import java.util.List;
import java.util.Optional;

/**
 * One signature in a layout's hierarchy.
 *
 * @param effective the declaration that overrides the others
 * @param base the topmost declaration with {@code @Slot} or one of its kin, whose annotations hold
 *     for all
 * @param unrelated the other declarations with {@code @Slot} that do not override the base
 */
record Method(
    List<Member> declarations, Member effective, Optional<Member> base, List<Member> unrelated) {}
