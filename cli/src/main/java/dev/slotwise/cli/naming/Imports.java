package dev.slotwise.cli.naming;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.slotwise.schema.QualifiedName;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Makes types known in a source file.
 *
 * @param inherited the nested types that its interfaces may inherit from elsewhere
 */
record Imports(JavaText java, Set<QualifiedName> inherited) {
  /**
   * Returns how to spell a type, after importing it if need be. A name that is taken is spelt in
   * full.
   */
  String spell(QualifiedName type) throws IOException {
    String name = type.simpleName();
    String ownPackage = Objects.toString(java.unit().getPackageName(), "");
    if (type.packageName().isEmpty()) {
      return type.localName();
    }
    List<String> imported = java.unit().getImports().stream().map(Imports::nameIn).toList();
    if (declaredNames().contains(name)
        || inherited.stream()
            .anyMatch(other -> other.simpleName().equals(name) && !other.equals(type))) {
      return type.toString();
    }
    if (imported.contains(type.toString())) {
      return name;
    }
    if (imported.stream().anyMatch(other -> other.endsWith("." + name))) {
      return type.toString();
    }
    String container = type.outer().map(QualifiedName::toString).orElse(type.packageName());
    if (container.equals(ownPackage)) {
      return name;
    }
    if (Files.exists(java.file().resolveSibling(name + ".java"))) {
      return type.toString();
    }
    if (container.equals("java.lang") || imported.contains(container + ".*")) {
      boolean ambiguous =
          imported.stream()
              .filter(other -> other.endsWith(".*") && !other.equals(container + ".*"))
              .anyMatch(
                  other ->
                      ClassLoader.getSystemResource(
                              other.replace('.', '/').replace("*", name) + ".class")
                          != null);
      return ambiguous ? type.toString() : name;
    }
    if (usedNames().contains(name)) {
      return type.toString();
    }
    add(type.toString());
    return name;
  }

  /** Returns a name for a new type that hides nothing which the file uses. */
  String unused(String wanted) {
    Set<String> taken = usedNames();
    taken.addAll(declaredNames());
    inherited.forEach(type -> taken.add(type.simpleName()));
    return NewNames.firstFree(wanted, name -> taken.stream().anyMatch(name::equalsIgnoreCase));
  }

  private void add(String name) throws IOException {
    String line = "import " + name + ";";
    String eol = java.eol();
    List<? extends ImportTree> all = java.unit().getImports();
    List<? extends ImportTree> plain = all.stream().filter(other -> !other.isStatic()).toList();
    // Imports may be in groups by their first word, each of which is sorted by itself.
    String group = name.substring(0, name.indexOf('.') + 1);
    List<? extends ImportTree> kin =
        plain.stream().filter(other -> nameIn(other).startsWith(group)).toList();
    List<? extends ImportTree> peers = kin.isEmpty() ? plain : kin;
    Optional<? extends ImportTree> before =
        peers.stream()
            .filter(other -> nameIn(other).compareTo(name) < 0)
            .reduce((first, last) -> last);
    if (before.isPresent()) {
      insertAfter(before.get(), eol + line);
    } else if (!peers.isEmpty()) {
      int at = java.start(peers.get(0));
      java.splice(at, at, line + eol);
    } else if (!all.isEmpty()) {
      insertAfter(all.get(all.size() - 1), eol + eol + line);
    } else if (java.unit().getPackage() != null) {
      insertAfter(java.unit().getPackage(), eol + eol + line);
    } else {
      // A licence stays at the top, and the type keeps its Javadoc.
      int at = java.skip(Pattern.compile("(?:\\s*(?://.*|/\\*(?!\\*)(?s:.*?)\\*/))*\\s*"), 0);
      java.splice(at, at, line + eol + eol);
    }
  }

  private void insertAfter(Tree tree, String text) throws IOException {
    int at = java.lineEndAfter(java.end(tree)).orElse(java.end(tree));
    java.splice(at, at, text);
  }

  private static String nameIn(ImportTree line) {
    return line.getQualifiedIdentifier().toString();
  }

  private Set<String> declaredNames() {
    Set<String> names = new HashSet<>();
    new TreeScanner<Boolean, Set<String>>() {
      @Override
      public Boolean visitClass(ClassTree type, Set<String> found) {
        super.visitClass(type, found);
        return found.add(type.getSimpleName().toString());
      }
    }.scan(java.unit(), names);
    return names;
  }

  private Set<String> usedNames() {
    Set<String> names = new HashSet<>();
    new TreeScanner<Boolean, Set<String>>() {
      @Override
      public Boolean visitIdentifier(IdentifierTree name, Set<String> found) {
        return found.add(name.getName().toString());
      }
    }.scan(java.unit(), names);
    return names;
  }
}
