package dev.slotwise.formats.fat;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Given;
import dev.slotwise.Hex;
import dev.slotwise.Layout;
import dev.slotwise.Packed;
import dev.slotwise.Part;
import dev.slotwise.Unsigned;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;

/**
 * For each cluster, the number of the next one of its file. A free cluster has 0, a bad one 0xFF7
 * or 0xFFF7, and the last of a file anything higher. The first two entries stand for no cluster.
 */
@Layout(size = 0, order = LITTLE_ENDIAN)
public interface AllocationTable {
  /** How many clusters there are. */
  @Given
  long clusterCount();

  /** The bits in an entry. */
  @Given
  int entryBits();

  /** The table's sectors. */
  @Part
  ByteBuffer data();

  /** The entries of FAT12, two to three bytes. */
  @Part(in = "data", count = "clusterCount + 2")
  @When("entryBits == 12")
  @Packed(12)
  @Hex
  List<Integer> entries12();

  /** The entries of FAT16. */
  @Part(in = "data", count = "clusterCount + 2", each = "2")
  @When("entryBits == 16")
  @Unsigned
  @Hex
  List<Integer> entries16();

  /** Returns the entries, whichever their width. */
  default List<Integer> entries() {
    return entryBits() == 12 ? entries12() : entries16();
  }
}
