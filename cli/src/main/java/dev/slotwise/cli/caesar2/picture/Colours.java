package dev.slotwise.cli.caesar2.picture;

import java.util.List;

/** Colours, each an {@code int} that reads 0xRRGGBB. */
public final class Colours {
  static final int PAPER = 0xFBF9F4;
  static final int INK = 0x26221E;
  static final int FAINT_INK = 0x625C54;
  static final int RULING = 0xDEDAD0;

  private Colours() {}

  /** Returns the colour that lies a share of the way, 0 to 1, along evenly spaced stops. */
  public static int along(List<Integer> stops, double share) {
    double position = share * (stops.size() - 1);
    int before = Math.min((int) position, stops.size() - 2);
    int mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      int from = (stops.get(before) >> shift) & 0xFF;
      int to = (stops.get(before + 1) >> shift) & 0xFF;
      mixed |= (int) Math.round(from + (to - from) * (position - before)) << shift;
    }
    return mixed;
  }
}
