module treasury {
  requires dev.slotwise.caesar2;
}
