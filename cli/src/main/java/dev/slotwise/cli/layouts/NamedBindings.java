package dev.slotwise.cli.layouts;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.TreeScanner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds Cart.java for a source that names only CartReader, which javac cannot know to look for. */
final class NamedBindings {
  private static final Pattern BINDING = Pattern.compile("(.+)(Reader|Writer|Offsets)");

  private NamedBindings() {}

  /** Returns the sources of the layouts whose bindings a file names outside method bodies. */
  static List<Path> sourcesFor(CompilationUnitTree unit, Path sourceRoot) {
    List<String> packages = new ArrayList<>(List.of(""));
    packages.add(Objects.toString(unit.getPackageName(), ""));
    List<String> names = new ArrayList<>();
    new TreeScanner<Boolean, List<String>>() {
      @Override
      public Boolean visitBlock(BlockTree body, List<String> found) {
        return false;
      }

      @Override
      public Boolean visitIdentifier(IdentifierTree name, List<String> found) {
        return found.add(name.getName().toString());
      }

      @Override
      public Boolean visitMemberSelect(MemberSelectTree name, List<String> found) {
        // An import of a whole package gives one more place to look in.
        if (name.getIdentifier().contentEquals("*")) {
          packages.add(name.getExpression().toString());
        }
        super.visitMemberSelect(name, found);
        return found.add(name.toString());
      }
    }.scan(unit, names);
    return names.stream()
        .distinct()
        .filter(name -> name.chars().allMatch(c -> c == '.' || Character.isJavaIdentifierPart(c)))
        .map(BINDING::matcher)
        .filter(Matcher::matches)
        // The bindings of a nested layout are named Outer_InnerReader.
        .flatMap(name -> Stream.of(name.group(1), name.group(1).replaceFirst("_[^.]*$", "")))
        .flatMap(
            layout ->
                packages.stream()
                    .map(folder -> sourceRoot.resolve(folder.replace('.', '/')))
                    .map(folder -> folder.resolve(layout.replace('.', '/') + ".java")))
        .filter(Files::isRegularFile)
        .toList();
  }
}
