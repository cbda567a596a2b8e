package dev.slotwise.cli.terminal;

import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns Javadoc into plain text. The result still needs escaping for wherever it is put. */
public final class Javadoc {
  private static final Pattern EXAMPLES = Pattern.compile("(?is)<pre>.*?</pre>");
  private static final Pattern BLOCK_TAGS = Pattern.compile("(?ms)^@\\w+.*");
  private static final Pattern MARKUP =
      Pattern.compile(
          "\\{@(\\w++)\\s*+((?:[^{}]++|\\{[^{}]*+})*+)}|</?(p|br|li|pre|ul|ol|b|i|em|strong|code|tt|a)(?:\\s[^<>]*+)?/?>|&(lt|gt|amp|quot|#64);",
          Pattern.CASE_INSENSITIVE);
  private static final Map<String, String> ENTITIES =
      Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "#64", "@");

  private Javadoc() {}

  /**
   * Returns the description without its code examples, each paragraph on one line, with a blank
   * line between them.
   */
  public static String plain(String doc) {
    return Stream.of(
            withoutMarkup(
                    BLOCK_TAGS.matcher(EXAMPLES.matcher(doc).replaceAll("\n\n")).replaceFirst(""))
                .split("\n\\s*\n", -1))
        .map(paragraph -> paragraph.strip().replaceAll("\\s+", " "))
        .filter(paragraph -> !paragraph.isEmpty())
        .collect(Collectors.joining("\n\n"));
  }

  /** Returns the first paragraph. */
  public static String summary(String doc) {
    return plain(doc).lines().findFirst().orElse("");
  }

  private static String withoutMarkup(String text) {
    return MARKUP
        .matcher(text)
        .replaceAll(
            markup -> {
              if (markup.group(1) != null) {
                return Matcher.quoteReplacement(inlineTag(markup.group(1), markup.group(2)));
              }
              if (markup.group(3) != null) {
                return markup.group(3).matches("(?i)p|br|li|pre") ? "\n\n" : "";
              }
              return ENTITIES.get(markup.group(4).toLowerCase(Locale.ROOT));
            });
  }

  private static String inlineTag(String name, String content) {
    if (name.equals("return")) {
      return "Returns " + withoutMarkup(content) + ".";
    }
    if (!name.startsWith("link")) {
      return content;
    }
    String[] targetAndLabel = content.replaceFirst("\\([^)]*\\)", "").strip().split("\\s+", 2);
    return targetAndLabel.length > 1
        ? targetAndLabel[1]
        : targetAndLabel[0].replaceFirst("^#", "").replace('#', '.');
  }
}
