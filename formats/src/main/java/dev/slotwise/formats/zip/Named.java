package dev.slotwise.formats.zip;

import dev.slotwise.Part;
import dev.slotwise.Text;
import dev.slotwise.When;
import java.nio.ByteBuffer;
import java.util.List;

/** What follows the fixed bytes of both a central and a local header. */
public interface Named {
  /** The path, with slashes; that of a folder ends in one. Old archives may use another charset. */
  @Part(size = "nameLength")
  @Text(charset = "UTF-8")
  String name();

  /** The bytes of the extra fields. */
  @Part(after = "name", size = "extraLength")
  ByteBuffer extra();

  /** The extra fields. Tools that align entries may leave up to three bytes after the last. */
  @Part(in = "extra", until = "end(extra) - end(it) < 4")
  @When("extraLength >= 4")
  List<? extends ExtraField> extraFields();
}
