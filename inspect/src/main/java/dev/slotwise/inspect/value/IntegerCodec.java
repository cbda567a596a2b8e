package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.text.Escapes;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** An integer, or some of its bits, in any encoding. */
record IntegerCodec(StoredNumber stored) implements Codec {
  @Override
  public Value read(ByteBuffer element) {
    return stored.read(element).<Value>map(Value.Whole::new).orElseGet(stored::none);
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    BigInteger number = require(Value.Whole.class, value).number();
    if (!Bounds.storable(stored.slot()).contains(number)) {
      throw new InspectException("it holds " + Bounds.allowed(stored.slot()) + ", not " + number);
    }
    stored.write(element, number);
  }

  @Override
  public Value parse(String typed) {
    String fault = " is not a whole number, such as 12, -3 or 0x1F";
    return new Value.Whole(
        Numbers.parse(typed)
            .orElseThrow(() -> new InspectException(Escapes.quoted(typed) + fault)));
  }

  @Override
  public String typeName() {
    String plain = stored.bits().signed() ? "signed integer" : "unsigned integer";
    return stored
        .slot()
        .traits()
        .encoding()
        .map(encoding -> "integer in " + encoding)
        .orElse(plain);
  }
}
