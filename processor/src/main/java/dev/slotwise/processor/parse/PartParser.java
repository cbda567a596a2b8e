package dev.slotwise.processor.parse;

import dev.slotwise.schema.Part;
import dev.slotwise.schema.PartBuilder;

/** Reads the elements of a {@code @Part}. An empty string is the same as none. */
final class PartParser {
  private PartParser() {}

  static PartBuilder parse(AnnotationUse use, boolean isList) {
    PartBuilder part = isList ? Part.list() : Part.single();
    use.textIfAny("at").ifPresent(part::at);
    use.textIfAny("in").ifPresent(part::in);
    use.textIfAny("after").ifPresent(part::after);
    use.textIfAny("size").ifPresent(part::size);
    use.textIfAny("count").ifPresent(part::count);
    use.textIfAny("until").ifPresent(part::until);
    use.textIfAny("each").ifPresent(part::each);
    if (use.has("before")) {
      part.before(use.ints("before"));
    }
    if (use.has("with")) {
      use.texts("with").forEach(part::with);
    }
    return part.file(use.flag("file"));
  }
}
