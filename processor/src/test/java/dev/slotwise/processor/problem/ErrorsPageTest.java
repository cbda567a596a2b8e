package dev.slotwise.processor.problem;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.processor.testing.Build;
import dev.slotwise.processor.testing.SourceGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ErrorsPageTest {
  @ParameterizedTest
  @EnumSource(ErrorCode.class)
  void exampleGivesJustTheMessageShown(ErrorCode code) throws IOException {
    Matcher section =
        Pattern.compile(
                "\n## " + code.tag() + "\n.*?```java\n(.*?)```\n\n```text\n(.*?)\n```",
                Pattern.DOTALL)
            .matcher(Files.readString(Path.of("../docs/errors.md")));
    assertThat(section.find()).isTrue();
    Compiler compiler =
        switch (code) {
          case OUTPUT ->
              Compiler.javac()
                  .withProcessors(
                      new SourceGenerator("class TollReader {}"), new SlotwiseProcessor());
          case JAVA_VERSION -> Build.javac().withOptions("--release", "11");
          default -> Build.javac();
        };

    Compilation compilation = compiler.compile(Build.source(section.group(1)));

    assertThat(compilation.errors().stream().map(error -> error.getMessage(Locale.ROOT)).toList())
        .containsExactly(section.group(2));
    assertThat(section.group(2)).startsWith("[slotwise:" + code.tag() + "]");
  }
}
