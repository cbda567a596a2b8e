package dev.slotwise.cli.inspector.view;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.query.Footprints;
import java.util.Optional;

/** What the page shows during one revision, with what has been worked out about it. */
public final class Scene {
  private final Document shown;
  private final Optional<Bytes> saved;
  private final Optional<Document> against;
  private final Nodes nodes;
  private final Footprints footprints = new Footprints();
  private Optional<Table> table = Optional.empty();

  /**
   * Starts a scene.
   *
   * @param saved the bytes without the unsaved edits, if there are any
   * @param against what they are compared with
   */
  public Scene(Document shown, Optional<Bytes> saved, Optional<Document> against) {
    this.shown = shown;
    this.saved = saved;
    this.against = against;
    this.nodes = new Nodes(shown);
  }

  public Document shown() {
    return shown;
  }

  public Nodes nodes() {
    return nodes;
  }

  /** Returns the table of an array. The last one is kept, with its order of rows. */
  public Table tableOf(String id) {
    if (table.filter(kept -> kept.id().equals(id)).isEmpty()) {
      table = Optional.of(new Table(nodes.find(id)));
    }
    return table.get();
  }

  Footprints footprints() {
    return footprints;
  }

  Optional<Bytes> saved() {
    return saved;
  }

  Optional<Document> against() {
    return against;
  }
}
