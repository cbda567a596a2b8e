package dev.slotwise.convert.imports.kaitai;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a spec and all that it imports. */
final class SpecLoader {
  private static final int MOST_TYPES = 1_000;

  private final List<Path> roots;
  private final Set<Path> seen = new HashSet<>();
  private final Deque<Path> waiting = new ArrayDeque<>();
  private final Map<String, KsyType> specs = new LinkedHashMap<>();

  private SpecLoader(Path main, List<Path> importPaths) {
    roots = new ArrayList<>(importPaths);
    Stream.iterate(main.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
        .forEach(roots::add);
  }

  /** Returns the top-level type of each file, the main one first. */
  static List<KsyType> load(Path main, List<Path> importPaths) throws IOException {
    SpecLoader loader = new SpecLoader(main, importPaths);
    loader.add(main);
    int types = 0;
    while (!loader.waiting.isEmpty()) {
      KsyType spec = loader.read(loader.waiting.remove());
      types += spec.withAllInner().size();
      if (types > MOST_TYPES) {
        throw new Obstacle(spec.line, "With its imports, the spec has more than 1,000 types.");
      }
    }
    return List.copyOf(loader.specs.values());
  }

  private void add(Path file) throws IOException {
    if (seen.add(file.toRealPath())) {
      waiting.add(file);
    }
  }

  private KsyType read(Path file) throws IOException {
    Yaml root = YamlReader.read(file);
    Yaml meta = root.need("meta");
    Yaml id = meta.need("id");
    KsyType spec = new KsyType(Field.idOf(id), id.line(), root, Optional.empty(), specs);
    if (specs.putIfAbsent(spec.id, spec) != null) {
      throw id.wrong("is the id of two specs");
    }
    for (Yaml name : meta.get("imports").map(Yaml::list).orElse(List.of())) {
      add(find(name, file));
    }
    return spec;
  }

  private Path find(Yaml name, Path importer) {
    String file = name.text() + ".ksy";
    if (!file.matches("[\\w./ -]+")) {
      throw name.wrong("is no name of a spec to import");
    }
    Stream<Path> places =
        file.startsWith("/")
            ? roots.stream().map(root -> root.resolve(file.replaceFirst("^/+", "")))
            : Stream.of(importer.resolveSibling(file).normalize());
    return places
        .filter(Files::isRegularFile)
        .findFirst()
        .orElseThrow(() -> name.wrong("is imported, but " + file + " was not found"));
  }
}
