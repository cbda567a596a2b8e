package dev.slotwise.convert.imports.c;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * How a header is compiled, and what is taken from it.
 *
 * @param structs tags or typedef names; none for all that the header itself declares
 * @param target a short name or one of clang's triples; none for this machine
 * @param pack the largest alignment of a member, in bytes
 * @param defines macros, as {@code NAME} or {@code NAME=value}
 * @param charset that of {@code char} arrays
 * @param clang the program's name or path
 */
public record COptions(
    String packageName,
    List<String> structs,
    Optional<String> target,
    OptionalInt pack,
    List<Path> includes,
    List<String> defines,
    String charset,
    String clang) {
  public COptions {
    structs = List.copyOf(structs);
    includes = List.copyOf(includes);
    defines = List.copyOf(defines);
  }

  /** Returns the options for all structs of a header, as this machine lays them out. */
  public static COptions usual() {
    return new COptions(
        "",
        List.of(),
        Optional.empty(),
        OptionalInt.empty(),
        List.of(),
        List.of(),
        "ISO-8859-1",
        "clang");
  }

  /** Returns the short names that a target may have. */
  public static List<String> targetNames() {
    return Target.names();
  }
}
