package dev.slotwise.cli.inspector;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonSerializer;
import dev.slotwise.cli.inspector.view.ByteWindow;
import dev.slotwise.cli.inspector.view.Changes;
import dev.slotwise.cli.inspector.view.Details;
import dev.slotwise.cli.inspector.view.Drafts;
import dev.slotwise.cli.inspector.view.Scene;
import dev.slotwise.cli.inspector.view.Search;
import dev.slotwise.cli.inspector.view.Tree;
import java.io.IOException;
import java.util.Optional;

/** The calls that the page can make. Each takes and gives JSON. */
record Api(Session session) {
  private static final int MOST_BYTES = 16_384;
  private static final int MOST_ROWS = 500;

  /** An empty {@code Optional} is left out. */
  private static final Gson GSON =
      new GsonBuilder()
          .registerTypeAdapter(
              Optional.class,
              (JsonSerializer<Optional<?>>)
                  (value, type, context) -> context.serialize(value.orElse(null)))
          .create();

  private record Named(State state, String id) {}

  String call(String name, String body) throws IOException {
    return GSON.toJson(answer(name, Request.of(body)));
  }

  private Record answer(String name, Request request) throws IOException {
    return switch (name) {
      case "state" -> session.await(request.has("since") ? request.offset("since") : -1);
      case "findings" -> session.findings();
      case "readings" -> session.offer(request.selection());
      case "name" -> {
        String id =
            session.name(
                request.selection(),
                request.text("key"),
                request.text("name"),
                request.has("doc") ? request.text("doc") : "");
        yield new Named(session.state(), id);
      }
      case "find" -> session.find(request.textsByKey("values"));
      case "drafts" -> session.drafts();
      case "preview" -> session.preview(request.offset("key"));
      case "accept" -> {
        String id =
            session.accept(
                request.offset("key"),
                request.text("name"),
                request.has("doc") ? request.text("doc") : "");
        yield new Named(session.state(), id);
      }
      case "bytes", "tree", "reveal", "node", "table", "heat", "search", "changes" ->
          look(name, request, session.scene(), session.draftsSoFar());
      default -> {
        change(name, request);
        yield session.state();
      }
    };
  }

  /** The nodes that a scene keeps are for one thread at a time. Searching makes its own. */
  private static Record look(String name, Request request, Scene scene, Drafts drafts) {
    if (name.equals("search") || name.equals("changes")) {
      return name.equals("search")
          ? Search.of(scene.shown(), request.text("query"))
          : Changes.of(scene);
    }
    synchronized (scene) {
      return switch (name) {
        case "bytes" ->
            ByteWindow.of(
                scene, drafts, request.offset("from"), (int) request.number("count", MOST_BYTES));
        case "tree" ->
            new Tree(scene.nodes(), request.texts("open"))
                .window(request.offset("from"), (int) request.number("count", MOST_ROWS));
        case "reveal" ->
            Tree.reveal(
                scene.nodes(),
                request.texts("open"),
                request.has("id")
                    ? Optional.of(scene.nodes().typed(request.text("id")))
                    : ByteWindow.idAt(scene, request.offset("offset")));
        case "node" -> Details.of(scene.nodes().chainTo(request.text("id")));
        case "table" ->
            scene
                .tableOf(request.text("id"))
                .window(
                    request.offset("from"),
                    (int) request.number("count", MOST_ROWS),
                    request.numberIfAny("sort"),
                    request.flag("descending"));
        default -> scene.tableOf(request.text("id")).heat(request.numberIfAny("field").orElse(0));
      };
    }
  }

  private void change(String name, Request request) throws IOException {
    switch (name) {
      case "set" -> session.edit(Intent.toSet(request.text("id"), request.text("value")));
      case "write" -> session.edit(Intent.toWrite(request.offset("offset"), request.text("hex")));
      case "undo" -> session.undo();
      case "redo" -> session.redo();
      case "discard" -> session.discard();
      case "rebase" -> session.rebase();
      case "save" -> session.save(request.flag("force"));
      case "compare" -> session.compareWith(request.numberIfAny("against"));
      default -> throw new Refusal(Refusal.Reason.NOT_FOUND, "There is no such call.");
    }
  }
}
