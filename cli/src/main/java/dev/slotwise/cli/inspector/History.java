package dev.slotwise.cli.inspector;

import dev.slotwise.cli.naming.Workshop;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The edits and names that can be undone and redone, in one order. */
final class History {
  /** Something that the user did. */
  sealed interface Step {
    String label();
  }

  record Edited(Intent intent) implements Step {
    @Override
    public String label() {
      return intent.label();
    }
  }

  record Named(Workshop.Naming naming) implements Step {
    @Override
    public String label() {
      return "the name " + naming.path();
    }
  }

  /** Carries out or takes back a step. */
  interface Action {
    void on(Step step) throws IOException;
  }

  private final Deque<Step> done = new ArrayDeque<>();
  private final Deque<Step> undone = new ArrayDeque<>();

  void add(Step step) {
    done.push(step);
    undone.clear();
  }

  void undo(Action takingBack) throws IOException {
    move(done, undone, takingBack);
  }

  void redo(Action carryingOut) throws IOException {
    move(undone, done, carryingOut);
  }

  Optional<String> nextUndo() {
    return Optional.ofNullable(done.peek()).map(Step::label);
  }

  Optional<String> nextRedo() {
    return Optional.ofNullable(undone.peek()).map(Step::label);
  }

  /** Drops the steps of one kind, once they are saved or their source has been changed by hand. */
  void forget(Class<? extends Step> kind) {
    done.removeIf(kind::isInstance);
    undone.removeIf(kind::isInstance);
  }

  /** A step that fails stays where it is. */
  private static void move(Deque<Step> from, Deque<Step> to, Action action) throws IOException {
    if (!from.isEmpty()) {
      action.on(from.element());
      to.push(from.pop());
    }
  }
}
