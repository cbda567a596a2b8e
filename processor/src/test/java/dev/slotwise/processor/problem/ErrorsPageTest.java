package dev.slotwise.processor.problem;

import static com.google.common.truth.Truth.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import dev.slotwise.processor.SlotwiseProcessor;
import dev.slotwise.processor.testing.Build;
import dev.slotwise.processor.testing.SourceGenerator;
import dev.slotwise.schema.rules.ErrorCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ErrorsPageTest {
  private static final Pattern EXAMPLE =
      Pattern.compile("```java\n(.*?)```\n\n```text\n(.*?)\n```", Pattern.DOTALL);

  @ParameterizedTest
  @EnumSource(ErrorCode.class)
  void exampleGivesJustTheMessageShown(ErrorCode code) throws IOException {
    String page = Files.readString(Path.of("../docs/errors.md"));
    String section = page.split("\n## " + code.tag() + "\n", -1)[1].split("\n## ", -1)[0];
    List<MatchResult> examples = EXAMPLE.matcher(section).results().toList();
    assertThat(examples).isNotEmpty();
    examples.forEach(example -> assertMessage(code, example.group(1), example.group(2)));
  }

  private static void assertMessage(ErrorCode code, String source, String message) {
    Compiler compiler =
        switch (code) {
          case OUTPUT ->
              Compiler.javac()
                  .withProcessors(
                      new SourceGenerator("class TollReader {}"), new SlotwiseProcessor());
          case JAVA_VERSION -> Build.javac().withOptions("--release", "11");
          default -> Build.javac();
        };

    Compilation compilation = compiler.compile(Build.source(source));

    assertThat(compilation.errors().stream().map(error -> error.getMessage(Locale.ROOT)).toList())
        .containsExactly(message);
    assertThat(message).startsWith("[slotwise:" + code.tag() + "]");
  }
}
