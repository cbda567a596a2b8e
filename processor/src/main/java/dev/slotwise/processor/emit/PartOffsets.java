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
  }

  static CodeBlock call(SlotRefs refs, Question question, CodeBlock view) {
    return CodeBlock.of("$T.$L$L($L)", refs.offsets(), refs.slot().name(), question.suffix, view);
  }

  List<MethodSpec> all() {
    List<MethodSpec> methods = new ArrayList<>();
    Layout layout = scope.layout();
    if (layout.bigEndianWhen().isPresent()) {
      methods.add(
          method("isBigEndian", TypeName.BOOLEAN, CodeBlock.of("whether a view is big-endian"))
              .addCode("return view.$L;\n", TermCode.isBigEndian(scope))
              .build());
    }
    if (scope.hasParts()) {
      methods.add(field("startOf", "offset", "where a view starts in its storage"));
    }
    if (scope.hasParts() && !layout.parents().isEmpty()) {
      for (String name : FileViews.PLACE) {
        methods.add(field(name + "Of", name, "a number, only for bindings that pass a view on"));
      }
    }
    for (Slot given : layout.givens()) {
      if (GivenValue.isKeptAsOffset(given)) {
        methods.add(
            about(given, Question.START, TypeName.INT)
                .addCode("return view.$L;\n", GivenValue.fieldNameOf(given))
                .build());
      }
    }
    layout.parts().forEach(part -> methods.addAll(ofPart(new SlotRefs(scope, part))));
    return methods;
  }

  private List<MethodSpec> ofPart(SlotRefs refs) {
    Slot part = refs.slot();
    PartPlace place = new PartPlace(refs);
    CodeBlock check =
        refs.presence().isEmpty()
            ? CodeBlock.of("")
            : scope.code("Reader.$1L", refs.checkPresence(CodeBlock.of("view.")));
    List<MethodSpec.Builder> methods = new ArrayList<>();
    String answer = "$Lreturn view.$L;\n";
    methods.add(about(part, Question.START, TypeName.INT).addCode(answer, check, place.start()));
    methods.add(about(part, Question.END, TypeName.INT).addCode(answer, check, place.end()));
    if (part.isList()) {
      TypeName operator = ClassName.get(IntUnaryOperator.class);
      CodeBlock places = new ListPlaces(refs).find();
      methods.add(
          about(part, Question.STARTS, operator).addCode("return view.$L::find;\n", places));
      methods.add(
          about(part, Question.ENDS, operator).addCode("return view.$L::findEnd;\n", places));
    }
    return methods.stream().map(MethodSpec.Builder::build).toList();
  }

  private MethodSpec field(String name, String field, String doc) {
    return method(name, TypeName.INT, CodeBlock.of(doc))
        .addCode("return view.$L;\n", field)
        .build();
  }

  private MethodSpec.Builder about(Slot member, Question question, TypeName returned) {
    return method(
        member.name() + question.suffix, returned, CodeBlock.of(question.doc, member.name()));
  }

  private MethodSpec.Builder method(String name, TypeName returned, CodeBlock doc) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("{@return $L}\n@param view a reader or a writer\n", doc)
        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
        .returns(returned)
        .addParameter(scope.own(Binding.READER), "view");
  }
}
