package dev.slotwise.convert.compare;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.schema.Layout;
import java.util.List;
import java.util.stream.Collectors;

/** Checks what the comparison of two versions of a layout finds. */
final class Verdicts {
  private Verdicts() {}

  /** Asserts that some difference has the text, or that there is none if the text is empty. */
  static void assertVerdict(Layout before, Layout after, boolean breaking, String text) {
    List<Difference> differences = Comparison.of(before, after);
    String lines =
        differences.stream()
            .map(found -> found.subject() + ": " + found.description())
            .collect(Collectors.joining("\n"));
    if (text.isEmpty()) {
      assertThat(differences).isEmpty();
    } else {
      assertThat(lines).contains(text);
    }
    assertWithMessage("breaking:\n%s", lines)
        .that(differences.stream().anyMatch(Difference::breaking))
        .isEqualTo(breaking);
  }
}
