package dev.slotwise.cli.inspector;

import dev.slotwise.cli.files.Failures;
import dev.slotwise.cli.inspector.view.Analysis;
import dev.slotwise.cli.inspector.view.Scene;
import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.naming.Offer;
import dev.slotwise.cli.naming.Selection;
import dev.slotwise.cli.naming.Workshop;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.io.Bytes;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One run of the inspector: its files, its layout, the edits and what is compared. Each change is a
 * revision.
 */
public final class Session implements AutoCloseable {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(150);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);
  private static final DateTimeFormatter CLOCK =
      DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);

  /** The id under which the second file is compared; those of versions count from 1. */
  private static final int OTHER = 0;

  private final WatchedFile file;
  private final Optional<WatchedFile> other;
  private final LayoutInUse layout;
  private final Saving saving;
  private final History history = new History();
  private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
  private final Analyst analyst;

  private Draft draft;
  private OptionalInt against;
  private Optional<String> notice = Optional.empty();
  private Scene scene;
  private long revision = 1;
  private long changedAt;

  /** Reads the files and the layout, and starts to watch them. */
  @SuppressWarnings(
      "FutureReturnValueIgnored") // The watching reports its own failures, and ends with close.
  public Session(
      Path path,
      Optional<Path> otherPath,
      Workshop workshop,
      BuiltIns builtIns,
      Consumer<RuntimeException> bugs)
      throws IOException {
    this.file = new WatchedFile(path);
    this.other =
        otherPath.isPresent() ? Optional.of(new WatchedFile(otherPath.get())) : Optional.empty();
    this.layout = new LayoutInUse(workshop);
    this.saving = new Saving(path, layout, builtIns);
    this.draft = Draft.of(file.latest());
    this.against = other.isPresent() ? OptionalInt.of(OTHER) : OptionalInt.empty();
    this.scene = sceneOf(draft, layout, Optional.empty());
    this.analyst = new Analyst(this::announce, bugs);
    refresh();
    watcher.scheduleWithFixedDelay(
        () -> {
          try {
            lookForChanges();
          } catch (RuntimeException bug) {
            bugs.accept(bug);
          }
        },
        0,
        BETWEEN_LOOKS.toMillis(),
        TimeUnit.MILLISECONDS);
  }

  @Override
  public void close() {
    watcher.shutdownNow();
    analyst.close();
  }

  /** Returns the edits that would be lost if the run ended now. */
  public synchronized List<String> unsavedEdits() {
    return draft.edits().stream().map(edit -> edit.intent().label()).toList();
  }

  synchronized Scene scene() {
    return scene;
  }

  Analysis.Findings findings() {
    return analyst.result().map(Analysis::findings).orElse(Analysis.Findings.PENDING);
  }

  /** Returns the state once it has another revision, or after a while in any case. */
  synchronized State await(long known) {
    long end = System.nanoTime() + LONGEST_WAIT.toNanos();
    try {
      while (revision == known && end - System.nanoTime() > 0) {
        TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
    return state();
  }

  synchronized State state() {
    List<State.Rival> rivals = new ArrayList<>();
    other.ifPresent(second -> rivals.add(new State.Rival(OTHER, second.path.toString())));
    file.versions().stream()
        .filter(version -> version.id() != draft.base().id())
        .forEach(
            version ->
                rivals.add(
                    new State.Rival(
                        version.id(),
                        "version " + version.id() + ", " + CLOCK.format(version.seen()))));
    return new State(
        revision,
        new State.FileState(file.path.toString(), draft.base().bytes().size()),
        other.map(
            second -> new State.FileState(second.path.toString(), second.latest().bytes().size())),
        layout.stateFor(scene.shown().bytes()),
        notice,
        unsavedEdits(),
        history.nextUndo(),
        history.nextRedo(),
        draft.base().id() != file.latest().id(),
        rivals,
        against.stream().boxed().findFirst(),
        changedAt,
        analyst.result().map(Analysis::summary));
  }

  synchronized void edit(Intent intent) {
    Optional<Draft> edited = draft.with(intent, layout::open);
    if (edited.isPresent()) {
      draft = edited.get();
      history.add(new History.Edited(intent));
      refresh();
    }
  }

  synchronized Offer offer(Selection selection) throws IOException {
    return layout.workshop.offer(fitting(), selection);
  }

  /** Names a selection in the layout's source, and returns the path of the new slot. */
  synchronized String name(Selection selection, String key, String name, String doc)
      throws IOException {
    followSource();
    layout.requireSound();
    Workshop.Naming naming = layout.workshop.name(fitting(), selection, key, name, doc);
    layout.adopt(Optional.of(naming.apply()));
    history.add(new History.Named(naming));
    refresh();
    return naming.path();
  }

  synchronized void undo() throws IOException {
    history.undo(
        step -> {
          if (step instanceof History.Named named) {
            layout.adopt(named.naming().revert());
          } else {
            draft = draft.without(((History.Edited) step).intent());
          }
        });
    refresh();
  }

  synchronized void redo() throws IOException {
    history.redo(
        step -> {
          if (step instanceof History.Named named) {
            layout.adopt(Optional.of(named.naming().apply()));
          } else {
            draft = draft.with(((History.Edited) step).intent(), layout::open).orElse(draft);
          }
        });
    refresh();
  }

  synchronized void discard() {
    draft = Draft.of(draft.base());
    history.forget(History.Edited.class);
    refresh();
  }

  synchronized void rebase() {
    int old = draft.base().id();
    draft = draft.on(file.latest(), layout::open);
    compareWithEarlier(old);
    refresh();
  }

  synchronized void save(boolean force) throws IOException {
    try {
      saving.store(draft, force);
    } catch (Refusal refusal) {
      reload(file);
      throw refusal;
    }
    // One Undo too many would otherwise reach past the saved edits, and take a name out of the
    // source.
    history.forget(History.Step.class);
    file.reload();
    draft = Draft.of(file.latest());
    refresh();
  }

  synchronized void compareWith(OptionalInt id) {
    against = id;
    refresh();
  }

  private Document fitting() {
    Optional<String> mismatch = layout.mismatchOf(scene.shown().bytes());
    if (mismatch.isPresent()) {
      throw new BadInputException("The file does not fit its layout: " + mismatch.get());
    }
    return scene.shown();
  }

  private synchronized void lookForChanges() {
    Stream.concat(Stream.of(file), other.stream())
        .filter(WatchedFile::hasSettledChange)
        .forEach(this::reload);
    followSource();
  }

  private void followSource() {
    if (layout.hasChanged()) {
      layout.reload();
      // Undoing a name would now throw away what was typed in the editor.
      history.forget(History.Named.class);
      refresh();
    }
  }

  private void reload(WatchedFile changed) {
    Optional<String> before = notice;
    boolean isNew = false;
    try {
      isNew = changed.reload();
      notice = Optional.empty();
    } catch (BadInputException e) {
      notice = Optional.of(e.getMessage() + "; its last version is shown");
    } catch (IOException e) {
      notice = Optional.of(Failures.describe(e) + "; its last version is shown");
    }
    if (isNew || !notice.equals(before)) {
      changedAt = isNew ? revision + 1 : changedAt;
      refresh();
    }
  }

  /** With no edit to keep, the page shows the newest version and what has changed in it. */
  private void refresh() {
    if (draft.edits().isEmpty() && draft.base().id() != file.latest().id()) {
      compareWithEarlier(draft.base().id());
      draft = Draft.of(file.latest());
    }
    Optional<Bytes> rival =
        against.equals(OptionalInt.of(OTHER))
            ? other.map(second -> second.latest().bytes())
            : file.versions().stream()
                .filter(version -> against.equals(OptionalInt.of(version.id())))
                .map(WatchedFile.Version::bytes)
                .findFirst();
    against = rival.isPresent() ? against : OptionalInt.empty();
    scene = sceneOf(draft, layout, rival);
    analyst.start(layout.open(scene.shown().bytes()));
    announce();
  }

  private void compareWithEarlier(int version) {
    against = against.equals(OptionalInt.of(OTHER)) ? against : OptionalInt.of(version);
  }

  private synchronized void announce() {
    revision++;
    notifyAll();
  }

  private static Scene sceneOf(Draft draft, LayoutInUse layout, Optional<Bytes> rival) {
    return new Scene(
        layout.open(draft.bytes()),
        draft.edits().isEmpty() ? Optional.empty() : Optional.of(draft.base().bytes()),
        rival.map(layout::open));
  }
}
