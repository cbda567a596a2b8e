package dev.slotwise.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.processor.names.Binding;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * The methods of {@code XOffsets} that tell where a view and its parts lie. Expressions ask through
 * them, since the layout that they ask about may be in another package.
 */
record PartOffsets(ClassScope scope) {
  /** What can be asked about a part, with the end of its method's name. */
  enum Question {
    START("Start", "where {@code $L} starts in the storage of a view"),
    END("End", "where {@code $L} ends in the storage of a view"),
    STARTS("Starts", "where each element of {@code $L} starts in the storage, or -1 past the last"),
    ENDS("Ends", "where each element of {@code $L} ends in the storage, or -1 past the last");

    private final String suffix;
    private final String doc;

    Question(String suffix, String doc) {
      this.suffix = suffix;
      this.doc = doc;
    }

    private boolean isAboutElements() {
      return this == STARTS || this == ENDS;
    }
  }

  static CodeBlock call(SlotRefs refs, Question question, CodeBlock view) {
    return CodeBlock.of("$T.$L$L($L)", refs.offsets(), refs.slot().name(), question.suffix, view);
  }

  /** A method without its body, which a stand-in must not work out. */
  record Answer(MethodSpec.Builder declaration, Supplier<CodeBlock> body) {}

  List<MethodSpec> all() {
    return answers().stream()
        .map(answer -> answer.declaration.addCode(answer.body.get()).build())
        .toList();
  }

  List<Answer> answers() {
    List<Answer> answers = new ArrayList<>();
    Layout layout = scope.layout();
    if (layout.bigEndianWhen().isPresent()) {
      answers.add(
          new Answer(
              method("isBigEndian", TypeName.BOOLEAN, CodeBlock.of("whether a view is big-endian")),
              () -> fromView(TermCode.isBigEndian(scope))));
    }
    if (scope.hasParts()) {
      answers.add(field("startOf", "offset", "where a view starts in its storage"));
    }
    if (scope.hasParts() && !layout.parents().isEmpty()) {
      for (String name : FileViews.PLACE) {
        answers.add(field(name + "Of", name, "a number, only for bindings that pass a view on"));
      }
    }
    for (Slot given : layout.givens()) {
      if (GivenValue.isKeptAsOffset(given)) {
        answers.add(
            new Answer(
                about(given, Question.START),
                () -> fromView(CodeBlock.of("$L", GivenValue.fieldNameOf(given)))));
      }
    }
    for (Slot part : layout.parts()) {
      Stream.of(Question.values())
          .filter(question -> part.isList() || !question.isAboutElements())
          .forEach(
              question ->
                  answers.add(
                      new Answer(
                          about(part, question),
                          () -> bodyOf(new SlotRefs(scope, part), question))));
    }
    return answers;
  }

  private CodeBlock bodyOf(SlotRefs refs, Question question) {
    CodeBlock answer =
        fromView(
            switch (question) {
              case START -> new PartPlace(refs).start();
              case END -> new PartPlace(refs).end();
              case STARTS -> CodeBlock.of("$L::find", new ListPlaces(refs).find());
              case ENDS -> CodeBlock.of("$L::findEnd", new ListPlaces(refs).find());
            });
    // An absent list has no place, but it does have elements: none.
    return refs.presence().isEmpty() || question.isAboutElements()
        ? answer
        : scope.code("Reader.$1L$2L", refs.checkPresence(CodeBlock.of("view.")), answer);
  }

  private static CodeBlock fromView(CodeBlock member) {
    return CodeBlock.of("return view.$L;\n", member);
  }

  private Answer field(String name, String field, String doc) {
    return new Answer(
        method(name, TypeName.INT, CodeBlock.of(doc)), () -> fromView(CodeBlock.of(field)));
  }

  private MethodSpec.Builder about(Slot member, Question question) {
    return method(
        member.name() + question.suffix,
        question.isAboutElements() ? ClassName.get(IntUnaryOperator.class) : TypeName.INT,
        CodeBlock.of(question.doc, member.name()));
  }

  private MethodSpec.Builder method(String name, TypeName returned, CodeBlock doc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("{@return $L}\n@param view a reader or a writer\n", doc)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(returned)
        .addParameter(scope.own(Binding.READER), "view");
  }
}
