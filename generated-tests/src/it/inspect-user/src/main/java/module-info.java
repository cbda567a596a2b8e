module gift {
  requires dev.slotwise.inspect;
}
