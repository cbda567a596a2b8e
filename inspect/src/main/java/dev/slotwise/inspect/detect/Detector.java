package dev.slotwise.inspect.detect;

import java.util.function.Consumer;

/** Knows one way in which values are stored, and nothing of the other detectors. */
interface Detector {
  /** Hands over each claim that starts at an offset and stays within the stretch. */
  void claimAt(int offset, Consumer<Claim> claims);
}
