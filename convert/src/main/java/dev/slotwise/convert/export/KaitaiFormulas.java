package dev.slotwise.convert.export;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.SlotPath.Step;
import dev.slotwise.schema.expr.Term;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Expressions of a whole file in Kaitai, which read members by their names. */
class KaitaiFormulas extends PlaceFormulas {
  /** An expression may be this deep before it gets a name, and still take a few operators more. */
  private static final int DEEPEST = 3;

  /** What changes from element to element, and so cannot be kept in an instance. */
  private static final Pattern PASSING = Pattern.compile("(?<!\\w)(_|_index|_io\\.pos)(?!\\w)");

  static final Spelled INDEX = Spelled.named("_index", Spelled.COUNT);

  final KaitaiTypes types;

  /** The type of the layout, and the one in which the expression stands. */
  private final KaitaiType own;

  private final KaitaiType here;

  KaitaiFormulas(KaitaiTypes types, Layout layout, KaitaiType own) {
    this(types, layout, own, own, Context.OWN);
  }

  private KaitaiFormulas(
      KaitaiTypes types, Layout layout, KaitaiType own, KaitaiType here, Context where) {
    super(own.dialect(), layout, where);
    this.types = types;
    this.own = own;
    this.here = here;
  }

  /** Returns the slot whose field gives the number that an expression reads. */
  static Slot formOf(Slot slot, Aspect aspect) {
    return switch (aspect) {
      case STORED -> slot.asStored();
      case NUMBER ->
          new Slot(
              slot.name() + "Number",
              slot.span(),
              new IntegerType(Primitive.LONG),
              slot.dimensions(),
              slot.order(),
              slot.sign(),
              slot.mask(),
              slot.overlay(),
              slot.traits(),
              "",
              slot.position());
      default -> slot;
    };
  }

  /**
   * Returns the key of a value instance. Without the cast, Kaitai's Java would keep only an int.
   */
  static Keys valueKey(Spelled value, boolean isTruth) {
    return Keys.of("value", isTruth ? value.bare() : KaitaiDialect.asLong(value.text()));
  }

  @Override
  KaitaiFormulas in(Context other) {
    return new KaitaiFormulas(types, layout, own, here, other);
  }

  /** Returns the formulas for a type that the layout's own holds. */
  KaitaiFormulas inside(KaitaiType helper) {
    return new KaitaiFormulas(types, layout, own, helper, where.from("_parent."));
  }

  /** Returns whether a list is a type of its own, with its elements as {@code items}. */
  boolean hasOwnRoom(Slot list) {
    Part part = list.part();
    return list.isPacked()
        || part.size().isPresent()
        || part.in().isPresent()
        || (part.at().isPresent() && types.catalogue().nestsFiles());
  }

  /** Returns where the layout's stream starts. */
  Spelled origin() {
    return types.catalogue().holds(layout) ? param(Aspect.ORIGIN) : constant(0);
  }

  /** Returns what a layout in the same stream and file is passed, to know where it lies. */
  Spelled context(Aspect aspect) {
    return aspect == Aspect.ORIGIN
        ? origin()
        : aspect == Aspect.FILE_START ? fileStart() : fileEnd();
  }

  /** Returns the formula for the start or the size of the layout itself. */
  Spelled ofOwn(Aspect aspect) {
    Spelled start = Spelled.named(own.start(), Spelled.COUNT);
    return aspect == Aspect.START
        ? plus(origin(), start)
        : work(
            Operator.MINUS,
            position(layout.tail().get(layout.tail().size() - 1), Aspect.TO),
            start);
  }

  /** Returns a view to pass to a given. Kaitai has no {@code this}, but a field has a parent. */
  String view(SlotPath path) {
    if (!path.steps().isEmpty()) {
      return layoutAt(path);
    }
    boolean isTop = !types.catalogue().holds(layout) && !types.isWrapped(layout);
    return isTop
        ? "_root"
        : where.self() + own.mark() + "._parent.as<" + types.bodyOf(layout) + ">";
  }

  /** Returns the position in the layout's stream before or after a part of the tail. */
  Spelled position(Slot part, Aspect side) {
    return Spelled.named(
        aspect(pathTo(part), side, Spelled.COUNT).text() + ".value", Spelled.PLACE);
  }

  @Override
  String nameOf(Layout owner, Topic topic, boolean isOwn) {
    types.notes().need(topic);
    return types.idOf(topic);
  }

  @Override
  String layoutAt(SlotPath path) {
    boolean isWrapped = path.slot().isStored() && types.isWrapped(path.slot().layout());
    return member(path, Aspect.VALUE) + (isWrapped ? ".body" : "");
  }

  @Override
  String valueAt(SlotPath path, boolean raw) {
    Slot slot = path.slot();
    if (slot.isPacked() && slot.width().bits() > KaitaiComputed.MOST_PACKED_BITS) {
      throw new LeftOut("Kaitai cannot unpack " + slot.name());
    }
    boolean decodes = !raw && slot.kind().isCount() && slot.traits().encoding().isPresent();
    if (decodes) {
      return member(
          path,
          slot.kind() == Kind.INTEGER && !slot.isNumberInText() ? Aspect.VALUE : Aspect.NUMBER);
    }
    return member(path, slot.storedName().isPresent() ? Aspect.STORED : Aspect.VALUE);
  }

  @Override
  public Optional<Spelled> isConstant(Term.IsConstant term) {
    Enumeration type = term.path().slot().enumeration();
    return compared(
        term.path(),
        types.nameOf(type.name())
            + "::"
            + KaitaiTypes.constantsOf(type).get(term.constant().name()));
  }

  @Override
  public Optional<Spelled> isText(Term.IsText term) {
    if (term.path().slot().text().table().isPresent()) {
      throw new LeftOut("Kaitai does not know the letters of " + term.path().slot().name());
    }
    return compared(
        term.path(),
        term.text()
            .chars()
            .mapToObj(
                c ->
                    c < 0x80 && (Character.isLetterOrDigit(c) || c == ' ')
                        ? Character.toString(c)
                        : "\\u%04x".formatted(c))
            .collect(Collectors.joining("", "\"", "\"")));
  }

  @Override
  Spelled search(Function<FileFormulas, Spelled> test) {
    Context inner = where.from("").at(Spelled.named("_.value", Spelled.COUNT));
    String until = test.apply(new KaitaiFormulas(types, layout, own, own, inner)).bare();
    Keys keys = Keys.of("type", types.keeping("_index")).and(KaitaiKeys.until(until));
    return Spelled.named(where.self() + own.shared("search", keys) + ".last.value", Spelled.COUNT);
  }

  @Override
  Spelled lastChoice(
      Function<FileFormulas, Spelled> length, BiFunction<FileFormulas, Spelled, Spelled> choice) {
    KaitaiFormulas inner = new KaitaiFormulas(types, layout, own, own, where.from("").at(INDEX));
    Spelled count = length.apply(inner);
    String choices =
        own.shared(
            "search",
            self -> {
              Spelled earlier = Spelled.named(self + "[_index - 1].value", Spelled.COUNT);
              Spelled before = either(work(Operator.EQUAL, INDEX, constant(0)), count, earlier);
              return Keys.of("type", types.keeping(choice.apply(inner, before).bare()))
                  .and(KaitaiKeys.repeat(new Yaml.Text(count.bare())));
            });
    return choose(
        work(Operator.EQUAL, length.apply(this), constant(0)),
        constant(0),
        Spelled.named(where.self() + choices + ".last.value", Spelled.COUNT));
  }

  @Override
  Spelled holds(Spelled place, List<Integer> bytes) {
    Layout root = types.catalogue().root();
    String file = "_root." + nameOf(root, Topic.of(root, Aspect.BYTES), false);
    Spelled start = shortened(place, false);
    return Spelled.named(
        IntStream.range(0, bytes.size())
            .mapToObj(
                i ->
                    "%s[%s] == %s"
                        .formatted(file, start.text() + (i == 0 ? "" : " + " + i), bytes.get(i)))
            .collect(Collectors.joining(" and ", "(", ")")),
        Spelled.TRUTH);
  }

  @Override
  Spelled fileStart() {
    return hasInnerFile() ? param(Aspect.FILE_START) : constant(0);
  }

  @Override
  Spelled fileEnd() {
    return hasInnerFile() ? param(Aspect.FILE_END) : Spelled.named("_root._io.size", Spelled.PLACE);
  }

  @Override
  Spelled startInTail(Slot part) {
    return plus(origin(), position(part, Aspect.FROM));
  }

  @Override
  Spelled restInTail(Slot part) {
    Spelled end = Spelled.named(where.self() + "_io.size", Spelled.PLACE);
    return work(Operator.MINUS, end, position(part, Aspect.FROM)).within(Spelled.PLACE);
  }

  @Override
  Spelled measured(Slot part) {
    if (part.part().isInTail()) {
      return work(Operator.MINUS, position(part, Aspect.TO), position(part, Aspect.FROM));
    }
    if (part.part().fillsRoom()
        || (part.kind() == Kind.BYTES && !part.isList() && part.part().before().isEmpty())) {
      return rest();
    }
    if (part.isList()) {
      return measuredList(part);
    }
    if (part.kind() == Kind.LAYOUT) {
      return ofLayout(pathTo(part), Aspect.SIZE);
    }
    if (!part.part().before().isEmpty()) {
      return lengthBefore(part.part().before());
    }
    List<Integer> end = ByteLists.of(part.text().padding());
    return plus(lengthBefore(end), constant(end.size()));
  }

  /**
   * Kaitai reads at least one element before it asks whether a list ends, so an empty one is
   * absent.
   */
  @Override
  Spelled counted(Slot list) {
    String items =
        aspect(pathTo(list), Aspect.VALUE, Spelled.COUNT).text()
            + (hasOwnRoom(list) ? ".items" : "");
    Spelled size = Spelled.named(items + ".size", Spelled.COUNT);
    return list.part().before().isEmpty()
        ? size
        : choose(endsAt(partStart(), room()), constant(0), size);
  }

  @Override
  Spelled shortened(Spelled part, boolean isTruth) {
    return part.depth() <= DEEPEST || PASSING.matcher(part.text()).find()
        ? part
        : named(part, isTruth);
  }

  /** Returns an instance that has the value of an expression. */
  Spelled named(Spelled part, boolean isTruth) {
    return Spelled.named(here.shared("term", valueKey(part, isTruth)), part.bounds());
  }

  private Spelled measuredList(Slot list) {
    Spelled count = aspect(pathTo(list), Aspect.COUNT, Spelled.COUNT);
    Optional<Spelled> each = stride();
    if (each.isPresent()) {
      return work(Operator.TIMES, count, each.get());
    }
    KaitaiFormulas atLast = in(where.at(work(Operator.MINUS, count, constant(1))));
    SlotPath last =
        new SlotPath(
            List.of(new Step(layout, list, List.of(Term.Fact.INDEX), Optional.empty(), false)));
    Spelled size = work(Operator.MINUS, plus(atLast.start(last), atLast.size(last)), partStart());
    return choose(work(Operator.EQUAL, count, constant(0)), constant(0), size);
  }

  /** Returns the value that a path leads to, in one of its forms. */
  private String member(SlotPath path, Aspect aspect) {
    Step step = path.last();
    Slot form = formOf(step.slot(), aspect);
    String boxed =
        form.isStored() && new KaitaiElement(step.owner(), form, types).isBoxed() ? ".value" : "";
    if (step.isIt()) {
      if (!form.name().equals(KaitaiStruct.shown(step.slot()).name())) {
        throw new LeftOut("it ends by a number that Kaitai has only in another form");
      }
      return "_" + boxed;
    }
    String index =
        indexOf(path).map(found -> "[" + shortened(found, false).bare() + "]").orElse("");
    if (where.index().equals(Optional.of(INDEX))
        && where.part().isPresent()
        && terms().isOwnElement(path)
        && path.steps().size() == 1) {
      // The list is still being read, so it cannot be reached by way of its holder.
      return (where.self().isEmpty() ? types.idOf(layout, form) : "items") + index + boxed;
    }
    String view = viewOf(outer(path));
    types.notes().need(Topic.of(step.owner(), step.slot(), aspect));
    boolean hasItems = form.isPacked() || (form.isList() && hasOwnRoom(form));
    return view + types.idOf(step.owner(), form) + (hasItems ? ".items" : "") + index + boxed;
  }

  private Optional<Spelled> compared(SlotPath path, String literal) {
    String value = member(resolved(path), Aspect.VALUE);
    return Optional.of(Spelled.named("(" + value + " == " + literal + ")", Spelled.TRUTH));
  }

  private boolean hasInnerFile() {
    return types.catalogue().nestsFiles() && types.catalogue().holds(layout);
  }

  private Spelled param(Aspect aspect) {
    return Spelled.named(
        where.self() + nameOf(layout, Topic.of(layout, aspect), true), Spelled.PLACE);
  }
}
