package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.IntegerWidth;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.SourceLine;
import dev.slotwise.schema.text.Phrases;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** An enum of a spec. Two are the same only if they are one declaration. */
final class KsyEnum {
  record Label(String id, BigInteger code, String doc, SourceLine line) {
    /** People write large codes in hexadecimal. */
    String spelling() {
      return code.signum() > 0 && code.bitLength() > Short.SIZE
          ? Phrases.hex(code.longValue())
          : code.toString();
    }
  }

  final KsyType owner;
  final String id;
  final Map<String, Label> labels = new LinkedHashMap<>();

  private KsyEnum(KsyType owner, String id) {
    this.owner = owner;
    this.id = id;
  }

  static KsyEnum of(KsyType owner, Yaml.Entry declaration) {
    KsyEnum made = new KsyEnum(owner, declaration.key().text());
    Set<Long> codes = new HashSet<>();
    for (Yaml.Entry entry : declaration.value().pairs()) {
      BigInteger code =
          entry
              .key()
              .asInteger()
              .filter(value -> value.bitLength() <= Long.SIZE)
              .orElseThrow(() -> entry.key().wrong("is no integer of 64 bits"));
      boolean hasDetails = entry.value().shape() == Yaml.Shape.MAP;
      Yaml name = hasDetails ? entry.value().need("id") : entry.value();
      Label label =
          new Label(
              Field.idOf(name), code, hasDetails ? entry.value().doc() : "", entry.key().line());
      if (made.labels.put(label.id(), label) != null || !codes.add(code.longValue())) {
        throw name.wrong("repeats a name or a code of " + made.id);
      }
    }
    return made;
  }

  /** Returns whether an enum of ours can have all its constants, in a slot of that width. */
  boolean fits(IntegerWidth width) {
    return !labels.isEmpty()
        && labels.size() <= Limits.CODES
        && labels.values().stream()
            .map(Label::code)
            .allMatch(
                code ->
                    width.signed()
                        ? code.bitLength() < width.bits()
                        : code.signum() >= 0 && code.bitLength() <= width.bits());
  }

  /** Returns a sentence for an integer that holds its codes. */
  String inWords() {
    return labels.values().stream()
        .map(label -> label.spelling() + " is " + label.id())
        .collect(Collectors.joining(",\n", "A code of " + id + ":\n", "."));
  }
}
