package dev.slotwise.schema.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.PartBuilder;
import java.util.HexFormat;

/** The {@code place} of a part, both ways. */
final class PartJson {
  private PartJson() {}

  static JsonObject write(Part part) {
    JsonObject json = new JsonObject();
    json.addProperty("list", part.isList());
    part.at().ifPresent(text -> json.addProperty("at", text));
    part.in().ifPresent(text -> json.addProperty("in", text));
    part.after().ifPresent(text -> json.addProperty("after", text));
    part.size().ifPresent(text -> json.addProperty("size", text));
    part.count().ifPresent(text -> json.addProperty("count", text));
    part.until().ifPresent(text -> json.addProperty("until", text));
    part.each().ifPresent(text -> json.addProperty("each", text));
    if (!part.before().isEmpty()) {
      json.addProperty("before", HexFormat.of().formatHex(ByteLists.toArray(part.before())));
    }
    if (!part.with().isEmpty()) {
      JsonArray entries = new JsonArray();
      part.with().forEach(entries::add);
      json.add("with", entries);
    }
    if (part.isFile()) {
      json.addProperty("file", true);
    }
    return json;
  }

  static PartBuilder read(JsonFields json) throws SchemaFormatException {
    PartBuilder part = json.flag("list") ? Part.list() : Part.single();
    json.optionalText("at").ifPresent(part::at);
    json.optionalText("in").ifPresent(part::in);
    json.optionalText("after").ifPresent(part::after);
    json.optionalText("size").ifPresent(part::size);
    json.optionalText("count").ifPresent(part::count);
    json.optionalText("until").ifPresent(part::until);
    json.optionalText("each").ifPresent(part::each);
    json.optional("before", HexFormat.of()::parseHex, "pairs of hex digits")
        .map(ByteLists::of)
        .ifPresent(part::before);
    json.texts("with").forEach(part::with);
    return part.file(json.flag("file"));
  }
}
