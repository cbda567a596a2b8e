package dev.slotwise.processor.testing;

import static com.google.common.truth.Truth.assertWithMessage;

import com.google.testing.compile.Compiler;
import dev.slotwise.processor.SlotwiseProcessor;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;

/** Goes on after a layout's errors, as javac may, to see that its stand-ins add none. */
final class StandIns {
  private StandIns() {}

  static void assertTheyCompile(List<JavaFileObject> sources) {
    assertWithMessage("errors in or through the stand-ins")
        .that(Compiler.javac().withProcessors(new Muted()).compile(sources).errors())
        .isEmpty();
  }

  /** The processor, without its last round, in which it prints its errors. */
  @SupportedAnnotationTypes("*")
  private static final class Muted extends AbstractProcessor {
    private final Processor processor = new SlotwiseProcessor();

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
      super.init(environment);
      processor.init(environment);
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      return !round.processingOver() && processor.process(annotations, round);
    }
  }
}
