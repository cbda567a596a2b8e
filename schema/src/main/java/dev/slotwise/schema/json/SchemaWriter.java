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
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.Traits;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** Writes a checked layout as JSON, with every layout and enum that it holds. */
public final class SchemaWriter {
  /** The newest format. A schema gets the oldest that can say all of it, so old readers take it. */
  static final int FORMAT = 2;

  private SchemaWriter() {}

  public static String toJson(Layout root) {
    List<Layout> layouts = root.withAllNested();
    Map<String, Enumeration> enums = new TreeMap<>();
    layouts.stream()
        .flatMap(layout -> layout.members().stream())
        .flatMap(slot -> slot.constants().stream())
        .forEach(found -> enums.putIfAbsent(found.name().toString(), found));
    JsonObject json = new JsonObject();
    json.addProperty("format", layouts.stream().allMatch(SchemaWriter::fitsFormatOne) ? 1 : FORMAT);
    json.addProperty("root", root.name().toString());
    json.add("layouts", array(layouts, SchemaWriter::layout));
    json.add("enums", array(enums.values(), SchemaWriter::enumeration));
    return new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json) + "\n";
  }

  private static boolean fitsFormatOne(Layout layout) {
    return layout.bigEndianWhen().isEmpty()
        && layout.members().stream()
            .allMatch(slot -> slot.traits().equals(Traits.NONE) && TypeJson.fitsFormatOne(slot))
        && SlotGroup.of(layout).stream()
            .allMatch(
                group ->
                    group.isUniform(layout)
                        && group.slots().stream()
                            .allMatch(
                                slot ->
                                    slot.elementSize() == 1
                                        || slot.order().equals(group.first().order())));
  }

  /** Writes a given or a derived value. */
  private static JsonObject unstored(Slot slot) {
    JsonObject json = new JsonObject();
    json.addProperty("name", slot.name());
    addDoc(json, slot.doc());
    TraitsJson.write(slot.traits(), json);
    json.add("type", TypeJson.write(slot));
    return json;
  }

  private static JsonObject layout(Layout layout) {
    JsonObject json = named(layout.name());
    addDoc(json, layout.doc());
    json.addProperty("size", layout.size());
    layout.order().ifPresent(order -> json.addProperty("order", order.name()));
    layout.bigEndianWhen().ifPresent(text -> json.addProperty("bigEndianWhen", text));
    json.addProperty("partial", layout.partial());
    json.add("refines", array(layout.parents(), SchemaWriter::named));
    json.add("slots", array(layout.slots(), SchemaWriter::slot));
    if (!layout.parts().isEmpty()) {
      json.add("parts", array(layout.parts(), SchemaWriter::slot));
    }
    if (!layout.givens().isEmpty()) {
      json.add("givens", array(layout.givens(), SchemaWriter::unstored));
    }
    if (!layout.derived().isEmpty()) {
      json.add("derived", array(layout.derived(), SchemaWriter::unstored));
    }
    json.add("gaps", array(layout.unnamed(), span -> addSpan(new JsonObject(), span)));
    json.add("magic", array(layout.magic(), SchemaWriter::magic));
    return json;
  }

  private static JsonObject slot(Slot slot) {
    JsonObject json = new JsonObject();
    json.addProperty("name", slot.name());
    addDoc(json, slot.doc());
    if (slot.isPart()) {
      json.add("place", PartJson.write(slot.part()));
    } else {
      addSpan(json, slot.span());
    }
    if (slot.isArray()) {
      json.add("dimensions", array(slot.dimensions(), SchemaWriter::dimension));
    }
    slot.order().ifPresent(order -> json.addProperty("order", order.name()));
    slot.mask().ifPresent(mask -> json.addProperty("mask", "0x" + Long.toHexString(mask)));
    if (slot.takesSign()) {
      json.addProperty("signed", slot.width().signed());
    }
    if (slot.overlay()) {
      json.addProperty("overlay", true);
    }
    TraitsJson.write(slot.traits(), json);
    json.add("type", TypeJson.write(slot));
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

  static JsonObject named(QualifiedName name) {
    return addName(new JsonObject(), name);
  }

  static JsonObject addName(JsonObject json, QualifiedName name) {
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
}
