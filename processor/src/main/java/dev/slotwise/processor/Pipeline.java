package dev.slotwise.processor;

import dev.slotwise.processor.emit.Emitter;
import dev.slotwise.processor.emit.GeneratedFiles;
import dev.slotwise.processor.parse.ParsedLayout;
import dev.slotwise.processor.parse.Parser;
import dev.slotwise.processor.parse.Placement;
import dev.slotwise.processor.parse.Reporter;
import dev.slotwise.processor.parse.Sources;
import dev.slotwise.processor.parse.UnresolvedException;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.QualifiedName;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;

/** For each layout: parse, check, emit. It lives as long as the compilation. */
final class Pipeline {
  private final ProcessingEnvironment environment;
  private final Sources sources = new Sources();
  private final Verdicts verdicts = new Verdicts();
  private final Reporter reporter = new Reporter(sources);
  private final Output output;
  private final Set<QualifiedName> waiting = new LinkedHashSet<>();

  Pipeline(ProcessingEnvironment environment) {
    this.environment = environment;
    this.output = new Output(environment.getFiler(), sources);
  }

  void runRound(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    sources.add(round);
    Placement.check(round).forEach(problem -> reporter.add(problem, problem.site().type()));
    waiting.addAll(Parser.layoutsIn(round, annotations));
    Parser parser = new Parser(environment, sources);
    for (QualifiedName layout : List.copyOf(waiting)) {
      try {
        parseAndCheck(parser, layout);
        emit(parser, layout);
        waiting.remove(layout);
      } catch (UnresolvedException unresolved) {
        // The compiler itself reports what is missing in a source file.
        if (round.processingOver() && !sources.contains(unresolved.user())) {
          reporter.add(unresolved.toProblem(), layout);
        }
      }
    }
    if (round.processingOver()) {
      reporter.printAll(environment);
    }
  }

  private void parseAndCheck(Parser parser, QualifiedName root) {
    for (TypeElement type : parser.dependenciesFirst(root, verdicts.layouts().keySet())) {
      ParsedLayout parsed = parser.parse(type, verdicts.layouts());
      QualifiedName name = parsed.layout().name();
      verdicts
          .judge(parsed)
          .forEach(problem -> reporter.add(problem, sources.contains(name) ? name : root));
    }
  }

  private void emit(Parser parser, QualifiedName name) {
    Layout layout = Objects.requireNonNull(verdicts.layouts().get(name));
    GeneratedFiles files =
        verdicts.isSound(name) ? Emitter.bindingsOf(layout) : Emitter.stubsOf(layout);
    output
        .write(name, parser.elementOf(name), files)
        .ifPresent(problem -> reporter.add(problem, name));
  }
}
