package dev.slotwise.convert.doc;

import dev.slotwise.convert.doc.Javadoc.Block;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One pass over a doc comment. Whatever is not known markup, such as {@code List<T>}, is text. */
final class JavadocScanner {
  private static final String BREAKING_TAGS =
      "p|br|hr|li|ul|ol|dl|dt|div|blockquote|h[1-6]|table|caption|tr";
  private static final String OTHER_TAGS =
      "pre|a|sup|sub|td|th|dd|thead|tbody|b|i|u|em|strong|code|tt|var|kbd|samp|cite|dfn|span|small";
  private static final Pattern MARKUP =
      Pattern.compile(
          String.join(
              "|",
              "\\{@(?<inline>\\w++)\\s?",
              "(?<brace>})",
              "^@(?<block>\\w++)(?:(?<=@param)\\s++(?<parameter>\\S++))?\\s*+",
              "<(?<end>/?)(?<tag>%s|%s)(?:\\s++[\\w-]++\\s*+=[^<>]*+)?\\s*+/?>"
                  .formatted(BREAKING_TAGS, OTHER_TAGS),
              "&(?<entity>#?\\w++);",
              "(?<blank>\\n[ \\t]*+(?=\\n))",
              "<!--.*?-->"),
          Pattern.CASE_INSENSITIVE | Pattern.MULTILINE | Pattern.DOTALL);
  private static final Pattern REFERENCE =
      Pattern.compile("\\s*+([^\\s(}]*+)(?:\\([^)}]*+\\))?\\s*+");
  private static final Pattern ADDRESS =
      Pattern.compile("(?i)href\\s*=\\s*[\"']?(\\w+:[^\"'\\s]+)");

  private final String doc;
  private final List<Block> description = new ArrayList<>();
  private final List<Block> result = new ArrayList<>();
  private final List<Block> otherTags = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();

  /** What stands for the brace that closes an inline tag, by that brace's position. */
  private final Map<Integer, String> closers = new HashMap<>();

  private List<Block> section = description;
  private boolean preformatted;
  private String address = "";
  private int position;

  JavadocScanner(String doc) {
    this.doc = doc;
  }

  List<Block> scan() {
    Matcher markup = MARKUP.matcher(doc);
    while (markup.find(position)) {
      text.append(doc, position, markup.start());
      position = markup.end();
      if (markup.group("inline") != null) {
        inlineTag(markup.group("inline"), markup.group());
      } else if (markup.group("brace") != null) {
        text.append(closers.getOrDefault(markup.start(), "}"));
      } else if (markup.group("tag") != null) {
        htmlTag(markup);
      } else if (markup.group("entity") != null) {
        text.append(HtmlEntities.decode(markup.group("entity")).orElse(markup.group()));
      } else if (preformatted) {
        text.append(markup.group());
      } else if (markup.group("block") != null) {
        blockTag(markup);
      } else if (markup.group("blank") != null) {
        endBlock();
      }
    }
    text.append(doc, position, doc.length());
    endBlock();
    return Stream.of(description, result, otherTags).flatMap(List::stream).toList();
  }

  private void inlineTag(String name, String opening) {
    int end = closingBrace();
    if (end < 0) {
      text.append(opening);
      return;
    }
    String content = doc.substring(position, end);
    closers.put(end, name.equals("return") ? "." : "");
    switch (name) {
      case "code", "literal" -> {
        text.append(content);
        position = end;
      }
      case "snippet" -> {
        endBlock();
        preformatted = true;
        text.append(content.replaceFirst("(?s)^.*?:[ \\t]*\\n", ""));
        endBlock();
        preformatted = false;
        position = end;
      }
      // The processor puts in the value of a constant that it finds, so only a name is left here.
      case "value" -> {
        text.append(nameOf(content.strip().replaceFirst("^(\"[^\"]*\"|%\\S*)\\s*", "")));
        position = end;
      }
      case "link", "linkplain" -> link(end);
      case "return" -> text.append("Returns ");
      default -> {}
    }
  }

  private int closingBrace() {
    int depth = 1;
    for (int i = position; i < doc.length(); i++) {
      depth += doc.charAt(i) == '{' ? 1 : doc.charAt(i) == '}' ? -1 : 0;
      if (depth == 0) {
        return i;
      }
    }
    return -1;
  }

  /** Moves on to a link's label, or writes its target if it has none. */
  private void link(int end) {
    Matcher reference = REFERENCE.matcher(doc).region(position, end);
    if (reference.lookingAt()) {
      position = reference.end();
      text.append(position == end ? nameOf(reference.group(1)) : "");
    }
  }

  private static String nameOf(String reference) {
    return reference.replaceFirst("^#", "").replace('#', '.');
  }

  private void blockTag(Matcher markup) {
    endBlock();
    String name = markup.group("block");
    String parameter = markup.group("parameter");
    section = name.equals("return") ? result : otherTags;
    if (name.equals("return")) {
      text.append("Returns ");
    } else {
      String label = Character.toUpperCase(name.charAt(0)) + name.substring(1);
      text.append(parameter == null ? label : parameter).append(": ");
    }
  }

  private void htmlTag(Matcher markup) {
    String name = markup.group("tag").toLowerCase(Locale.ROOT);
    boolean opens = markup.group("end").isEmpty();
    switch (name) {
      case "pre" -> {
        endBlock();
        preformatted = opens;
      }
      case "a" -> {
        text.append(address);
        Matcher href = ADDRESS.matcher(markup.group());
        address = href.find() ? " (" + href.group(1) + ")" : "";
      }
      // Without a mark, 2 to the power of 8 would read as 28.
      case "sup" -> text.append(opens ? "^" : "");
      case "sub" -> text.append(opens ? "_" : "");
      case "td", "th", "dd" -> text.append(' ');
      default -> {
        if (name.matches(BREAKING_TAGS)) {
          endBlock();
        }
      }
    }
  }

  private void endBlock() {
    Block block = new Block(text.toString().strip(), preformatted);
    if (!block.text().isEmpty()) {
      section.add(preformatted ? block : new Block(block.oneLine(), false));
    }
    text.setLength(0);
  }
}
