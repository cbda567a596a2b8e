package dev.slotwise.generated;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.caesar2.save.SaveGameReader;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Asks jdeps what the generated classes need. */
class RunTimeDependenciesTest {
  private static final String BINDINGS = ".*(Reader|Writer|Offsets)(\\$.*)?";

  /** One line of {@code jdeps -verbose:class}: a class, a class that it uses, and where that is. */
  private static final Pattern USE = Pattern.compile("(?m)^\\s+(\\S+)\\s+->\\s+(\\S+)\\s+(.+)$");

  private record Use(String user, String used, String source) {}

  @ParameterizedTest
  @ValueSource(classes = {SaveGameReader.class, TollReader.class})
  void bindingsNeedJavaBaseAloneAndNoReflection(Class<?> binding) {
    List<Use> uses = usesOfBindingsIn(JdkTool.locationOf(binding));
    String ownJar =
        uses.stream()
            .filter(use -> use.used().equals(binding.getName()))
            .findAny()
            .orElseThrow()
            .source();

    assertThat(uses.stream().map(Use::source).distinct().toList())
        .containsExactly("java.base", ownJar);
    assertThat(uses.stream().filter(use -> use.used().startsWith("java.lang.reflect.")).toList())
        .isEmpty();
  }

  private static List<Use> usesOfBindingsIn(String location) {
    String report =
        JdkTool.outputOf(
            "jdeps", List.of("-verbose:class", "-filter:none", "-include", BINDINGS, location));
    return USE.matcher(report)
        .results()
        .map(line -> new Use(line.group(1), line.group(2), line.group(3).strip()))
        .toList();
  }
}
