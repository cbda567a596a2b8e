/** A Slotwise layout as data: its records, the rules about its bytes, and its JSON. */
module dev.slotwise.schema {
  requires com.google.gson;

  exports dev.slotwise.schema;
  exports dev.slotwise.schema.expr;
  exports dev.slotwise.schema.json;
  exports dev.slotwise.schema.rules;
  exports dev.slotwise.schema.text;
}
