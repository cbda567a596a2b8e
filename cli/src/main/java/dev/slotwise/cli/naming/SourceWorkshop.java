package dev.slotwise.cli.naming;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.cli.layouts.LayoutLoader;
import dev.slotwise.cli.layouts.SourceRoot;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.guess.Candidate;
import dev.slotwise.inspect.guess.Shapes;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Loads a layout in any of its forms, and adds names to its Java source. */
public final class SourceWorkshop implements Workshop {
  private static final AtomicBoolean WARM = new AtomicBoolean();

  private final Optional<String> given;
  private final LayoutLoader loader;
  private final Path file;
  private final Path folder;
  private Version current;

  /**
   * The last layout that loaded, and where it came from.
   *
   * @param read the sources that the last compilation read, even if that failed
   */
  private record Version(
      Optional<SourceRoot> root, Optional<Layout> layout, Sources sources, Set<Path> read) {}

  /** Takes the layout as {@code --layout} does, if there is one, and the file that is looked at. */
  public SourceWorkshop(Optional<String> given, LayoutLoader loader, Path file) {
    this(given, loader, file, Path.of(""));
  }

  /** Also takes the folder for a new source. */
  public SourceWorkshop(Optional<String> given, LayoutLoader loader, Path file, Path folder) {
    this.given = given;
    this.loader = loader;
    this.file = file;
    this.folder = folder.toAbsolutePath();
    this.current =
        new Version(given.flatMap(loader::javaSourceOf), Optional.empty(), Sources.NONE, Set.of());
  }

  @Override
  public Optional<Layout> load() throws IOException {
    Optional<SourceRoot> root = current.root;
    if (root.isEmpty()) {
      current =
          new Version(
              root,
              given.isPresent() ? Optional.of(loader.load(given.get())) : Optional.empty(),
              Sources.NONE,
              Set.of());
      return current.layout;
    }
    Set<Path> read = new LinkedHashSet<>();
    current = new Version(root, current.layout, current.sources, read);
    InputFile.sizeOf(root.get().file());
    current = compile(root.get(), Map.of(), read);
    return current.layout;
  }

  @Override
  public List<Path> files() {
    return Stream.concat(
            source().or(() -> given.flatMap(loader::placeOf)).stream(), current.read.stream())
        .distinct()
        .toList();
  }

  @Override
  public Optional<Path> source() {
    return current.root.map(SourceRoot::file);
  }

  @Override
  public Offer offer(Document document, Selection selection) throws IOException {
    Proposal proposal = propose(() -> Proposal.of(document, selection));
    Target target = proposal.target();
    proposal.candidates().stream().limit(1).forEach(first -> warmUp(proposal, first.slot()));
    List<Offer.Choice> choices =
        proposal.candidates().stream()
            .map(
                found ->
                    new Offer.Choice(
                        found.key(),
                        found.label(),
                        found.values(),
                        found.summary(),
                        new Addition(found.slot(), found.slot().name(), "", false)
                            .shownFor(proposal)))
            .toList();
    return new Offer(
        target.layout().name().localName(),
        target.span().offset(),
        proposal.records(),
        Shapes.of(target.span().size()).stream()
            .map(grid -> grid.rows() + " x " + grid.columns())
            .toList(),
        targetOf(proposal),
        noteOn(proposal),
        choices);
  }

  @Override
  public Naming name(Document document, Selection selection, String key, String name, String doc)
      throws IOException {
    Proposal proposal = propose(() -> Proposal.of(document, selection));
    Candidate candidate = proposal.chosen(key);
    NewNames.requireUsable(name, proposal.target().layout());
    return change(current, proposal, new Addition(candidate.slot(), name, doc, false));
  }

  @Override
  public Preview preview(Document document, Suggestion suggestion) throws IOException {
    Proposal proposal = propose(() -> Proposal.of(document, suggestion));
    Slot slot = suggestion.slot();
    warmUp(proposal, slot);
    return new Preview(
        new Addition(slot, slot.name(), "", suggestion.isMagic()).shownFor(proposal),
        targetOf(proposal),
        noteOn(proposal));
  }

  @Override
  public Naming accept(Document document, Suggestion suggestion, String name, String doc)
      throws IOException {
    Proposal proposal = propose(() -> Proposal.of(document, suggestion));
    if (suggestion.isMagic()) {
      return change(current, proposal, new Addition(suggestion.slot(), "(magic)", doc, true));
    }
    NewNames.requireUsable(name, proposal.target().layout());
    return change(current, proposal, new Addition(suggestion.slot(), name, doc, false));
  }

  private String targetOf(Proposal proposal) throws IOException {
    Optional<Path> existing = current.sources.fileFor(proposal);
    String refines =
        current.layout.isPresent() && current.sources.homeOf(proposal).isEmpty()
            ? ", with a refinement of " + proposal.target().layout().name().localName()
            : "";
    return (existing.isPresent()
            ? "Changes " + existing.get().getFileName()
            : "Creates " + newFile(current).getFileName())
        + refines;
  }

  private String noteOn(Proposal proposal) {
    boolean hasSource = current.sources.fileFor(proposal).isPresent();
    return (proposal.note() + (hasSource ? "" : earlierWork())).strip();
  }

  /**
   * Loading the compiler takes seconds. A trial that is never saved does that while the user
   * chooses a name.
   */
  private void warmUp(Proposal proposal, Slot reading) {
    if (current.root.isPresent() || !WARM.compareAndSet(false, true)) {
      return;
    }
    Version version = current;
    Thread trial =
        new Thread(
            () -> {
              try {

                change(version, proposal, new Addition(reading, "trial", "", false));
              } catch (IOException | BadInputException e) {
                // The real name meets the same trouble, and reports it.
              }
            },
            "warm-up");
    trial.setDaemon(true);
    trial.start();
  }

  private Change change(Version before, Proposal proposal, Addition addition) throws IOException {
    SourceFiles saved = SourceFiles.read(before.read);
    SlotWriter writer = new SlotWriter(before.sources, proposal, saved.texts());
    Optional<Path> created =
        before.sources.fileFor(proposal).isPresent()
            ? Optional.empty()
            : Optional.of(newFile(before));
    if (before.layout.isEmpty()) {
      writer.startLayout(created.orElseThrow(), addition);
    } else {
      writer.extend(created, addition);
    }
    SourceRoot root =
        created.isPresent()
            ? new SourceRoot(created.get(), Optional.empty(), classPath())
            : before.root.orElseThrow();
    try {
      Version next = compile(root, writer.drafts(), new LinkedHashSet<>(before.read));
      return new Change(
          proposal.target().node().path().slot(addition.name()).toString(),
          before,
          saved,
          next,
          saved.with(writer.drafts()));
    } catch (BadInputException e) {
      throw new BadInputException(
          "With this name the source would not compile, so nothing was written: " + e.getMessage());
    }
  }

  /** Works out a proposal, unless no source can take it. */
  private Proposal propose(Supplier<Proposal> place) {
    if (given.filter(loader::isSchemaAlone).isPresent()) {
      throw new BadInputException(
          "A schema's JSON, a header or a spec has no classes to refine. To name bytes, start with --layout and a .java file or a jar; slotwise import writes such source.");
    }
    if (ToolProvider.getSystemJavaCompiler() == null) {
      throw new BadInputException(
          "Naming bytes compiles Java, which takes a JDK. Start slotwise with one.");
    }
    Proposal proposal = place.get();
    if (current.root.isPresent() && current.sources.fileFor(proposal).isEmpty()) {
      throw new BadInputException(
          "%s inherits this gap from a compiled interface, so it cannot be split. Declare a layout that extends %1$s, and start with that."
              .formatted(proposal.target().layout().name().localName()));
    }
    return proposal;
  }

  private static Version compile(SourceRoot root, Map<Path, String> drafts, Set<Path> read)
      throws IOException {
    SourceRoot.Compiled compiled = root.compile(drafts, read);
    return new Version(
        Optional.of(root), Optional.of(compiled.layout()), new Sources(compiled.types()), read);
  }

  private Path newFile(Version version) throws IOException {
    return NewNames.fileIn(folder, newType(version));
  }

  private String newType(Version version) {
    return version
        .layout
        .map(layout -> "My" + layout.name().simpleName())
        .orElseGet(() -> NewNames.typeFor(file));
  }

  /** Points to the source that an earlier run has made, which a new one would not build on. */
  private String earlierWork() {
    String earlier = newType(current) + ".java";
    return Files.exists(folder.resolve(earlier))
        ? " %s is there already. To add to it, start again with --layout %1$s.".formatted(earlier)
        : "";
  }

  /**
   * Returns the class path of a new source, which has the jar or folder of the layout that it
   * refines.
   */
  private List<Path> classPath() {
    return Stream.concat(given.flatMap(loader::placeOf).stream(), loader.libraries().stream())
        .toList();
  }

  private final class Change implements Naming {
    private final String path;
    private final Version before;
    private final SourceFiles textsBefore;
    private final Version after;
    private final SourceFiles textsAfter;

    Change(
        String path,
        Version before,
        SourceFiles textsBefore,
        Version after,
        SourceFiles textsAfter) {
      this.path = path;
      this.before = before;
      this.textsBefore = textsBefore;
      this.after = after;
      this.textsAfter = textsAfter;
    }

    @Override
    public String path() {
      return path;
    }

    @Override
    public Layout apply() throws IOException {
      textsBefore.changeTo(textsAfter);
      current = after;
      return after.layout.orElseThrow();
    }

    @Override
    public Optional<Layout> revert() throws IOException {
      textsAfter.changeTo(textsBefore);
      current = before;
      return before.layout;
    }
  }
}
