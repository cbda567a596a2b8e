package dev.slotwise.convert.testing;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** Turns the source of a layout into its schema, as a user's build does. */
public final class Compiled {
  private Compiled() {}

  /** Compiles one interface, to which it adds the import of the annotations. */
  public static Layout layout(Path folder, String name, String declaration) throws IOException {
    return source(folder, QualifiedName.of("", name), "import dev.slotwise.*;\n" + declaration);
  }

  /** Compiles a whole source file, in a new folder inside the given one. */
  public static Layout source(Path folder, QualifiedName name, String text) throws IOException {
    Path build = Files.createTempDirectory(folder, "build");
    Path source = Files.writeString(build.resolve(name.simpleName() + ".java"), text);
    StringWriter log = new StringWriter();
    PrintWriter out = new PrintWriter(log);
    int status =
        ToolProvider.findFirst("javac")
            .orElseThrow()
            .run(
                out,
                out,
                "-encoding",
                "UTF-8",
                "-proc:only",
                "-processor",
                "dev.slotwise.processor.SlotwiseProcessor",
                "-d",
                build.toString(),
                source.toString());
    assertWithMessage("%s", log).that(status).isEqualTo(0);
    return SchemaReader.read(
        build
            .resolve(name.packageName().replace('.', '/'))
            .resolve(name.flatName() + ".slotwise.json"));
  }
}
