package dev.slotwise.schema.json;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.ValueType.RecordType;
import java.nio.charset.Charset;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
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
    if (slot.kind() == Kind.INTEGER || slot.enumType().isPresent()) {
      json.addProperty("signed", slot.width().signed());
    }
    if (slot.overlay()) {
      json.addProperty("overlay", true);
    }
    json.add("type", type(slot));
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

  private static JsonObject type(Slot slot) {
    JsonObject stored = new JsonObject();
    stored.addProperty(
        "kind",
        switch (slot.kind()) {
          case INTEGER, FLOAT -> slot.primitive().keyword();
          case BOOLEAN, ENUM, TEXT, BYTES, LAYOUT -> slot.kind().name().toLowerCase(Locale.ROOT);
        });
    slot.nested().ifPresent(type -> stored.addProperty("name", type.layout().name().toString()));
    if (slot.enumType().isPresent()) {
      stored.addProperty("name", slot.enumeration().name().toString());
      stored.addProperty("optional", slot.enumType().get().optional());
    }
    if (slot.kind() == Kind.TEXT) {
      stored.addProperty("charset", Charset.forName(slot.text().charset()).name());
      stored.addProperty("pad", slot.text().pad().name());
    }
    return slot.valueRecord().map(wrapper -> valueRecord(wrapper, stored)).orElse(stored);
  }

  private static JsonObject valueRecord(RecordType type, JsonObject component) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", "record");
    addName(json, type.name()).addProperty("component", type.component());
    json.add("of", component);
    return json;
  }
}
