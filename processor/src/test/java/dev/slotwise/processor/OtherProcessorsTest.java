package dev.slotwise.processor;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.slotwise.processor.testing.Build;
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
import org.junit.jupiter.api.Test;

class OtherProcessorsTest {
  /** Generates one source in each round. */
  @SupportedAnnotationTypes("*")
  private static final class Generator extends AbstractProcessor {
    private final Iterator<String> sources;

    Generator(String... sources) {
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

  @Test
  void layoutWaitsForGeneratedSuperInterfacesAndTypes() {
    Generator generator =
        new Generator(
            "class Unrelated {}",
            "interface Base { @Slot(offset = 0, size = 1) Kind kind(); }",
            "enum Kind { @Code(1) A }");
    Compilation compilation =
        Compiler.javac()
            .withProcessors(generator, new SlotwiseProcessor())
            .compile(Build.source("@Layout(size = 1) interface Row extends Base {}"));

    assertThat(compilation.diagnostics()).isEmpty();
    assertThat(Build.generated(compilation, "p/RowReader.java")).contains("public Kind kind()");
  }

  @Test
  void layoutMayItselfBeGenerated() {
    Generator generator =
        new Generator("@Layout(size = 1) interface Row { @Slot(offset = 0, size = 1) byte a(); }");
    Compilation compilation =
        Compiler.javac()
            .withProcessors(generator, new SlotwiseProcessor())
            .compile(
                Build.source("class User { RowWriter row = RowWriter.create().setA((byte) 1); }"));

    assertThat(compilation.diagnostics()).isEmpty();
  }

  @Test
  void fileThatCannotBeCreatedIsAnErrorAndNoStackTrace() {
    Compiler compiler =
        Compiler.javac()
            .withProcessors(new Generator("class RowReader {}"), new SlotwiseProcessor());

    String message =
        Build.assertErrors(
            compiler, "@Layout(size = 1, partial = true) interface Row {} // <- output");

    assertThat(message).contains("The bindings of Row could not be written");
  }
}
