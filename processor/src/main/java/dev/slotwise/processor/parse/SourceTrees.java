package dev.slotwise.processor.parse;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.slotwise.schema.rules.Annotation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;

/** What only javac's syntax trees can tell. Use it for one round: it remembers elements. */
final class SourceTrees {
  private final Trees trees;
  private final Map<TypeElement, Map<Element, TreePath>> memberPaths = new HashMap<>();

  private SourceTrees(Trees trees) {
    this.trees = trees;
  }

  /** Returns empty under ecj, and under Gradle, which wraps javac's environment. */
  static Optional<SourceTrees> of(ProcessingEnvironment environment) {
    try {
      return Optional.of(new SourceTrees(Trees.instance(environment)));
    } catch (IllegalArgumentException notJavac) {
      return Optional.empty();
    }
  }

  Optional<String> docComment(Element element) {
    return pathOf(element).map(trees::getDocComment);
  }

  /** Returns the type of an annotation's first value as written, or empty in a class file. */
  Optional<TypeKind> typeOfValue(Element element, Annotation kind, int repeat) {
    return annotation(element, kind, repeat).map(this::typeOfFirstValue).map(TypeMirror::getKind);
  }

  private TypeMirror typeOfFirstValue(TreePath annotation) {
    ExpressionTree argument = ((AnnotationTree) annotation.getLeaf()).getArguments().get(0);
    Tree value = argument instanceof AssignmentTree named ? named.getExpression() : argument;
    return trees.getTypeMirror(new TreePath(annotation, value));
  }

  /** Returns whether an annotation's type, or an element that it sets, does not exist. */
  boolean hasUnresolvedAnnotation(Element element) {
    TreePathScanner<Boolean, Element> scanner =
        new TreePathScanner<>() {
          @Override
          public Boolean visitAnnotation(AnnotationTree annotation, Element bearer) {
            return reduce(
                isUnresolved(getCurrentPath()), super.visitAnnotation(annotation, bearer));
          }

          @Override
          public Boolean reduce(Boolean one, Boolean other) {
            return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
          }
        };
    return pathOf(element)
        .map(path -> scanner.scan(new TreePath(path, modifiersOf(path.getLeaf())), element))
        .orElse(false);
  }

  private boolean isUnresolved(TreePath path) {
    AnnotationTree annotation = (AnnotationTree) path.getLeaf();
    Element type = trees.getElement(new TreePath(path, annotation.getAnnotationType()));
    if (type == null) {
      // javac has not looked at the annotations on a member that it makes for a record.
      return false;
    }
    List<String> known =
        type.getEnclosedElements().stream().map(found -> found.getSimpleName().toString()).toList();
    return type.asType().getKind() == TypeKind.ERROR
        || annotation.getArguments().stream()
            .map(
                value ->
                    value instanceof AssignmentTree set ? set.getVariable().toString() : "value")
            .anyMatch(name -> !known.contains(name));
  }

  /** Prints an error on one of several annotations, which {@code Messager} cannot tell apart. */
  boolean printError(String message, Element element, Annotation kind, int repeat) {
    Optional<TreePath> found = annotation(element, kind, repeat);
    found.ifPresent(
        path ->
            trees.printMessage(
                Diagnostic.Kind.ERROR, message, path.getLeaf(), path.getCompilationUnit()));
    return found.isPresent();
  }

  private Optional<TreePath> annotation(Element element, Annotation kind, int repeat) {
    return pathOf(element)
        .flatMap(
            path ->
                modifiersOf(path.getLeaf()).getAnnotations().stream()
                    .map(annotation -> new TreePath(path, annotation))
                    .filter(annotation -> isUseOf(annotation, kind))
                    .skip(repeat)
                    .findFirst());
  }

  private boolean isUseOf(TreePath annotation, Annotation kind) {
    Tree type = ((AnnotationTree) annotation.getLeaf()).getAnnotationType();
    return trees.getElement(new TreePath(annotation, type)) instanceof TypeElement declaration
        && declaration.getQualifiedName().contentEquals(kind.qualifiedName());
  }

  private static ModifiersTree modifiersOf(Tree declaration) {
    if (declaration instanceof MethodTree method) {
      return method.getModifiers();
    }
    return declaration instanceof VariableTree field
        ? field.getModifiers()
        : ((ClassTree) declaration).getModifiers();
  }

  /** Finds all of a type's members at once: javac would search the whole type for each. */
  private Optional<TreePath> pathOf(Element element) {
    if (element instanceof TypeElement) {
      return Optional.ofNullable(trees.getPath(element));
    }
    return Optional.ofNullable(
        memberPaths
            .computeIfAbsent(TypeNames.typeAround(element), this::pathsOfMembers)
            .get(element));
  }

  private Map<Element, TreePath> pathsOfMembers(TypeElement type) {
    Map<Element, TreePath> paths = new HashMap<>();
    TreePath typePath = trees.getPath(type);
    if (typePath != null) {
      for (Tree member : ((ClassTree) typePath.getLeaf()).getMembers()) {
        TreePath path = new TreePath(typePath, member);
        paths.put(trees.getElement(path), path);
      }
    }
    return paths;
  }
}
