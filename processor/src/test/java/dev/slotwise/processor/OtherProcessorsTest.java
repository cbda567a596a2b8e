package dev.slotwise.processor;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.slotwise.processor.testing.Build;
import dev.slotwise.processor.testing.SourceGenerator;
import org.junit.jupiter.api.Test;

class OtherProcessorsTest {
  @Test
  void layoutWaitsForGeneratedSuperInterfacesAndTypes() {
    SourceGenerator generator =
        new SourceGenerator(
            "class Unrelated {}",
            "interface Base { @Slot(offset = 0, size = 1) Kind kind(); }",
            "enum Kind { @Code(1) A }");
    Compilation compilation =
        Compiler.javac()
            .withProcessors(generator, new SlotwiseProcessor())
            .compile(Build.source("@Layout(size = 1) interface Row extends Base {}"));

    assertThat(compilation.diagnostics()).isEmpty();
    assertThat(Build.generated(compilation, "p/RowReader.java")).contains("public Kind kind()");
  }

  @Test
  void layoutMayItselfBeGenerated() {
    SourceGenerator generator =
        new SourceGenerator(
            "@Layout(size = 1) interface Row { @Slot(offset = 0, size = 1) byte a(); }");
    Compilation compilation =
        Compiler.javac()
            .withProcessors(generator, new SlotwiseProcessor())
            .compile(
                Build.source("class User { RowWriter row = RowWriter.create().setA((byte) 1); }"));

    assertThat(compilation.diagnostics()).isEmpty();
  }

  @Test
  void fileThatCannotBeCreatedIsAnErrorAndNoStackTrace() {
    Compiler compiler =
        Compiler.javac()
            .withProcessors(new SourceGenerator("class RowReader {}"), new SlotwiseProcessor());

    String message =
        Build.assertErrors(
            compiler, "@Layout(size = 1, partial = true) interface Row {} // <- output");

    assertThat(message).contains("The bindings of Row could not be written");
  }
}
