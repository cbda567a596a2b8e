/** Imports, exports and compares Slotwise layouts, and prints them as Java source. */
module dev.slotwise.convert {
  requires transitive dev.slotwise.schema;
  // For the table of HTML's entities, which Javadoc may use.
  requires java.desktop;
  requires com.google.gson;
  requires org.snakeyaml.engine.v2;

  exports dev.slotwise.convert.compare;
  exports dev.slotwise.convert.doc;
  exports dev.slotwise.convert.export;
  exports dev.slotwise.convert.imports;
  exports dev.slotwise.convert.imports.c;
  exports dev.slotwise.convert.imports.kaitai;
  exports dev.slotwise.convert.source;
}
