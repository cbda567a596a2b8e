/** The Slotwise layout language. Needed only while compiling: use {@code requires static}. */
module dev.slotwise {
  exports dev.slotwise;
}
