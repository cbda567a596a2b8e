package dev.slotwise.random;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Drawings that one run of javac has compiled, and their loaded bindings. */
public final class CompiledDrawings implements AutoCloseable {
  private final Path folder;
  private final URLClassLoader loader;

  private CompiledDrawings(Path folder) throws IOException {
    this.folder = folder;
    // The platform loader sees no Slotwise class, and bindings must need none.
    loader =
        new URLClassLoader(
            new URL[] {folder.toUri().toURL()}, ClassLoader.getPlatformClassLoader());
  }

  /** Compiles into {@code folder}. Any error or warning fails, with the seed and the source. */
  public static CompiledDrawings compile(List<? extends Drawn> drawings, Path folder)
      throws IOException {
    return runJavac(drawings, folder);
  }

  /** Writes just the schemas, which is several times quicker. No binding can then be opened. */
  public static CompiledDrawings schemasOf(List<? extends Drawn> drawings, Path folder)
      throws IOException {
    return runJavac(drawings, folder, "-proc:only");
  }

  private static CompiledDrawings runJavac(
      List<? extends Drawn> drawings, Path folder, String... options) throws IOException {
    List<Javac.Complaint> complaints =
        Javac.compile(
            drawings.stream().collect(Collectors.toMap(Drawn::holder, Drawn::source)),
            folder,
            options);
    for (Drawn drawing : drawings) {
      List<Javac.Complaint> own =
          complaints.stream().filter(complaint -> complaint.concerns(drawing.holder())).toList();
      if (!own.isEmpty()) {
        throw new AssertionError(Run.report(drawing, "does not compile: " + own, drawing.source()));
      }
    }
    assertThat(complaints).isEmpty();
    return new CompiledDrawings(folder);
  }

  /** Returns the class path entry that holds the sources, the classes and the schemas. */
  public Path folder() {
    return folder;
  }

  /** Returns the {@code .java} file of a drawing. */
  public Path sourceOf(Drawn drawing) {
    return folder.resolve(Drawn.PACKAGE).resolve(drawing.holder() + ".java");
  }

  /** Returns the {@code .slotwise.json} file of a drawing's root. */
  public Path schemaOf(Drawn drawing) {
    return folder
        .resolve(Drawn.PACKAGE)
        .resolve(drawing.holder() + "_" + drawing.rootName() + ".slotwise.json");
  }

  /** Returns a live writer over exactly one instance of a drawing's root. */
  public View writer(Drawn drawing, byte[] bytes) {
    return open(drawing, "Writer", "wrap", List.of(Argument.of(byte[].class, bytes)));
  }

  /** Calls a static factory of the root's {@code Reader} or {@code Writer}. */
  public View open(Drawn drawing, String binding, String factory, List<Argument> arguments) {
    JavaValues values = new JavaValues(loader, drawing);
    return new View(
        Argument.call(values.binding(drawing.rootName() + binding), null, factory, arguments),
        values);
  }

  @Override
  public void close() throws IOException {
    loader.close();
  }
}
