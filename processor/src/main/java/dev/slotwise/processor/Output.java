package dev.slotwise.processor;

import dev.slotwise.processor.emit.Emitter;
import dev.slotwise.processor.emit.GeneratedFiles;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.processor.parse.Sources;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.lang.model.element.TypeElement;
import javax.tools.FileObject;
import javax.tools.StandardLocation;

/** Writes generated files through the compiler, each with its layout as its only origin. */
final class Output {
  private final Filer filer;
  private final Sources sources;
  private final Map<QualifiedName, QualifiedName> layoutsByReader = new HashMap<>();
  private int roundsRequested;

  Output(Filer filer, Sources sources) {
    this.filer = filer;
    this.sources = sources;
  }

  Optional<Problem> write(QualifiedName layout, TypeElement origin, GeneratedFiles files) {
    Site site = Site.onType(layout, Annotation.LAYOUT, 0);
    QualifiedName reader = Binding.READER.of(layout);
    QualifiedName other = layoutsByReader.putIfAbsent(reader, layout);
    if (other != null) {
      String fault =
          "%s and %s would both generate %s."
              .formatted(layout.localName(), other.localName(), reader.localName());
      return Optional.of(new Problem(ErrorCode.NAME_CLASH, site, fault, "Rename one of the two."));
    }
    Optional<QualifiedName> taken = Optional.empty();
    try {
      for (GeneratedFiles.Source source : files.sources()) {
        if (!sources.contains(source.name())) {
          write(filer.createSourceFile(source.name().toString(), origin), source.text());
        } else if (taken.isEmpty()) {
          taken = Optional.of(source.name());
        }
      }
      if (files.schema().isPresent()) {
        String name = layout.schemaFileName();
        write(
            filer.createResource(StandardLocation.CLASS_OUTPUT, layout.packageName(), name, origin),
            files.schema().get());
      }
    } catch (IOException e) {
      return Optional.of(unwritable(layout, e));
    }
    return taken.map(
        name ->
            new Problem(
                ErrorCode.NAME_CLASH,
                site,
                "%s would generate %s, but the sources already hold a type of that name."
                    .formatted(layout.localName(), name.localName()),
                "Rename one of the two. If that type was generated earlier, take it out of the sources."));
  }

  /** Makes the compiler run another round, by writing a source file that declares nothing. */
  Optional<Problem> requestRound(QualifiedName layout, TypeElement origin) {
    String name = Binding.READER.of(layout) + "_Wait" + ++roundsRequested;
    try {
      write(filer.createSourceFile(name, origin), Emitter.emptySource(layout));
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(unwritable(layout, e));
    }
  }

  private static Problem unwritable(QualifiedName layout, IOException cause) {
    return new Problem(
        ErrorCode.OUTPUT,
        Site.onType(layout, Annotation.LAYOUT, 0),
        "The bindings of " + layout.localName() + " could not be written: " + cause.getMessage(),
        "Check that the output folders are writable, and that the processor runs only once.");
  }

  /** Sources are ASCII, so they are the same bytes whatever encoding the compiler expects. */
  private static void write(FileObject file, String text) throws IOException {
    try (OutputStream out = file.openOutputStream()) {
      out.write(text.getBytes(StandardCharsets.UTF_8));
    }
  }
}
