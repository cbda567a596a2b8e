package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Encoding;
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
    String fault = " is not a whole number, such as 12, -3 or " + (isOctal() ? "0644" : "0x1F");
    // Where the file spells a number in octal, 0644 is meant as Java and chmod would take it.
    String spelt = isOctal() ? typed.strip().replaceFirst("^0(?=\\d)", "0o") : typed;
    return new Value.Whole(
        Numbers.parse(spelt)
            .orElseThrow(() -> new InspectException(Escapes.quoted(typed) + fault)));
  }

  @Override
  public String display(ByteBuffer element) {
    Value value = read(element);
    return isOctal() && value instanceof Value.Whole whole && whole.number().signum() > 0
        ? whole + " (0" + whole.number().toString(8) + ")"
        : value.toString();
  }

  private boolean isOctal() {
    return stored.slot().isEncodedAs(Encoding.OCTAL_TEXT);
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
