package dev.slotwise.convert.export;

import static java.util.Objects.requireNonNull;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One Kaitai type: a {@code seq} of what owns the bytes, and {@code instances} for the rest. */
final class KaitaiStruct {
  /** An offset and the YAML keys that read it. Slots with the same source share one raw field. */
  private record Source(int offset, String keys) {}

  private final Layout layout;
  private final KaitaiTypes types;
  private final Identifiers names =
      new Identifiers(Keywords.OF_KAITAI, "_field", KaitaiTypes::withoutUnderscores);
  private final Map<String, String> ids;
  private final Map<Source, String> fieldOf = new HashMap<>();
  private final StringBuilder seq = new StringBuilder();
  private final StringBuilder instances = new StringBuilder();
  private final StringBuilder remarks = new StringBuilder();
  private boolean seeks;

  private KaitaiStruct(Layout layout, KaitaiTypes types) {
    this.layout = layout;
    this.types = types;
    ids = names.claimSlots(layout);
  }

  static KaitaiStruct of(Layout layout, KaitaiTypes types) {
    KaitaiStruct struct = new KaitaiStruct(layout, types);
    for (Region region : layout.regions()) {
      int offset = region.span().offset();
      region.match(
          struct::add,
          gap -> struct.addRaw("gap_", offset, Yaml.pair("size", gap.span().size())),
          magic -> struct.addRaw("magic_", offset, contentsOf(magic)));
    }
    layout.overlays().forEach(slot -> struct.add(slot, false));
    layout.derived().forEach(struct::addDerived);
    return struct;
  }

  private static String contentsOf(Magic magic) {
    String bytes = HexFormat.ofDelimiter(", ").withPrefix("0x").formatHex(magic.toByteArray());
    return "contents: [" + bytes + "]\n";
  }

  /** Returns whether an instance reads at a position. */
  boolean seeks() {
    return seeks;
  }

  String render() {
    return Yaml.block("seq", seq.toString())
        + Yaml.block("instances", instances.toString())
        + remarks;
  }

  private KaitaiStruct add(SlotGroup group) {
    boolean isTangled = Catalogue.isTangled(layout, group);
    if (isTangled) {
      addRaw("bytes_", group.span().offset(), Yaml.pair("size", group.span().size()));
    }
    for (Slot slot : group.slots()) {
      add(slot, !isTangled && slot.name().equals(group.first().name()));
    }
    return this;
  }

  private KaitaiStruct addRaw(String prefix, int offset, String keys) {
    field(names.claim(prefix + offset), offset, keys, true);
    return this;
  }

  private void add(Slot declared, boolean inSeq) {
    Slot slot = shown(declared);
    String id =
        slot.name().equals(declared.name())
            ? requireNonNull(ids.get(slot.name()))
            : names.claim(Identifiers.snake(slot.name()));
    int offset = slot.span().offset();
    String about = about(id, slot.name(), declared);
    Optional<String> condition = spell(dialect -> Formulas.condition(layout, declared, dialect));
    String rest = Yaml.condition(condition) + about;
    KaitaiComputed computed = new KaitaiComputed(layout, slot, types);
    if (slot.isPacked()) {
      field(id, offset, computed.packedKeys() + rest, inSeq);
      return;
    }
    Optional<String> direct = new KaitaiElement(layout, slot, types).keys();
    if (slot.isArray()) {
      String element = direct.orElseGet(() -> Yaml.pair("type", computed.elementType()));
      field(id, offset, element + Yaml.repeat(slot) + rest, inSeq);
    } else if (direct.isPresent()) {
      field(id, offset, direct.get() + rest, inSeq);
      if (condition.isEmpty()) {
        fieldOf.putIfAbsent(new Source(offset, direct.get()), id);
      }
    } else {
      String raw = rawField(slot, id, new Source(offset, computed.rawKeys()), inSeq);
      instances.append(
          computed.instances(raw, id, () -> names.claim(id + "_code"), condition, about));
    }
  }

  /** Returns the slot itself if Kaitai can give its value, or else what is stored for it. */
  private static Slot shown(Slot slot) {
    if (slot.isPacked() && slot.width().bits() > KaitaiComputed.MOST_PACKED_BITS) {
      return Catalogue.packedBytes(slot);
    }
    return KaitaiDecoding.gives(slot) ? slot : Catalogue.storedForm(slot);
  }

  private String rawField(Slot slot, String id, Source source, boolean inSeq) {
    if (!fieldOf.containsKey(source)) {
      boolean isInteger = KaitaiValues.readsAsInteger(Catalogue.bitsOf(layout, slot));
      String suffix = slot.enumType().isPresent() && isInteger ? "_code" : "_raw";
      String raw = names.claim(slot.mask().isPresent() ? "bits_" + source.offset() : id + suffix);
      field(raw, source.offset(), source.keys(), inSeq);
      fieldOf.put(source, raw);
    }
    return requireNonNull(fieldOf.get(source));
  }

  private void addDerived(Slot slot) {
    String id = requireNonNull(ids.get(slot.name()));
    spell(dialect -> Formulas.derivation(layout, slot, dialect))
        .ifPresentOrElse(
            value ->
                instances.append(
                    Yaml.block(id, Yaml.pair("value", value) + about(id, slot.name(), slot))),
            () ->
                remarks.append(
                    "# "
                        + Comments.printable(slot.name())
                        + ": "
                        + Comments.ofFlat(layout, slot)
                        + "\n"));
  }

  /** Returns an expression, and adds the fields that it reads, if it can be spelled at all. */
  private Optional<String> spell(Function<Dialect, Optional<String>> formula) {
    if (formula.apply(new KaitaiDialect(types, (offset, keys) -> "field")).isEmpty()) {
      return Optional.empty();
    }
    return formula.apply(new KaitaiDialect(types, this::fieldAt));
  }

  private String fieldAt(int offset, String keys) {
    return fieldOf.computeIfAbsent(
        new Source(offset, keys),
        source -> {
          String id = names.claim("at_" + offset);
          field(id, offset, keys, false);
          return id;
        });
  }

  private String about(String id, String name, Slot declared) {
    return (id.equals(name) ? "" : Yaml.pair("-orig-id", name))
        + Yaml.doc(Comments.ofFlat(layout, declared));
  }

  private void field(String id, int offset, String keys, boolean inSeq) {
    if (inSeq) {
      seq.append(Yaml.item(Yaml.pair("id", id) + keys));
    } else {
      instances.append(Yaml.block(id, Yaml.pair("pos", offset) + keys));
      seeks = true;
    }
  }
}
