package dev.slotwise.cli.inspector;

import dev.slotwise.cli.files.Failures;
import dev.slotwise.cli.inspector.view.Analysis;
import dev.slotwise.cli.inspector.view.Drafts;
import dev.slotwise.cli.inspector.view.Matches;
import dev.slotwise.cli.inspector.view.Scene;
import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.naming.Offer;
import dev.slotwise.cli.naming.Preview;
import dev.slotwise.cli.naming.Selection;
import dev.slotwise.cli.naming.Suggestion;
import dev.slotwise.cli.naming.Workshop;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.io.Bytes;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One run of the inspector: its files, its layout, the edits and what is compared. Each change is a
 * revision.
 */
public final class Session implements AutoCloseable {
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(150);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

  /** The id under which the second file is compared; those of versions count from 1. */
  private static final int OTHER = 0;

  private final WatchedFile file;
  private final List<WatchedFile> others;
  private final LayoutInUse layout;
  private final Saving saving;
  private final History history = new History();
  private final ScheduledExecutorService watcher = Executors.newSingleThreadScheduledExecutor();
  private final Analyst<Analysis> analyst;
  private final Analyst<Drafts> drafter;
  private final Consumer<RuntimeException> bugs;
  private final AtomicLong lastKey = new AtomicLong();

  private Draft draft;
  private OptionalInt against;
  private Optional<String> notice = Optional.empty();
  private Scene scene;
  private Survey survey;
  private long revision = 1;
  private long changedAt;

  /** Reads the files and the layout, and starts to watch them. */
  @SuppressWarnings(
      "FutureReturnValueIgnored") // The watching reports its own failures, and ends with close.
  public Session(
      Path path,
      List<Path> otherPaths,
      Workshop workshop,
      BuiltIns builtIns,
      Consumer<RuntimeException> bugs)
      throws IOException {
    this.file = new WatchedFile(path);
    this.others = WatchedFile.allOf(otherPaths);
    this.layout = new LayoutInUse(workshop);
    this.saving = new Saving(path, layout, builtIns);
    this.draft = Draft.of(file.latest());
    this.against = others.isEmpty() ? OptionalInt.empty() : OptionalInt.of(OTHER);
    this.scene = sceneOf(draft, layout, Optional.empty());
    this.bugs = bugs;
    this.survey = new Survey(List.of(), Optional.empty(), lastKey);
    this.analyst = new Analyst<>(this::announce, bugs);
    this.drafter = new Analyst<>(this::announce, bugs);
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
    drafter.close();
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
    second().ifPresent(second -> rivals.add(new State.Rival(OTHER, second.path.toString())));
    file.versions().stream()
        .filter(version -> version.id() != draft.base().id())
        .forEach(version -> rivals.add(new State.Rival(version.id(), version.label())));
    return new State(
        revision,
        new State.FileState(file.path.toString(), draft.base().bytes().size()),
        layout.stateFor(scene.shown().bytes()),
        notice,
        unsavedEdits(),
        history.nextUndo(),
        history.nextRedo(),
        draft.base().id() != file.latest().id(),
        rivals,
        against.stream().boxed().findFirst(),
        changedAt,
        survey.listed(),
        survey.number,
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
    return layout.workshop.offer(fitting(scene.shown().bytes()), selection);
  }

  /** Names a selection in the layout's source, and returns the path of the new slot. */
  synchronized String name(Selection selection, String key, String name, String doc)
      throws IOException {
    followSource();
    layout.requireSound();
    return write(layout.workshop.name(fitting(scene.shown().bytes()), selection, key, name, doc));
  }

  /** Searches without the lock, so that the page goes on answering. */
  Matches find(Map<String, String> values) {
    Survey current;
    Document shown;
    synchronized (this) {
      current = survey;
      shown = layout.open(survey.shown());
    }
    return current.find(values, shown);
  }

  /** Drafting starts when the page asks, which it does once it has drawn all else. */
  synchronized Drafts drafts() {
    Survey current = survey;
    drafter.start(() -> current.draft(bugs));
    return draftsSoFar();
  }

  Drafts draftsSoFar() {
    return drafter.result().orElse(Drafts.PENDING);
  }

  synchronized Preview preview(long key) throws IOException {
    Suggestion suggestion = survey.suggestion(key);
    return layout.workshop.preview(documentFor(suggestion), suggestion);
  }

  /** Writes a match or a drafted slot into the layout's source, and returns its path. */
  synchronized String accept(long key, String name, String doc) throws IOException {
    followSource();
    layout.requireSound();
    Suggestion suggestion = survey.suggestion(key);
    return write(layout.workshop.accept(documentFor(suggestion), suggestion, name, doc));
  }

  private String write(Workshop.Naming naming) throws IOException {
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

  /** A layout that a guess starts is no longer than any version, so that it opens them all. */
  private Document documentFor(Suggestion suggestion) {
    return layout.lastGood().isEmpty() && suggestion.holder().isPresent()
        ? Document.of(survey.commonGap(), survey.shown())
        : fitting(survey.shown());
  }

  private Document fitting(Bytes bytes) {
    Optional<String> mismatch = layout.mismatchOf(bytes);
    if (mismatch.isPresent()) {
      throw new BadInputException("The file does not fit its layout: " + mismatch.get());
    }
    return layout.open(bytes);
  }

  private synchronized void lookForChanges() {
    Stream.concat(Stream.of(file), others.stream())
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
            ? second().map(second -> second.latest().bytes())
            : file.versions().stream()
                .filter(version -> against.equals(OptionalInt.of(version.id())))
                .map(WatchedFile.Version::bytes)
                .findFirst();
    against = rival.isPresent() ? against : OptionalInt.empty();
    scene = sceneOf(draft, layout, rival);
    Document checked = layout.open(scene.shown().bytes());
    analyst.reset();
    analyst.start(() -> Analysis.of(checked));
    List<Sample> samples = Sample.allOf(file, draft.base(), others);
    if (!survey.isOf(samples, layout.lastGood())) {
      survey = new Survey(samples, layout.lastGood(), lastKey);
      drafter.reset();
    }
    announce();
  }

  private Optional<WatchedFile> second() {
    return others.stream().findFirst();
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
