/**
 * Common file formats, with their readers and writers. Needs only java.base to run. The module is
 * open so that tools can read the schema that lies beside each layout.
 */
@SuppressWarnings("NotJavadoc") // Error Prone does not know that a module can have Javadoc.
open module dev.slotwise.formats {
  requires static dev.slotwise;

  exports dev.slotwise.formats;
  exports dev.slotwise.formats.bmp;
  exports dev.slotwise.formats.elf;
  exports dev.slotwise.formats.fat;
  exports dev.slotwise.formats.gpt;
  exports dev.slotwise.formats.pcap;
  exports dev.slotwise.formats.png;
  exports dev.slotwise.formats.sqlite;
  exports dev.slotwise.formats.tar;
  exports dev.slotwise.formats.truetype;
  exports dev.slotwise.formats.wad;
  exports dev.slotwise.formats.wav;
  exports dev.slotwise.formats.zip;
}
