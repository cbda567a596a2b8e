package dev.slotwise.schema.json;

import com.google.gson.JsonObject;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Decimals;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Range;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.Traits;
import dev.slotwise.schema.Wrapper;

/** The fields of format 2 that a slot may have, both ways. */
final class TraitsJson {
  private TraitsJson() {}

  static void write(Traits traits, JsonObject json) {
    traits.encoding().ifPresent(encoding -> json.addProperty("encoding", encoding.name()));
    traits.packed().ifPresent(bits -> json.addProperty("packed", bits));
    traits
        .range()
        .flatMap(Range::min)
        .ifPresent(min -> json.addProperty("min", Decimals.plain(min)));
    traits
        .range()
        .flatMap(Range::max)
        .ifPresent(max -> json.addProperty("max", Decimals.plain(max)));
    if (traits.hex()) {
      json.addProperty("hex", true);
    }
    if (traits.wrapper() != Wrapper.NONE) {
      json.addProperty("wrapper", traits.wrapper().name());
    }
    traits.when().ifPresent(text -> json.addProperty("when", text));
    traits.checksum().ifPresent(checksum -> json.addProperty("checksum", checksum.expression()));
    traits
        .checksum()
        .flatMap(Checksum::when)
        .ifPresent(text -> json.addProperty("checksumWhen", text));
    traits.derived().ifPresent(text -> json.addProperty("expression", text));
  }

  static void read(JsonFields json, SlotBuilder slot) throws SchemaFormatException {
    json.optional("encoding", Encoding::valueOf, "an encoding").ifPresent(slot::encoding);
    if (json.has("packed")) {
      slot.packed(json.intValue("packed"));
    }
    if (json.has("min") || json.has("max")) {
      slot.range(new Range(json.decimal("min"), json.decimal("max")));
    }
    slot.hex(json.flag("hex"));
    json.optional("wrapper", Wrapper::valueOf, "OPTIONAL or PRIMITIVE_OPTIONAL")
        .ifPresent(slot::wrapper);
    json.optionalText("when").ifPresent(slot::when);
    if (json.has("checksum")) {
      slot.checksum(new Checksum(json.text("checksum"), json.optionalText("checksumWhen")));
    }
  }
}
