module survey {
  requires static dev.slotwise;
  requires transitive dev.slotwise.caesar2;

  exports example.survey;
}
