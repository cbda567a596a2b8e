package dev.slotwise.schema.json;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Writes a checked layout as JSON, with every layout and enum that it holds. */
public final class SchemaWriter {
  /** Raise this when a reader of the version before would misread a file, and keep reading both. */
  static final int FORMAT = 1;

  private SchemaWriter() {}

  public static String toJson(Layout root) {
    List<Layout> layouts = root.withAllNested();
    Map<String, Enumeration> enums = new TreeMap<>();
    layouts.stream()
        .flatMap(layout -> layout.slots().stream())
        .flatMap(slot -> slot.enumType().stream())
        .forEach(
            type -> enums.putIfAbsent(type.enumeration().name().toString(), type.enumeration()));
    JsonObject json = new JsonObject();
    json.addProperty("format", FORMAT);
    json.addProperty("root", root.name().toString());
    json.add("layouts", array(layouts, SchemaWriter::layout));
    json.add("enums", array(enums.values(), SchemaWriter::enumeration));
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json) + "\n";
  }

  private static JsonObject layout(Layout layout) {
    JsonObject json = named(layout.name());
    addDoc(json, layout.doc());
    json.addProperty("size", layout.size());
    layout.order().ifPresent(order -> json.addProperty("order", order.name()));
    json.addProperty("partial", layout.partial());
    json.add("refines", array(layout.parents(), SchemaWriter::named));
    json.add("slots", array(layout.slots(), SchemaWriter::slot));
    json.add("gaps", array(layout.unnamed(), span -> addSpan(new JsonObject(), span)));
    json.add("magic", array(layout.magic(), SchemaWriter::magic));
    return json;
  }

  private static JsonObject slot(Slot slot) {
    JsonObject json = new JsonObject();
    json.addProperty("name", slot.name());
    addDoc(json, slot.doc());
    addSpan(json, slot.span());
    if (slot.isArray()) {
      json.add("dimensions", array(slot.dimensions(), SchemaWriter::dimension));
    }
    slot.order().ifPresent(order -> json.addProperty("order", order.name()));
    slot.mask().ifPresent(mask -> json.addProperty("mask", "0x" + Long.toHexString(mask)));
    if (slot.integerType().isPresent() || slot.enumType().isPresent()) {
      json.addProperty("signed", slot.width().signed());
    }
    if (slot.overlay()) {
      json.addProperty("overlay", true);
    }
    json.add("type", slot.type().accept(new TypeJson()));
    return json;
  }

  private static JsonObject dimension(Dimension dimension) {
    JsonObject json = new JsonObject();
    json.addProperty("name", dimension.name());
    json.addProperty("count", dimension.count());
    return json;
  }

  private static JsonObject magic(Magic magic) {
    JsonObject json = new JsonObject();
    json.addProperty("offset", magic.offset());
    json.addProperty("bytes", HexFormat.of().formatHex(magic.toByteArray()));
    return json;
  }

  private static JsonObject enumeration(Enumeration enumeration) {
    JsonObject json = named(enumeration.name());
    addDoc(json, enumeration.doc());
    json.add("constants", array(enumeration.constants(), SchemaWriter::constant));
    return json;
  }

  private static JsonObject constant(Enumeration.Constant constant) {
    JsonObject json = new JsonObject();
    json.addProperty("name", constant.name());
    addDoc(json, constant.doc());
    json.add("codes", array(constant.codes(), SchemaWriter::range));
    return json;
  }

  private static JsonObject range(CodeRange range) {
    JsonObject json = new JsonObject();
    json.addProperty("first", range.first());
    json.addProperty("last", range.last());
    return json;
  }

  private static JsonObject named(QualifiedName name) {
    return addName(new JsonObject(), name);
  }

  private static JsonObject addName(JsonObject json, QualifiedName name) {
    json.addProperty("name", name.toString());
    json.addProperty("package", name.packageName());
    return json;
  }

  private static JsonObject addSpan(JsonObject json, Span span) {
    json.addProperty("offset", span.offset());
    json.addProperty("size", span.size());
    return json;
  }

  private static void addDoc(JsonObject json, String doc) {
    if (!doc.isEmpty()) {
      json.addProperty("doc", doc);
    }
  }

  private static <T> JsonArray array(Collection<T> items, Function<T, JsonObject> toJson) {
    JsonArray array = new JsonArray();
    items.forEach(item -> array.add(toJson.apply(item)));
    return array;
  }

  private static final class TypeJson implements ValueType.Visitor<JsonObject> {
    @Override
    public JsonObject integer(IntegerType type) {
      return kind(type.javaType().keyword());
    }

    @Override
    public JsonObject floating(FloatType type) {
      return kind(type.javaType().keyword());
    }

    @Override
    public JsonObject bool(BooleanType type) {
      return kind("boolean");
    }

    @Override
    public JsonObject enumeration(EnumType type) {
      JsonObject json = kind("enum");
      json.addProperty("name", type.enumeration().name().toString());
      json.addProperty("optional", type.optional());
      return json;
    }

    @Override
    public JsonObject text(TextType type) {
      JsonObject json = kind("text");
      json.addProperty("charset", Charset.forName(type.charset()).name());
      json.addProperty("pad", type.pad().name());
      return json;
    }

    @Override
    public JsonObject bytes(BytesType type) {
      return kind("bytes");
    }

    @Override
    public JsonObject valueRecord(RecordType type) {
      JsonObject json = addName(kind("record"), type.name());
      json.addProperty("component", type.component());
      json.add("of", type.componentType().accept(this));
      return json;
    }

    @Override
    public JsonObject nested(NestedType type) {
      JsonObject json = kind("layout");
      json.addProperty("name", type.layout().name().toString());
      return json;
    }

    private static JsonObject kind(String kind) {
      JsonObject json = new JsonObject();
      json.addProperty("kind", kind);
      return json;
    }
  }
}
