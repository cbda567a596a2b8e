package dev.slotwise.processor.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.slotwise.processor.schema.CodeRange;
import dev.slotwise.processor.schema.Dimension;
import dev.slotwise.processor.schema.Endian;
import dev.slotwise.processor.schema.Enumeration;
import dev.slotwise.processor.schema.Gap;
import dev.slotwise.processor.schema.JavaScope;
import dev.slotwise.processor.schema.Layout;
import dev.slotwise.processor.schema.Limits;
import dev.slotwise.processor.schema.Magic;
import dev.slotwise.processor.schema.Origin;
import dev.slotwise.processor.schema.Pad;
import dev.slotwise.processor.schema.Primitive;
import dev.slotwise.processor.schema.QualifiedName;
import dev.slotwise.processor.schema.Sign;
import dev.slotwise.processor.schema.Slot;
import dev.slotwise.processor.schema.Span;
import dev.slotwise.processor.schema.ValueType;
import dev.slotwise.processor.schema.ValueType.BooleanType;
import dev.slotwise.processor.schema.ValueType.BytesType;
import dev.slotwise.processor.schema.ValueType.EnumType;
import dev.slotwise.processor.schema.ValueType.FloatType;
import dev.slotwise.processor.schema.ValueType.IntegerType;
import dev.slotwise.processor.schema.ValueType.NestedType;
import dev.slotwise.processor.schema.ValueType.RecordType;
import dev.slotwise.processor.schema.ValueType.TextType;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads a schema's JSON. It checks the form; whether the layout adds up is for the rules to say.
 */
public final class SchemaReader {
  private static final Pattern POSITION = Pattern.compile("line \\d+ column \\d+");

  private final Map<String, Enumeration> enums = new HashMap<>();
  private final Map<String, NestedType> layouts = new HashMap<>();

  private SchemaReader() {}

  /** Returns the root layout. */
  public static Layout fromJson(String text) throws SchemaFormatException {
    JsonElement json;
    try {
      json = JsonParser.parseString(text);
    } catch (JsonParseException e) {
      Matcher position = POSITION.matcher(String.valueOf(e.getMessage()));
      throw new SchemaFormatException(
          "not valid JSON" + (position.find() ? " at " + position.group() : ""));
    }
    if (!(json instanceof JsonObject object)) {
      throw new SchemaFormatException("not a Slotwise schema: it holds no JSON object");
    }
    return new SchemaReader().root(new JsonFields(object, ""));
  }

  private Layout root(JsonFields json) throws SchemaFormatException {
    int format = json.intValue("format");
    if (format > SchemaWriter.FORMAT) {
      throw new SchemaFormatException(
          "the schema has format "
              + format
              + ", but this release reads up to format "
              + SchemaWriter.FORMAT
              + "; use a newer Slotwise");
    }
    if (format < 1) {
      throw json.wrong("format", "1 or more");
    }
    json.list("enums", (fields, index) -> enumeration(fields))
        .forEach(found -> enums.put(found.name().toString(), found));
    json.list("layouts", (fields, index) -> register(fields));
    return lookUp(layouts, json, "root", "one of the layouts").layout();
  }

  private Layout register(JsonFields json) throws SchemaFormatException {
    QualifiedName name = json.qualifiedName();
    Layout layout =
        new Layout(
            name,
            json.intValue("size"),
            order(json),
            json.flag("partial"),
            json.list("refines", (fields, index) -> fields.qualifiedName()),
            json.list("slots", (fields, index) -> slot(fields, new Origin(name, index))),
            json.list("gaps", (fields, index) -> new Gap(span(fields), new Origin(name, index))),
            json.list("magic", (fields, index) -> magic(fields, new Origin(name, index))),
            json.textOrEmpty("doc"),
            JavaScope.NONE);
    if (layout.depth() > Limits.DEPTH) {
      throw json.wrong("slots", "nested at most " + Limits.DEPTH + " deep");
    }
    if (layouts.putIfAbsent(name.toString(), NestedType.of(layout)) != null) {
      throw json.wrong("name", "unlike that of every other layout");
    }
    return layout;
  }

  private Slot slot(JsonFields json, Origin origin) throws SchemaFormatException {
    Sign sign = Sign.UNSTATED;
    if (json.has("signed")) {
      sign = json.flag("signed") ? Sign.SIGNED : Sign.UNSIGNED;
    }
    return new Slot(
        json.identifier("name"),
        span(json),
        type(json.object("type")),
        json.has("dimensions")
            ? json.list(
                "dimensions",
                (fields, index) ->
                    new Dimension(fields.identifier("name"), fields.intValue("count")))
            : List.of(),
        order(json),
        sign,
        json.has("mask")
            ? OptionalLong.of(
                json.parsedText(
                    "mask",
                    hex -> Long.parseUnsignedLong(hex.replaceFirst("^0x", ""), 16),
                    "a hex number"))
            : OptionalLong.empty(),
        json.flag("overlay"),
        json.textOrEmpty("doc"),
        origin);
  }

  private ValueType type(JsonFields json) throws SchemaFormatException {
    return switch (json.text("kind")) {
      case "record" ->
          new RecordType(
              json.qualifiedName(), json.identifier("component"), plainType(json.object("of")));
      case "layout" -> lookUp(layouts, json, "name", "a layout listed earlier");
      default -> plainType(json);
    };
  }

  private ValueType plainType(JsonFields json) throws SchemaFormatException {
    return switch (json.text("kind")) {
      case "byte" -> new IntegerType(Primitive.BYTE);
      case "short" -> new IntegerType(Primitive.SHORT);
      case "int" -> new IntegerType(Primitive.INT);
      case "long" -> new IntegerType(Primitive.LONG);
      case "float" -> new FloatType(Primitive.FLOAT);
      case "double" -> new FloatType(Primitive.DOUBLE);
      case "boolean" -> new BooleanType();
      case "bytes" -> new BytesType();
      case "enum" ->
          new EnumType(lookUp(enums, json, "name", "one of the enums"), json.flag("optional"));
      case "text" ->
          new TextType(
              json.text("charset"),
              json.parsedText("pad", Pad::valueOf, "NUL, SPACE or TERMINATED"));
      default -> throw json.wrong("kind", "a kind of value");
    };
  }

  private static Enumeration enumeration(JsonFields json) throws SchemaFormatException {
    QualifiedName name = json.qualifiedName();
    return new Enumeration(
        name,
        json.textOrEmpty("doc"),
        json.list("constants", (fields, index) -> constant(fields, new Origin(name, index))));
  }

  private static Enumeration.Constant constant(JsonFields json, Origin origin)
      throws SchemaFormatException {
    List<CodeRange> codes =
        json.list(
            "codes",
            (fields, index) -> new CodeRange(fields.longValue("first"), fields.longValue("last")));
    if (codes.isEmpty()) {
      throw json.wrong("codes", "at least one range");
    }
    return new Enumeration.Constant(
        json.identifier("name"), json.textOrEmpty("doc"), codes, origin);
  }

  private static Magic magic(JsonFields json, Origin origin) throws SchemaFormatException {
    byte[] bytes = json.parsedText("bytes", HexFormat.of()::parseHex, "pairs of hex digits");
    return new Magic(
        json.intValue("offset"),
        IntStream.range(0, bytes.length).mapToObj(i -> Byte.toUnsignedInt(bytes[i])).toList(),
        origin);
  }

  private static Span span(JsonFields json) throws SchemaFormatException {
    return new Span(json.intValue("offset"), json.intValue("size"));
  }

  private static Optional<Endian> order(JsonFields json) throws SchemaFormatException {
    return json.has("order")
        ? Optional.of(json.parsedText("order", Endian::valueOf, "LITTLE_ENDIAN or BIG_ENDIAN"))
        : Optional.empty();
  }

  private static <T> T lookUp(Map<String, T> known, JsonFields json, String key, String expected)
      throws SchemaFormatException {
    T found = known.get(json.text(key));
    if (found == null) {
      throw json.wrong(key, expected);
    }
    return found;
  }
}
