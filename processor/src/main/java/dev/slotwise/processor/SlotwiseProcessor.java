package dev.slotwise.processor;

import com.google.auto.service.AutoService;
import dev.slotwise.schema.rules.Annotation;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** Generates a reader, a writer, offsets and a schema for each {@code @Layout}. */
@AutoService(Processor.class)
public final class SlotwiseProcessor extends AbstractProcessor {
  private Optional<Pipeline> pipeline = Optional.empty();

  /** Made by the compiler, through the service loader. */
  public SlotwiseProcessor() {}

  /** Claims every annotation of ours, or {@code -Xlint:processing} would warn of the rest. */
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Stream.of(Annotation.values())
        .flatMap(annotation -> annotation.namesInUse().stream())
        .collect(Collectors.toUnmodifiableSet());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    pipeline = Optional.of(new Pipeline(environment));
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // They are ours alone, and unclaimed ones are linted.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    pipeline.orElseThrow().runRound(annotations, round);
    return true;
  }
}
