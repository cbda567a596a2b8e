package dev.slotwise.convert.imports.c;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.Reader;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Reads clang's JSON as a stream, and keeps only declarations and types. */
final class AstReader {
  /** The kinds whose inner nodes say nothing of a layout, and can lie very deep. */
  private static final Pattern SKIMMED =
      Pattern.compile(
          "(Typedef|Pointer|Function\\w+)Type|(Var|EnumConstant|Field|StaticAssert)Decl|\\w+(Expr|Operator|Attr|Comment)|(?!Compound|Decl)\\w+Stmt");

  private final JsonReader json;

  // Clang names a file only where it differs from that of the last place that it printed.
  private String file = "";
  private String includer = "";
  private int offset;
  private int tokenLength;

  AstReader(Reader source) {
    json = new JsonReader(source);
    json.setNestingLimit(Integer.MAX_VALUE);
  }

  Node read() throws IOException {
    Map<String, String> texts = new HashMap<>();
    Optional<BigInteger> number = Optional.empty();
    Set<String> flags = new HashSet<>();
    Extent extent = new Extent("", "", 0, 0);
    List<Node> inner = new ArrayList<>();
    json.beginObject();
    while (json.hasNext()) {
      String key = json.nextName();
      switch (key) {
        case "kind", "name", "tagUsed" -> texts.put(key, json.nextString());
        case "type" -> texts.put(key, property("qualType"));
        case "decl" -> texts.put(key, property("name"));
        case "size" -> number = Optional.of(new BigInteger(json.nextString()));
        case "completeDefinition", "isBitfield", "fixedUnderlyingType" -> {
          flags.add(key);
          json.skipValue();
        }
        case "range" -> extent = range();
        case "inner" -> {
          if (SKIMMED.matcher(texts.getOrDefault("kind", "")).matches()) {
            number = skim();
          } else {
            readAll(inner);
          }
        }
        default -> skim();
      }
    }
    json.endObject();
    UnaryOperator<String> text = key -> texts.getOrDefault(key, "");
    return new Node(
        text.apply("kind"),
        text.apply("name"),
        text.apply("type"),
        text.apply("decl"),
        text.apply("tagUsed"),
        number,
        flags.contains("completeDefinition") || flags.contains("fixedUnderlyingType"),
        flags.contains("isBitfield"),
        extent,
        inner);
  }

  private void readAll(List<Node> nodes) throws IOException {
    json.beginArray();
    while (json.hasNext()) {
      nodes.add(read());
    }
    json.endArray();
  }

  private Extent range() throws IOException {
    json.beginObject();
    skimProperty();
    Extent start = new Extent(file, includer, offset, offset);
    skimProperty();
    json.endObject();
    int end =
        file.equals(start.file()) ? Math.max(start.begin(), offset + tokenLength) : start.begin();
    return new Extent(start.file(), start.includer(), start.begin(), end);
  }

  private void skimProperty() throws IOException { // This skips only the name.
    json.skipValue();
    skim();
  }

  /** Reads an object for one of its texts. */
  private String property(String wanted) throws IOException {
    String found = "";
    json.beginObject();
    while (json.hasNext()) {
      if (json.nextName().equals(wanted)) {
        found = json.nextString();
      } else {
        json.skipValue();
      }
    }
    json.endObject();
    return found;
  }

  /**
   * Passes over a value, and returns the first integer constant in it. It notes the last place in
   * it, which for a token from a macro is where the macro is used.
   */
  private Optional<BigInteger> skim() throws IOException {
    Optional<BigInteger> constant = Optional.empty();
    int depth = 0;
    do {
      switch (json.peek()) {
        case BEGIN_OBJECT -> {
          json.beginObject();
          depth++;
        }
        case BEGIN_ARRAY -> {
          json.beginArray();
          depth++;
        }
        case END_OBJECT -> {
          json.endObject();
          depth--;
        }
        case END_ARRAY -> {
          json.endArray();
          depth--;
        }
        case NAME -> {
          String key = json.nextName();
          if (key.equals("value") && constant.isEmpty() && json.peek() == JsonToken.STRING) {
            constant =
                Optional.of(json.nextString())
                    .filter(text -> text.matches("-?\\d+"))
                    .map(BigInteger::new);
          } else {
            notePlace(key);
          }
        }
        default -> json.skipValue();
      }
    } while (depth > 0);
    return constant;
  }

  private void notePlace(String key) throws IOException {
    switch (key) {
      case "file" -> file = json.nextString();
      case "includedFrom" -> includer = property("file");
      case "offset" -> offset = json.nextInt();
      case "tokLen" -> tokenLength = json.nextInt();
      default -> {}
    }
  }
}
