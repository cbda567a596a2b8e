package dev.slotwise.cli.layouts;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The Java file that a layout is compiled from.
 *
 * @param name which of its layouts is meant, if that was said
 */
public record SourceRoot(Path file, Optional<String> name, List<Path> classPath) {
  /** A layout, and the types that its sources declare. */
  public record Compiled(Layout layout, Map<QualifiedName, SourceType> types) {}

  /**
   * Compiles the file with the sources that it names.
   *
   * @param drafts the text to take for some files, which need not exist
   * @param sources gets each file that is read, even if one has an error. Those that it holds
   *     already are compiled from the start, which saves the pass that would find them.
   */
  public Compiled compile(Map<Path, String> drafts, Set<Path> sources) throws IOException {
    return SourceLayouts.compile(this, drafts, sources);
  }
}
