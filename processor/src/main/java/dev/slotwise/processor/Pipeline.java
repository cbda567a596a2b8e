package dev.slotwise.processor;

import dev.slotwise.processor.emit.Emitter;
import dev.slotwise.processor.emit.GeneratedFiles;
import dev.slotwise.processor.names.JavaLayout;
import dev.slotwise.processor.parse.ParsedLayout;
import dev.slotwise.processor.parse.Parser;
import dev.slotwise.processor.parse.Placement;
import dev.slotwise.processor.parse.Reporter;
import dev.slotwise.processor.parse.Sources;
import dev.slotwise.processor.parse.UnresolvedException;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Site;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** For each layout: parse, check, emit. It lives as long as the compilation. */
final class Pipeline {
  private final ProcessingEnvironment environment;
  private final Sources sources = new Sources();
  private final Verdicts verdicts = new Verdicts();
  private final Reporter reporter = new Reporter(sources);
  private final Output output;

  /** Layouts that name something which a later round may generate. */
  private final Set<QualifiedName> waiting = new LinkedHashSet<>();

  /**
   * Layouts whose missing names never appeared. They got stubs: empty bindings that only compile.
   */
  private final List<QualifiedName> abandoned = new ArrayList<>();

  Pipeline(ProcessingEnvironment environment) {
    this.environment = environment;
    this.output = new Output(environment.getFiler(), sources);
  }

  void runRound(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Parser parser = new Parser(environment, sources);
    if (round.processingOver()) {
      explainUnresolved(parser);
      reporter.printAll(environment);
      return;
    }
    sources.add(round);
    if (!annotations.isEmpty()) {
      Placement.check(round).forEach(problem -> reporter.add(problem, problem.site().type()));
    }
    waiting.addAll(Parser.layoutsIn(round, annotations));
    if (environment.getSourceVersion().compareTo(SourceVersion.RELEASE_17) < 0) {
      refuseOldJava(parser);
    }
    boolean progressed = waiting.removeIf(layout -> bind(parser, layout));
    if (!progressed && !waiting.isEmpty()) {
      waitOrAbandon(parser, round);
    }
  }

  /** One error for the whole build, where the compiler would find many in generated code. */
  private void refuseOldJava(Parser parser) {
    if (waiting.isEmpty()) {
      return;
    }
    QualifiedName first = waiting.iterator().next();
    String release = environment.getSourceVersion().name().replace("RELEASE_", "");
    reporter.add(
        new Problem(
            ErrorCode.JAVA_VERSION,
            Site.onType(first, Annotation.LAYOUT, 0),
            "The bindings need Java 17, but this build compiles for Java " + release + ".",
            "Compile with --release 17 or later: in Maven, set maven.compiler.release."),
        first);
    stubAllWaiting(parser);
  }

  private void stubAllWaiting(Parser parser) {
    waiting.forEach(name -> write(parser, name, Emitter.emptyStubsOf(parser.outlineOf(name))));
    waiting.clear();
  }

  /** Returns false if the layout has to wait. */
  private boolean bind(Parser parser, QualifiedName root) {
    try {
      verdicts
          .judge(parseWithAllItLeadsTo(parser, root))
          .forEach(
              (name, problems) ->
                  problems.forEach(
                      problem -> reporter.add(problem, sources.contains(name) ? name : root)));
    } catch (UnresolvedException notYet) {
      return false;
    }
    JavaLayout layout = verdicts.javaLayout(root);
    write(
        parser,
        root,
        switch (verdicts.of(root)) {
          case SOUND -> Emitter.bindingsOf(layout);
          case FAULTY -> Emitter.stubsOf(layout);
          case UNDECLARABLE -> Emitter.emptyStubsOf(layout);
        });
    return true;
  }

  /** Parses the layouts that have no verdict yet. If one has to wait, all do. */
  private List<ParsedLayout> parseWithAllItLeadsTo(Parser parser, QualifiedName root) {
    verdicts.forgetUnjudged();
    List<ParsedLayout> parsed = new ArrayList<>();
    for (TypeElement type : parser.dependenciesFirst(root, verdicts.judged())) {
      parsed.add(parser.parse(type, verdicts.layouts()));
      verdicts.remember(parsed.get(parsed.size() - 1));
    }
    return parsed;
  }

  /**
   * Asks for one more round, or writes stubs if this round brought nothing new. Stubs cannot wait
   * for the last round: by then, each use of the bindings would get "cannot find symbol".
   */
  private void waitOrAbandon(Parser parser, RoundEnvironment round) {
    if (round.getRootElements().isEmpty()) {
      abandoned.addAll(waiting);
      stubAllWaiting(parser);
    } else {
      QualifiedName first = waiting.iterator().next();
      output
          .requestRound(first, parser.elementOf(first))
          .ifPresent(problem -> reporter.add(problem, first));
    }
  }

  /**
   * Says why a layout got stubs, unless a source file lacks the name: the compiler reports that
   * itself.
   */
  private void explainUnresolved(Parser parser) {
    boolean explained = false;
    for (QualifiedName layout : abandoned) {
      try {
        parseWithAllItLeadsTo(parser, layout);
      } catch (UnresolvedException unresolved) {
        explained = true;
        if (!sources.contains(unresolved.user())) {
          reporter.add(unresolved.toProblem(), layout);
        }
      }
    }
    if (!explained && !abandoned.isEmpty()) {
      reporter.add(UnresolvedException.circular(abandoned.get(0)), abandoned.get(0));
    }
  }

  private void write(Parser parser, QualifiedName layout, GeneratedFiles files) {
    output
        .write(layout, parser.elementOf(layout), files)
        .ifPresent(problem -> reporter.add(problem, layout));
  }
}
