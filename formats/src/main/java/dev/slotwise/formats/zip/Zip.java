package dev.slotwise.formats.zip;

import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** An archive on one disk. It is read from its end, so anything may stand before it. */
@Layout(size = 0)
public interface Zip {
  /** What was put before the finished archive, such as a script that runs it. */
  @Part(at = "0", size = "end.prefixSize")
  @When("end.prefixSize > 0")
  Optional<ByteBuffer> prefix();

  /** The central directory: a header for each file and folder. */
  @Part(at = "end.directoryStart", size = "end.directorySize", with = "prefixSize = end.prefixSize")
  List<? extends Entry> entries();

  /** The last record. A comment of any length follows it, so it is found by its signature. */
  @Part(at = "lastIndexOf(0x50, 0x4B, 5, 6)")
  EndRecord end();
}
