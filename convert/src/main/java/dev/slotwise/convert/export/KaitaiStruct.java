package dev.slotwise.convert.export;

import static java.util.Objects.requireNonNull;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.StoredBits;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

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
    return Yaml.block("seq", seq.toString()) + Yaml.block("instances", instances.toString());
  }

  private KaitaiStruct add(SlotGroup group) {
    group.slots().forEach(slot -> add(slot, slot.name().equals(group.first().name())));
    return this;
  }

  private KaitaiStruct addRaw(String prefix, int offset, String keys) {
    field(names.claim(prefix + offset), offset, keys, true);
    return this;
  }

  private void add(Slot slot, boolean inSeq) {
    String id = requireNonNull(ids.get(slot.name()));
    int offset = slot.span().offset();
    String about =
        (id.equals(slot.name()) ? "" : Yaml.pair("-orig-id", slot.name()))
            + Yaml.doc(Comments.ofFlat(slot));
    Optional<String> direct = new KaitaiElement(layout, slot, types).keys();
    if (slot.isArray()) {
      String element = direct.orElseGet(() -> Yaml.pair("type", elementType(slot)));
      String repeat = "repeat: expr\nrepeat-expr: " + Comments.product(slot) + "\n";
      field(id, offset, element + repeat + about, inSeq);
    } else if (direct.isPresent()) {
      field(id, offset, direct.get() + about, inSeq);
      fieldOf.putIfAbsent(new Source(offset, direct.get()), id);
    } else {
      Source source = new Source(offset, rawKeys(slot));
      if (!fieldOf.containsKey(source)) {
        boolean isInteger = KaitaiValues.readsAsInteger(Catalogue.bitsOf(layout, slot));
        String suffix = slot.enumType().isPresent() && isInteger ? "_code" : "_raw";
        String raw = names.claim(slot.mask().isPresent() ? "bits_" + offset : id + suffix);
        field(raw, offset, source.keys(), inSeq);
        fieldOf.put(source, raw);
      }
      String field = requireNonNull(fieldOf.get(source));
      instances.append(computed(slot, field, id, () -> names.claim(id + "_code"), about));
    }
  }

  private void field(String id, int offset, String keys, boolean inSeq) {
    if (inSeq) {
      seq.append(Yaml.item(Yaml.pair("id", id) + keys));
    } else {
      instances.append(Yaml.block(id, Yaml.pair("pos", offset) + keys));
      seeks = true;
    }
  }

  private String rawKeys(Slot slot) {
    StoredBits stored = Catalogue.bitsOf(layout, slot);
    return KaitaiValues.readsAsInteger(stored)
        ? Yaml.pair(
            "type", types.primitive(stored.isWhole() && stored.signed() ? 's' : 'u', stored))
        : Yaml.pair("size", stored.size());
  }

  /** An instance cannot be computed for each element, so the elements get a type that does it. */
  private String elementType(Slot slot) {
    String body =
        Yaml.block("seq", Yaml.item("id: raw\n" + rawKeys(slot)))
            + Yaml.block("instances", computed(slot, "raw", "value", () -> "code", ""));
    return types.helper(Identifiers.snake(slot.name()) + "_element", body);
  }

  private String computed(Slot slot, String raw, String id, Supplier<String> codeId, String about) {
    String value = KaitaiValues.number(Catalogue.bitsOf(layout, slot), raw);
    String before = "";
    if (slot.kind() == Kind.BOOLEAN) {
      value += " != 0";
    } else if (slot.enumType().isPresent()) {
      String code = value.equals(raw) ? raw : codeId.get();
      before = value.equals(raw) ? "" : Yaml.block(code, Yaml.pair("value", value));
      value = KaitaiValues.folded(KaitaiValues.aliasesOf(slot.enumeration()), code);
    }
    String enumKey = new KaitaiElement(layout, slot, types).enumKey();
    return before + Yaml.block(id, Yaml.pair("value", value) + enumKey + about);
  }
}
