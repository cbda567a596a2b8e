package dev.slotwise.convert.export;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Argument;
import dev.slotwise.schema.expr.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Declares a part in Kaitai: in the {@code seq} on the way through the tail, or as an instance. */
final class KaitaiPart {
  /**
   * The stream that a field is read from.
   *
   * @param origin where that starts in the outermost file
   */
  private record Source(String io, Supplier<Spelled> origin) {}

  private final KaitaiTypes types;
  private final KaitaiType type;
  private final KaitaiFormulas own;
  private final Layout layout;
  private final Slot declared;
  private final Part part;

  KaitaiPart(KaitaiFormulas formulas, KaitaiType type, Slot declared) {
    this.types = formulas.types;
    this.type = type;
    this.own = formulas.in(formulas.where.placing(declared));
    this.layout = formulas.layout;
    this.declared = declared;
    this.part = declared.part();
  }

  /** Returns a use of a layout's type, with the values for the params that are not left out. */
  static String useOf(
      KaitaiTypes types, Layout held, Function<Aspect, Spelled> context, List<String> givens) {
    List<String> values = new ArrayList<>();
    types.contextOf(held).forEach(aspect -> values.add(context.apply(aspect).bare()));
    values.addAll(givens);
    return types.nameOf(held.name())
        + (values.isEmpty() ? "" : "(" + String.join(", ", values) + ")");
  }

  /** Adds bytes in place of the part, so that the rest of the tail can be read. */
  void skip() {
    Spelled size = own.statedSize().orElseThrow(() -> new LeftOut("its size is not stated"));
    type.field(
        type.claim(types.idOf(layout, declared) + "_bytes"),
        sizeKey(size).and(KaitaiKeys.condition(own.condition().map(Spelled::bare))));
  }

  /** Adds the part in one of its forms. */
  void add(Slot form, boolean inSeq, Keys about) {
    if (Catalogue.orderVaries(layout, form)) {
      types.notes().need(Topic.of(layout, Aspect.ORDER));
    }
    String id = types.idOf(layout, form);
    Optional<Spelled> condition = own.condition();
    Source source =
        part.isInTail()
            ? new Source("_io", own::origin)
            : new Source("_root._io", () -> own.constant(0));
    Keys place =
        inSeq
            ? Keys.NONE
            : part.isInTail()
                ? Keys.of("pos", own.position(declared, Aspect.FROM).bare())
                : Keys.of("io", source.io()).and("pos", own.partStart().bare());
    BiConsumer<String, Keys> field = inSeq ? type::field : type::instance;
    if (part.isList() && !own.hasOwnRoom(declared)) {
      field.accept(id, place.and(items(own, form, source, condition)).and(about));
      return;
    }
    Optional<String> test = condition.map(Spelled::bare);
    Optional<Keys> keys = part.isList() ? Optional.of(roomFor(form)) : single(form, source, inSeq);
    if (keys.isPresent()) {
      field.accept(id, place.and(keys.get()).and(KaitaiKeys.condition(test)).and(about));
      return;
    }
    KaitaiComputed computed = new KaitaiComputed(layout, form, types);
    String raw = type.claim(id + "_stored");
    field.accept(raw, place.and(computed.rawKeys()).and(KaitaiKeys.condition(test)));
    type.instances(computed.instances(raw, id, () -> type.claim(id + "_code"), test, about));
  }

  private Optional<Keys> single(Slot form, Source source, boolean inSeq) {
    Optional<Spelled> size =
        part.before().isEmpty() ? own.statedSize() : Optional.of(own.lengthBefore(part.before()));
    boolean endsEarly =
        part.in().isPresent() || (part.at().isPresent() && types.catalogue().nestsFiles());
    if (form.kind() == Kind.LAYOUT) {
      // Only a tail can tell where its room ends.
      boolean needsRoom = endsEarly && (!form.layout().tail().isEmpty() || part.isFile());
      Optional<Spelled> room =
          size.or(() -> needsRoom ? Optional.of(own.rest()) : Optional.empty());
      if (inSeq && room.isEmpty()) {
        requireEnd(form.layout());
      }
      return Optional.of(held(own, source, room, own::partStart));
    }
    Keys key =
        form.kind() != Kind.BYTES || size.isPresent()
            ? size.map(KaitaiPart::sizeKey).orElse(Keys.NONE)
            : endsEarly ? sizeKey(own.rest()) : KaitaiKeys.TO_THE_END;
    return new KaitaiElement(layout, form, types).keys(key);
  }

  /** Returns the keys of a list that gets a stream of its own, to end with its room. */
  private Keys roomFor(Slot form) {
    KaitaiType list = new KaitaiType(types, KaitaiTypes.memberScope(), true);
    KaitaiFormulas inner = own.inside(list);
    Source source = new Source("_io", () -> inner.start(inner.pathTo(declared)));
    list.field(list.claim("items"), items(inner, form, source, Optional.empty()));
    if (Catalogue.orderVaries(layout, form)) {
      list.orderBy("_parent." + types.idOf(Topic.of(layout, Aspect.ORDER)));
    }
    String name = types.claim(types.nameOf(layout.name()) + "_" + types.idOf(layout, form));
    types.declare(name, list.keys());
    return Keys.of("type", name).and(sizeKey(own.room()));
  }

  private Keys items(
      KaitaiFormulas formulas, Slot form, Source source, Optional<Spelled> condition) {
    Optional<Spelled> test = condition;
    Keys repeat;
    if (!part.before().isEmpty()) {
      Spelled at = Spelled.named(source.io() + ".pos", Spelled.COUNT);
      Spelled left =
          formulas.work(Operator.MINUS, Spelled.named(source.io() + ".size", Spelled.PLACE), at);
      repeat =
          KaitaiKeys.until(formulas.endsAt(formulas.plus(source.origin().get(), at), left).bare());
      Spelled isEmpty =
          formulas.shortened(formulas.endsAt(formulas.partStart(), formulas.room()), true);
      Spelled hasAny = Spelled.of(Spelled.TRUTH, "not %s", isEmpty);
      test =
          Optional.of(
              condition.map(when -> formulas.logic(Operator.AND, when, hasAny)).orElse(hasAny));
    } else if (part.until().isPresent()) {
      repeat = KaitaiKeys.until(formulas.until().orElseThrow().bare());
    } else if (part.count().isPresent() || form.isPacked()) {
      Spelled count = formulas.knownCount().orElseThrow();
      // Kaitai's compiler puts the count after "i <" with no parentheses, which a bit operator
      // needs.
      boolean bindsLoosely = count.text().matches(".*[&|^].*");
      repeat =
          KaitaiKeys.repeat(
              new Yaml.Text((bindsLoosely ? formulas.named(count, false) : count).bare()));
    } else {
      repeat = Keys.of("repeat", "eos");
    }
    return element(formulas, form, source)
        .and(repeat)
        .and(KaitaiKeys.condition(test.map(Spelled::bare)));
  }

  private Keys element(KaitaiFormulas formulas, Slot form, Source source) {
    Optional<Spelled> each = formulas.terms().each().map(formulas::spell);
    KaitaiComputed computed = new KaitaiComputed(layout, form, types);
    if (form.isPacked()) {
      if (form.width().bits() > KaitaiComputed.MOST_PACKED_BITS) {
        throw new LeftOut("Kaitai cannot unpack more than 31 bits");
      }
      return computed.packedElement(formulas.where.self());
    }
    if (form.kind() != Kind.LAYOUT) {
      return new KaitaiElement(layout, form, types)
          .keys(each.map(KaitaiPart::sizeKey).orElse(Keys.NONE))
          .orElseGet(() -> Keys.of("type", computed.elementType(formulas.where.self())));
    }
    if (each.isEmpty()) {
      requireEnd(form.layout());
    }
    KaitaiFormulas atIndex = formulas.in(formulas.where.at(KaitaiFormulas.INDEX));
    return held(
        atIndex,
        source,
        each,
        () ->
            atIndex.plus(
                atIndex.partStart(),
                atIndex.work(Operator.TIMES, atIndex.index(), each.orElseThrow())));
  }

  /**
   * Returns the keys of a layout. With a room it gets a stream of its own, which has that start.
   */
  private Keys held(
      KaitaiFormulas formulas, Source source, Optional<Spelled> room, Supplier<Spelled> start) {
    Supplier<Spelled> origin = room.isPresent() ? start : source.origin();
    Function<Aspect, Spelled> context =
        aspect -> {
          boolean isStart = aspect == Aspect.FILE_START;
          if (aspect == Aspect.ORIGIN) {
            return origin.get();
          } else if (!part.isFile()) {
            return formulas.context(aspect);
          }
          Spelled within =
              room.map(size -> isStart ? formulas.constant(0) : size)
                  .orElseGet(
                      () ->
                          Spelled.named(source.io() + (isStart ? ".pos" : ".size"), Spelled.COUNT));
          return formulas.plus(origin.get(), within);
        };
    Layout held = declared.layout();
    List<String> givens = new ArrayList<>();
    for (Argument argument : formulas.terms().arguments()) {
      Topic topic = Topic.of(held, argument.given(), Aspect.VALUE);
      types.notes().argumentFor(topic, () -> valueOf(formulas, argument)).ifPresent(givens::add);
    }
    return Keys.of("type", useOf(types, held, context, givens))
        .and(room.map(KaitaiPart::sizeKey).orElse(Keys.NONE));
  }

  private String valueOf(KaitaiFormulas formulas, Argument argument) {
    if (argument instanceof Argument.OfView view) {
      Layout passed = view.path().steps().isEmpty() ? layout : view.path().slot().layout();
      if (!passed.name().equals(view.given().layout().name())) {
        throw new LeftOut(
            "Kaitai has no refinements, and it is passed a " + passed.name().simpleName());
      }
      return formulas.view(view.path());
    }
    return formulas.spell(((Argument.OfValue) argument).value()).bare();
  }

  /** Without a size, whatever follows a layout can be read only if all of its tail is. */
  private void requireEnd(Layout held) {
    types.notes().require(Topic.of(held, Aspect.PASSED));
  }

  private static Keys sizeKey(Spelled size) {
    return size.isConstant() && size.liesIn(Spelled.COUNT)
        ? Keys.of("size", size.min().intValueExact())
        : Keys.of("size", size.bare());
  }
}
