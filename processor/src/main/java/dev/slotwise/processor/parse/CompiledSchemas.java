package dev.slotwise.processor.parse;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileManager.Location;
import javax.tools.StandardLocation;

/** Finds the schema that was generated beside a compiled layout. */
final class CompiledSchemas {
  private CompiledSchemas() {}

  /** Returns empty if there is none to read. Only Javadoc and the names of indexes depend on it. */
  static Optional<Layout> find(Toolchain toolchain, TypeElement layout) {
    QualifiedName name = TypeNames.of(layout);
    ModuleElement module = toolchain.environment().getElementUtils().getModuleOf(layout);
    String modulePrefix =
        module == null || module.isUnnamed() ? "" : module.getQualifiedName() + "/";
    Filer filer = toolchain.environment().getFiler();
    String file = name.schemaFileName();
    return read(filer, StandardLocation.CLASS_PATH, name.packageName(), file)
        .or(
            () ->
                read(filer, StandardLocation.MODULE_PATH, modulePrefix + name.packageName(), file))
        .or(() -> read(filer, StandardLocation.CLASS_OUTPUT, name.packageName(), file));
  }

  private static Optional<Layout> read(
      Filer filer, Location location, String packageName, String file) {
    try (InputStream in = filer.getResource(location, packageName, file).openInputStream()) {
      return Optional.of(
          SchemaReader.fromJson(new String(in.readAllBytes(), StandardCharsets.UTF_8)));
    } catch (IOException | RuntimeException notThere) {
      // Compilers differ in what they throw for a location that is not in use.
      return Optional.empty();
    }
  }
}
