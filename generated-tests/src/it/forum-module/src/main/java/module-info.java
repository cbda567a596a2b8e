/** A market. */
module forum {
  requires static dev.slotwise;

  exports example.forum;
}
