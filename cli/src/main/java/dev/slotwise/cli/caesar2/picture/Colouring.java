package dev.slotwise.cli.caesar2.picture;

import java.util.List;

/** One way to colour a grid. */
public interface Colouring {
  /** Says what the colours stand for. */
  String caption();

  List<Swatch> legend();

  Tile tileAt(int y, int x);
}
