/** The file formats of Caesar II, with their readers and writers. Needs only java.base to run. */
@SuppressWarnings("module") // The digit in caesar2 is part of the game's name, not a version.
module dev.slotwise.caesar2 {
  requires static dev.slotwise;

  exports dev.slotwise.caesar2.check;
  exports dev.slotwise.caesar2.data;
  exports dev.slotwise.caesar2.po;
  exports dev.slotwise.caesar2.save;
  exports dev.slotwise.caesar2.text;
  exports dev.slotwise.caesar2.translation;
}
