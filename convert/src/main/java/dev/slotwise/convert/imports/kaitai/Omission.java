package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.text.Escapes;

/** A field that is left out, and why. */
record Omission(Field field, Obstacle obstacle) {
  String refusal() {
    return line(field.shownName() + " " + obstacle.getMessage() + ".");
  }

  String remark() {
    return line(sentence());
  }

  String sentence() {
    return "Left out: " + field.shownName() + ". It " + obstacle.getMessage() + ".";
  }

  private String line(String text) {
    return Escapes.printable(obstacle.line() + ": " + text);
  }
}
