package dev.slotwise.formats.wad;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Slot;
import dev.slotwise.Text;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;

/** An entry of the directory. Its name decides which reading of {@link #data} is there. */
@Layout(size = 16, order = LITTLE_ENDIAN)
public interface Lump {
  /** Where the data starts in the file. For an empty lump this may be anything. */
  @Slot(offset = 0, size = 4)
  int start();

  /** The bytes of the data. */
  @Slot(offset = 4, size = 4)
  int length();

  /** Up to eight capitals, digits and signs. */
  @Slot(offset = 8, size = 8)
  @Text(charset = "US-ASCII")
  String name();

  /** The lump's content. */
  @Part(at = "length == 0 ? 0 : start", size = "length")
  ByteBuffer data();

  /** A level's players, monsters and items. */
  @Part(in = "data")
  @When("name == 'THINGS'")
  List<? extends Thing> things();

  /** A level's walls, and the other lines between its sectors. */
  @Part(in = "data")
  @When("name == 'LINEDEFS'")
  List<? extends Linedef> linedefs();

  /** The faces of those lines. */
  @Part(in = "data")
  @When("name == 'SIDEDEFS'")
  List<? extends Sidedef> sidedefs();

  /** The ends of those lines. */
  @Part(in = "data")
  @When("name == 'VERTEXES'")
  List<? extends Vertex> vertexes();

  /** A level's areas. */
  @Part(in = "data")
  @When("name == 'SECTORS'")
  List<? extends Sector> sectors();
}
