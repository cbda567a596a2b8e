package dev.slotwise.convert.export;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Region;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotGroup;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A layout in Kaitai: a {@code seq} of what owns the bytes, and {@code instances} for the rest. */
final class KaitaiStruct {
  private final Layout layout;
  private final KaitaiTypes types;
  private final Notes notes;
  private final KaitaiType type;
  private final KaitaiFormulas formulas;

  /** Whether expressions may read the whole file. If not, only those that cannot fail are kept. */
  private final boolean varies;

  KaitaiStruct(Layout layout, KaitaiTypes types) {
    this.layout = layout;
    this.types = types;
    notes = types.notes();
    varies = types.catalogue().varies();
    type = types.open(layout);
    formulas = new KaitaiFormulas(types, layout, type);
  }

  /** Returns the slot itself if Kaitai can give its value, or else what is stored for it. */
  static Slot shown(Slot slot) {
    if (!slot.isPart()
        && slot.isPacked()
        && slot.width().bits() > KaitaiComputed.MOST_PACKED_BITS) {
      return Catalogue.packedBytes(slot);
    }
    return KaitaiDecoding.gives(slot) ? slot : Catalogue.storedForm(slot);
  }

  /**
   * Returns the type of the layout's name. If that is a wrapper, the body becomes a helper type.
   */
  KaitaiType build() {
    addParams(type);
    Optional<KaitaiType> wrapper = Expressions.bigEndianWhen(layout).flatMap(this::addOrder);
    for (Region region : layout.regions()) {
      int offset = region.span().offset();
      region.match(
          this::add,
          gap -> addRaw("gap_", offset, Keys.of("size", gap.span().size())),
          magic -> addRaw("magic_", offset, contentsOf(magic)));
    }
    layout.overlays().forEach(slot -> add(slot, false));
    Set<String> inSeq = new KaitaiTail(formulas, type).add(slot -> about(shown(slot), slot));
    for (Slot part : layout.parts()) {
      if (!inSeq.contains(part.name())) {
        notes.attempt(Topic.of(layout, part, Aspect.VALUE), () -> addPlaced(part));
      }
    }
    layout.derived().forEach(this::addDerived);
    notes.wantedOf(layout).forEach(topic -> notes.attempt(topic, () -> addWanted(topic)));
    notes.remarksOn(layout).forEach(type::remark);
    if (!varies && type.seeks()) {
      types.needsOwnStream(layout);
    }
    wrapper.ifPresent(unused -> types.declare(types.bodyOf(layout), type.keys()));
    return wrapper.orElse(type);
  }

  private static Keys contentsOf(Magic magic) {
    byte[] bytes = magic.toByteArray();
    return Keys.list(
        "contents", IntStream.range(0, bytes.length).mapToObj(i -> Yaml.hex(bytes[i])).toList());
  }

  /** Declares the params, and returns their ids. */
  private List<String> addParams(KaitaiType target) {
    List<String> ids = new ArrayList<>();
    for (Aspect aspect : types.contextOf(layout)) {
      ids.add(types.idOf(Topic.of(layout, aspect)));
      target.param(ids.get(ids.size() - 1), "s8", Keys.NONE);
    }
    ids.addAll(addGivens(target));
    return ids;
  }

  /**
   * Declares the givens, and returns their ids. An enum is passed as its code, which may be
   * unknown.
   */
  List<String> addGivens(KaitaiType target) {
    List<String> ids = new ArrayList<>();
    for (Slot given : layout.givens()) {
      if (notes.isLeftOut(Topic.of(layout, given, Aspect.VALUE))) {
        continue;
      }
      boolean isEnum = given.kind() == Kind.ENUM;
      String id = types.idOf(layout, isEnum ? given.asStored() : given);
      ids.add(id);
      String passed =
          given.kind() == Kind.LAYOUT
              ? types.bodyOf(given.layout())
              : given.kind() == Kind.BOOLEAN ? "bool" : "s8";
      target.param(id, passed, isEnum ? Keys.NONE : about(given, given));
      if (isEnum) {
        String code = KaitaiValues.folded(KaitaiValues.aliasesOf(given.enumeration()), id);
        target.instance(
            types.idOf(layout, given),
            Keys.of("value", code)
                .and(new KaitaiElement(layout, given, types).enumKey())
                .and(about(given, given)));
      }
    }
    return ids;
  }

  /** Lets the file decide the byte order, and returns the wrapper if that takes one. */
  private Optional<KaitaiType> addOrder(Term condition) {
    Topic order = Topic.of(layout, Aspect.ORDER);
    String id = types.idOf(order);
    KaitaiType wrapper = types.open(layout);
    Runnable decide =
        () -> {
          Keys test =
              Keys.of("value", new KaitaiOrder(types, layout, wrapper).spell(condition).bare());
          new KaitaiTail(formulas, type).requireReady(order);
          // The outermost type would pass its order down to all the others.
          if (wrapper.hasInstances() || layout.name().equals(types.catalogue().root().name())) {
            notes.need(Topic.of(layout, Aspect.WRAPPER));
            List<String> passed = addParams(wrapper);
            passed.add(id);
            wrapper.instance(id, test);
            wrapper.field(
                "body",
                Keys.of("type", types.bodyOf(layout) + "(" + String.join(", ", passed) + ")"));
            type.param(id, "bool", Keys.NONE);
          } else {
            type.instance(id, test);
          }
          type.orderBy(id);
        };
    notes.attempt(order, decide);
    return Optional.of(wrapper).filter(unused -> types.isWrapped(layout));
  }

  private KaitaiStruct add(SlotGroup group) {
    boolean isTangled =
        Catalogue.isTangled(layout, group) || group.slots().stream().anyMatch(this::lacksOrder);
    if (isTangled) {
      addRaw("bytes_", group.span().offset(), Keys.of("size", group.span().size()));
    }
    for (Slot slot : group.slots()) {
      add(slot, !isTangled && slot.name().equals(group.first().name()));
    }
    return this;
  }

  private boolean lacksOrder(Slot slot) {
    return Catalogue.orderVaries(layout, slot) && notes.isLeftOut(Topic.of(layout, Aspect.ORDER));
  }

  private KaitaiStruct addRaw(String prefix, int offset, Keys keys) {
    type.field(type.claim(prefix + offset), keys);
    return this;
  }

  private void add(Slot slot, boolean inSeq) {
    notes.attempt(
        Topic.of(layout, slot, Aspect.VALUE),
        () -> add(shown(slot), slot, inSeq, about(shown(slot), slot)));
  }

  private void addPlaced(Slot part) {
    add(shown(part), part, false, about(shown(part), part));
    Topic topic = Topic.of(layout, part, Aspect.VALUE);
    if (part.isList() && notes.allReadBy(topic).contains(topic)) {
      throw new LeftOut("its elements need all of it before Kaitai has read that");
    }
  }

  /** Adds one form of a slot or a part. */
  private void add(Slot slot, Slot declared, boolean inSeq, Keys about) {
    if (declared.isPart()) {
      new KaitaiPart(formulas, type, declared).add(slot, inSeq, about);
      return;
    }
    if (Catalogue.orderVaries(layout, slot)) {
      notes.require(Topic.of(layout, Aspect.ORDER));
    }
    String id = types.idOf(layout, slot);
    int offset = slot.span().offset();
    Optional<String> condition = conditionOf(declared);
    Keys rest = KaitaiKeys.condition(condition).and(about);
    KaitaiComputed computed = new KaitaiComputed(layout, slot, types);
    if (slot.isPacked()) {
      type.fieldAt(id, offset, computed.packedKeys().and(rest), inSeq);
      return;
    }
    Optional<Keys> direct =
        varies && slot.nested().isPresent()
            ? Optional.of(
                Keys.of(
                    "type", KaitaiPart.useOf(types, slot.layout(), formulas::context, List.of())))
            : new KaitaiElement(layout, slot, types).keys();
    if (slot.isArray()) {
      Keys element = direct.orElseGet(() -> Keys.of("type", computed.elementType("")));
      type.fieldAt(id, offset, element.and(KaitaiKeys.repeat(slot)).and(rest), inSeq);
    } else if (direct.isPresent()) {
      type.fieldAt(id, offset, direct.get().and(rest), inSeq);
      if (condition.isEmpty()) {
        type.offer(id, offset, direct.get());
      }
    } else {
      boolean isInteger = KaitaiValues.readsAsInteger(Catalogue.bitsOf(layout, slot));
      String suffix = slot.enumType().isPresent() && isInteger ? "_code" : "_raw";
      String name = slot.mask().isPresent() ? "bits_" + offset : id + suffix;
      String raw = type.fieldAt(offset, computed.rawKeys(), () -> type.claim(name), inSeq);
      type.instances(computed.instances(raw, id, () -> type.claim(id + "_code"), condition, about));
    }
  }

  /** An overlay whose condition cannot be spelled is always there. */
  private Optional<String> conditionOf(Slot slot) {
    if (!varies) {
      return spell(Expressions.condition(layout, slot));
    }
    try {
      return slot.traits().when().map(unused -> formulas.define(slot, Aspect.HAS).bare());
    } catch (LeftOut always) {
      return Optional.empty();
    }
  }

  private void addDerived(Slot slot) {
    String id = types.idOf(layout, slot);
    if (varies) {
      notes.attempt(
          Topic.of(layout, slot, Aspect.VALUE),
          () -> type.instance(id, formulaKey(slot, Aspect.VALUE).and(about(slot, slot))));
      return;
    }
    spell(Expressions.derivation(layout, slot))
        .ifPresentOrElse(
            value -> type.instance(id, Keys.of("value", value).and(about(slot, slot))),
            () -> type.remark(slot.name() + ": " + Comments.ofFlat(layout, slot)));
  }

  private Keys formulaKey(Slot slot, Aspect aspect) {
    boolean isTruth =
        aspect == Aspect.HAS || (aspect == Aspect.VALUE && slot.kind() == Kind.BOOLEAN);
    return KaitaiFormulas.valueKey(formulas.define(slot, aspect), isTruth);
  }

  /** Adds what an expression has asked for, beyond the members themselves. */
  private void addWanted(Topic topic) {
    Optional<Slot> member = topic.memberOf(layout);
    switch (topic.aspect()) {
      case STORED, NUMBER -> {
        Slot slot = member.orElseThrow();
        Slot form = KaitaiFormulas.formOf(slot, topic.aspect());
        if (slot.isGiven() || form.name().equals(shown(slot).name())) {
          notes.need(Topic.of(layout, slot, Aspect.VALUE));
        } else {
          add(form, slot, false, Keys.NONE);
        }
      }
      case HAS, START, SIZE, EACH, COUNT ->
          type.instance(
              types.idOf(topic),
              member
                  .map(slot -> formulaKey(slot, topic.aspect()))
                  .orElseGet(() -> KaitaiFormulas.valueKey(formulas.ofOwn(topic.aspect()), false)));
      default -> {}
    }
  }

  /** Returns an expression of the head, and adds the fields that it reads, if it can be spelled. */
  private Optional<String> spell(Optional<Term> term) {
    return term.filter(
            found ->
                FixedFormulas.whole(found, new KaitaiDialect(types, (offset, keys) -> "field"))
                    .isPresent())
        .flatMap(found -> FixedFormulas.whole(found, type.dialect()));
  }

  private Keys about(Slot form, Slot declared) {
    boolean keepsName = types.idOf(layout, form).equals(form.name());
    Keys original = keepsName ? Keys.NONE : Keys.of("-orig-id", form.name());
    return original.and(KaitaiKeys.doc(Comments.ofFlat(layout, declared)));
  }
}
