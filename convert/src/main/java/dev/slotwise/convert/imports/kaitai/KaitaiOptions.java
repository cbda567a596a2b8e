package dev.slotwise.convert.imports.kaitai;

import java.nio.file.Path;
import java.util.List;

/**
 * How to import a Kaitai spec.
 *
 * @param packageName the package of the layouts, which may be empty
 * @param importPaths where absolute imports are looked for, before the spec's folder and those
 *     above it
 * @param partial whether to leave out what cannot be converted, rather than refuse the spec
 */
public record KaitaiOptions(String packageName, List<Path> importPaths, boolean partial) {
  public KaitaiOptions {
    importPaths = List.copyOf(importPaths);
  }
}
