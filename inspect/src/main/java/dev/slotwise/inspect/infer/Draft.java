package dev.slotwise.inspect.infer;

import dev.slotwise.schema.Layout;
import java.util.List;

/**
 * What some samples tell of their layout.
 *
 * @param layout a partial layout, or a refinement, that opens each of them
 * @param slots the guesses in it, in file order
 * @param remarks what could not be told, as sentences for the user
 */
public record Draft(Layout layout, List<Drafted> slots, List<String> remarks) {}
