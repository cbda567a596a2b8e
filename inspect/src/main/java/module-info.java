/** Reads and edits bytes through a Slotwise schema, with no generated code. */
module dev.slotwise.inspect {
  requires transitive dev.slotwise.schema;

  exports dev.slotwise.inspect;
  exports dev.slotwise.inspect.detect;
  exports dev.slotwise.inspect.find;
  exports dev.slotwise.inspect.guess;
  exports dev.slotwise.inspect.infer;
  exports dev.slotwise.inspect.io;
  exports dev.slotwise.inspect.query;
  exports dev.slotwise.inspect.value;
}
