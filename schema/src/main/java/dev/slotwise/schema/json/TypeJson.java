package dev.slotwise.schema.json;

import com.google.gson.JsonObject;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Decimals;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.DosTimeType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FlagsType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.RecordType;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.ValueType.TimeType;
import dev.slotwise.schema.ValueType.UuidType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.UUID;

/**
 * The {@code type} of a member, both ways. An instance reads.
 *
 * @param layouts those that have been read so far
 * @param links one for every layout of the schema, since parts may refer to later ones
 */
record TypeJson(
    Map<String, Enumeration> enums,
    Map<String, NestedType> layouts,
    Map<String, LinkedType> links) {
  static boolean fitsFormatOne(Slot slot) {
    return switch (slot.kind()) {
      case INTEGER, FLOAT, BOOLEAN, ENUM, BYTES, LAYOUT -> true;
      case TEXT -> slot.text().table().isEmpty();
      case SCALED, TIME, DOS_TIME, FLAGS, UUID -> false;
    };
  }

  static JsonObject write(Slot slot) {
    JsonObject json = new JsonObject();
    json.addProperty(
        "kind",
        slot.kind() == Kind.INTEGER || slot.kind() == Kind.FLOAT
            ? slot.primitive().keyword()
            : slot.type() instanceof BufferType
                ? "buffer"
                : slot.kind().name().toLowerCase(Locale.ROOT));
    List<String> fields =
        switch (slot.kind()) {
          case INTEGER, FLOAT, BOOLEAN, DOS_TIME, UUID, BYTES -> List.of();
          case ENUM, FLAGS -> List.of("name", slot.enumeration().name().toString());
          case SCALED ->
              List.of(
                  "factor",
                  Decimals.plain(slot.scaled().factor()),
                  "plus",
                  Decimals.plain(slot.scaled().plus()),
                  "unit",
                  slot.scaled().unit());
          case TIME ->
              List.of(
                  "epoch", slot.time().epoch().toString(), "tick", slot.time().tick().toString());
          case TEXT ->
              List.of("charset", slot.text().canonicalName(), "pad", slot.text().pad().name());
          case LAYOUT -> List.of("name", slot.layout().name().toString());
        };
    for (int i = 0; i < fields.size(); i += 2) {
      json.addProperty(fields.get(i), fields.get(i + 1));
    }
    slot.enumType().ifPresent(type -> json.addProperty("optional", type.optional()));
    if (slot.kind() == Kind.TEXT) {
      slot.text().table().ifPresent(table -> writeTable(table, json));
    }
    return slot.valueRecord().map(wrapper -> writeRecord(wrapper, json)).orElse(json);
  }

  /** Reads the type of a part or a given. */
  ValueType readOutsideHead(JsonFields json) throws SchemaFormatException {
    return switch (json.text("kind")) {
      case "layout" -> json.lookUp(links, "name", "one of the layouts");
      case "buffer" -> new BufferType();
      default -> read(json);
    };
  }

  ValueType read(JsonFields json) throws SchemaFormatException {
    return switch (json.text("kind")) {
      case "record" ->
          new RecordType(
              json.qualifiedName(), json.identifier("component"), readPlain(json.object("of")));
      case "layout" -> json.lookUp(layouts, "name", "a layout listed earlier");
      default -> readPlain(json);
    };
  }

  private ValueType readPlain(JsonFields json) throws SchemaFormatException {
    String kind = json.text("kind");
    return switch (kind) {
      case "byte", "short", "int", "long" ->
          new IntegerType(Primitive.valueOf(kind.toUpperCase(Locale.ROOT)));
      case "float", "double" -> new FloatType(Primitive.valueOf(kind.toUpperCase(Locale.ROOT)));
      case "boolean" -> new BooleanType();
      case "bytes" -> new BytesType();
      case "dos_time" -> new DosTimeType();
      case "uuid" -> new UuidType();
      case "enum" ->
          new EnumType(json.lookUp(enums, "name", "one of the enums"), json.flag("optional"));
      case "flags" -> new FlagsType(json.lookUp(enums, "name", "one of the enums"));
      case "scaled" ->
          new ScaledType(
              json.decimal("factor").orElse(BigDecimal.ONE),
              json.decimal("plus").orElse(BigDecimal.ZERO),
              json.textOrEmpty("unit"));
      case "time" ->
          new TimeType(
              json.parsedText("epoch", Instant::parse, "an instant"),
              json.parsedText("tick", Duration::parse, "a duration"));
      case "text" ->
          new TextType(
              json.text("charset"),
              json.parsedText("pad", Pad::valueOf, "NUL, SPACE or TERMINATED"),
              readTable(json));
      default -> throw json.wrong("kind", "a kind of value");
    };
  }

  private static void writeTable(CharTable table, JsonObject json) {
    json.addProperty("table", table.letters());
    table.end().ifPresent(end -> json.addProperty("end", end));
    table.alphabet().ifPresent(name -> json.add("alphabet", SchemaWriter.named(name)));
  }

  private static Optional<CharTable> readTable(JsonFields json) throws SchemaFormatException {
    if (!json.has("table")) {
      return Optional.empty();
    }
    OptionalInt end = json.has("end") ? OptionalInt.of(json.intValue("end")) : OptionalInt.empty();
    if (json.text("table").length() != CharTable.SIZE || end.orElse(0) >>> Byte.SIZE != 0) {
      throw json.wrong("table", "256 characters, with an end from 0 to 255");
    }
    return Optional.of(
        new CharTable(
            json.text("table"),
            end,
            json.has("alphabet")
                ? Optional.of(json.object("alphabet").qualifiedName())
                : Optional.empty()));
  }

  private static JsonObject writeRecord(RecordType type, JsonObject component) {
    JsonObject json = new JsonObject();
    json.addProperty("kind", "record");
    SchemaWriter.addName(json, type.name()).addProperty("component", type.component());
    json.add("of", component);
    return json;
  }
}
