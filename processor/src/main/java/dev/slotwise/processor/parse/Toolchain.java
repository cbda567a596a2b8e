package dev.slotwise.processor.parse;

import dev.slotwise.schema.QualifiedName;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** The compiler's services for one round. */
record Toolchain(ProcessingEnvironment environment, Optional<SourceTrees> trees) {
  static Toolchain forRound(ProcessingEnvironment environment) {
    try {
      return new Toolchain(environment, SourceTrees.of(environment));
    } catch (NoClassDefFoundError noJavacInThisRuntime) {
      return new Toolchain(environment, Optional.empty());
    }
  }

  Optional<TypeElement> find(QualifiedName name) {
    return Optional.ofNullable(environment.getElementUtils().getTypeElement(name.toString()));
  }

  boolean isDeprecated(Element element) {
    return environment.getElementUtils().isDeprecated(element);
  }

  /** Returns an element's Javadoc, the same under every compiler. */
  String docOf(Element element) {
    Optional<String> comment =
        trees.isPresent()
            ? trees.get().docComment(element)
            : Optional.ofNullable(environment.getElementUtils().getDocComment(element));
    DocValues values = new DocValues(environment.getElementUtils(), element);
    return comment.map(DocComments::normalize).map(values::fillIn).orElse("");
  }
}
