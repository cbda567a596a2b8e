package dev.slotwise.processor.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;

/** Another processor, which generates one source in each round. */
@SupportedAnnotationTypes("*")
public final class SourceGenerator extends AbstractProcessor {
  private final Iterator<String> sources;

  public SourceGenerator(String... sources) {
    this.sources = List.of(sources).iterator();
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (sources.hasNext()) {
      JavaFileObject source = Build.source(sources.next());
      String name = source.getName().replace(".java", "").replace('/', '.');
      try (Writer out = processingEnv.getFiler().createSourceFile(name).openWriter()) {
        out.append(source.getCharContent(true));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return false;
  }
}
