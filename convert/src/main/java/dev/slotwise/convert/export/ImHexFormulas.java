package dev.slotwise.convert.export;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.StoredBits;
import dev.slotwise.schema.expr.Operator;
import dev.slotwise.schema.expr.SlotPath;
import dev.slotwise.schema.expr.SlotPath.Step;
import dev.slotwise.schema.expr.Term;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Expressions of a whole file in ImHex, over {@code s128}. ImHex cannot look into a struct that it
 * has not finished, so what a layout reads from a given one is worked out by its holder, and passed
 * as a parameter.
 */
final class ImHexFormulas extends PlaceFormulas {
  /** A question about a path that starts at a given, for a holder to answer. */
  record Request(SlotPath path, BiFunction<ImHexFormulas, SlotPath, String> answer) {}

  private record Notation(int bits, int depth) implements Dialect {}

  private static final Dialect DIALECT = new Notation(128, Integer.MAX_VALUE);

  /** A holder may pass on what it was given, so in a circle a path could grow for ever. */
  private static final int LONGEST_REQUEST = 8;

  private final ImHexTypes types;
  private final ImHexStruct struct;

  ImHexFormulas(ImHexTypes types, Layout layout, ImHexStruct struct, Context where) {
    super(DIALECT, layout, where);
    this.types = types;
    this.struct = struct;
  }

  @Override
  ImHexFormulas in(Context other) {
    return new ImHexFormulas(types, layout, struct, other);
  }

  /** Answers a request, where its given is passed some view of this layout's. */
  String answer(Request request, SlotPath view) {
    List<Step> steps = new ArrayList<>(view.steps());
    for (Step step : request.path().steps().stream().skip(1).toList()) {
      // The view may be of a refinement, whose struct is another than the given's.
      Layout owner = steps.isEmpty() ? layout : steps.get(steps.size() - 1).slot().layout();
      Slot slot = Topic.of(owner, step.slot(), Aspect.VALUE).memberOf(owner).orElseThrow();
      steps.add(new Step(owner, slot, step.indexes(), step.first(), false));
    }
    return request.answer().apply(this, new SlotPath(steps));
  }

  /** Returns where the room of the part at hand ends. */
  Spelled roomEnd() {
    Optional<Spelled> size = statedSize();
    if (size.isPresent()) {
      return plus(partStart(), size.get());
    }
    return part().part().isInTail()
        ? own(ImHexTypes.ROOM_END)
        : terms().in().map(path -> plus(start(path), size(path))).orElseGet(this::fileEnd);
  }

  @Override
  String nameOf(Layout owner, Topic topic, boolean isOwn) {
    if (isOwn) {
      struct.ensure(topic);
    }
    types.notes().need(topic);
    return types.idOf(topic);
  }

  @Override
  String layoutAt(SlotPath path) {
    Step step = path.last();
    if (step.isIt()) {
      return "value";
    }
    Slot slot = step.slot();
    if (slot.isGiven()) {
      throw new LeftOut("ImHex does not keep the layout that " + slot.name() + " is given");
    }
    Topic topic = Topic.of(step.owner(), slot, Aspect.VALUE);
    return viewOf(outer(path))
        + nameOf(step.owner(), topic, path.steps().size() == 1)
        + indexOf(path).map(index -> "[" + index.bare() + "]").orElse("")
        + (slot.isList() && slot.kind() == Kind.LAYOUT && ImHexPart.wrapsElements(types, slot)
            ? ".value"
            : "");
  }

  @Override
  Spelled start(SlotPath path) {
    if (startsAtGiven(path)) {
      return asked(path, "start", Spelled.PLACE, (holder, its) -> holder.start(its).text());
    }
    boolean isIt = !path.steps().isEmpty() && path.last().isIt();
    if (path.steps().isEmpty() || isIt) {
      return addressOf(isIt || where.self().isEmpty() ? "this" : "parent");
    }
    return isPlacedByItself(path) ? addressOf(layoutAt(path)) : super.start(path);
  }

  @Override
  Spelled size(SlotPath path) {
    if (startsAtGiven(path)) {
      return asked(path, "size", Spelled.PLACE, (holder, its) -> holder.size(its).text());
    }
    boolean varies =
        !path.steps().isEmpty()
            && path.slot().isList()
            && !path.last().isWhole()
            && !isStrided(path.slot());
    if (varies) {
      boolean isText = path.last().isIt() && path.slot().kind() == Kind.TEXT;
      return sizeOf(isText ? types.idOf(layout, path.slot()) : layoutAt(path));
    }
    return super.size(path);
  }

  @Override
  Spelled aspect(SlotPath path, Aspect aspect, Bounds bounds) {
    return startsAtGiven(path)
        ? asked(
            path,
            aspect == Aspect.VALUE ? "" : aspect.name().toLowerCase(Locale.ROOT),
            bounds,
            (holder, its) -> holder.aspect(its, aspect, bounds).text())
        : super.aspect(path, aspect, bounds);
  }

  @Override
  String valueAt(SlotPath path, boolean raw) {
    Slot slot = path.slot();
    if (slot.isGiven()) {
      return aspect(path, Aspect.VALUE, Spelled.LONG).text();
    }
    if (startsAtGiven(path)) {
      return asked(path, raw ? "raw" : "", Spelled.LONG, (holder, its) -> holder.valueAt(its, raw))
          .text();
    }
    Optional<Encoding> encoding =
        slot.traits().encoding().filter(unused -> !raw && slot.kind().isCount());
    if (slot.isPacked() || encoding.filter(found -> !found.hasDigits()).isPresent()) {
      throw new LeftOut("the pattern does not decode " + slot.name());
    }
    if (slot.isNumberInText()) {
      return "spelt_at(%s, %s, %s)"
          .formatted(start(path).bare(), slot.elementSize(), encoding.orElseThrow().radix());
    }
    String number = storedAt(path);
    return slot.kind() == Kind.BOOLEAN && !raw
        ? "(" + number + " != 0)"
        : encoding
            .map(
                digits ->
                    "digits_of(%s, %s, %s)".formatted(number, digits.digitBits(), digits.radix()))
            .orElse(number);
  }

  @Override
  public Optional<Spelled> isText(Term.IsText term) {
    SlotPath path = resolved(term.path());
    if (startsAtGiven(path)) {
      return Optional.of(
          asked(
              path,
              "is " + term.text() + ".",
              Spelled.TRUTH,
              (holder, its) -> holder.spell(new Term.IsText(its, term.text())).text()));
    }
    Spelled size = size(path);
    if (!isPlain(term) || (path.slot().text().pad() == Pad.SPACE && !size.isConstant())) {
      throw new LeftOut(
          "the pattern compares only ASCII text, and none that is padded to a varying size");
    }
    if (size.isConstant()) {
      return bytesOf(term, size.min().intValue())
          .map(bytes -> holds(start(path), ByteLists.of(bytes)))
          .or(() -> truth(new Term.Truth(false)));
    }
    List<Integer> letters = term.text().chars().boxed().toList();
    Spelled length = constant(letters.size());
    Spelled ends =
        logic(
            Operator.OR,
            work(Operator.EQUAL, size, length),
            holds(plus(start(path), length), List.of(0)));
    Spelled starts =
        logic(Operator.AND, work(Operator.AT_LEAST, size, length), holds(start(path), letters));
    return Optional.of(logic(Operator.AND, starts, ends));
  }

  /** An array of empty structs counts up to the first for which the test holds. */
  @Override
  Spelled search(Function<FileFormulas, Spelled> test) {
    Spelled index = Spelled.named("s128(std::core::array_index())", Spelled.COUNT);
    String body = "if (" + test.apply(in(where.from("parent.").at(index))).bare() + ") break;\n";
    String name =
        struct.search(types.helper("struct", types.nameOf(layout.name()) + "Search", body));
    return Spelled.named(where.self() + name, Spelled.COUNT);
  }

  @Override
  Spelled lastChoice(
      Function<FileFormulas, Spelled> length, BiFunction<FileFormulas, Spelled, Spelled> choice) {
    throw new LeftOut("it searches in another order than that of the list");
  }

  @Override
  Spelled holds(Spelled place, List<Integer> bytes) {
    String text = new String(ByteLists.toArray(bytes), StandardCharsets.ISO_8859_1);
    String literal =
        text.matches("[\\w ]*") ? '"' + text + '"' : ImHexMembers.literal(ByteLists.toArray(bytes));
    return Spelled.named(
        "(bytes_at(%s, %s) == %s)".formatted(place.bare(), bytes.size(), literal), Spelled.TRUTH);
  }

  @Override
  Spelled fileStart() {
    return types.catalogue().nestsFiles() ? own(ImHexTypes.FILE_START) : constant(0);
  }

  @Override
  Spelled fileEnd() {
    return types.catalogue().nestsFiles()
        ? own(ImHexTypes.FILE_END)
        : Spelled.named("s128(std::mem::size())", Spelled.PLACE);
  }

  @Override
  Spelled startInTail(Slot part) {
    return aspect(pathTo(part), Aspect.START, Spelled.PLACE);
  }

  @Override
  Spelled restInTail(Slot part) {
    return work(Operator.MINUS, own(ImHexTypes.ROOM_END), startInTail(part)).within(Spelled.PLACE);
  }

  @Override
  Spelled measured(Slot part) {
    return sizeOf(aspect(pathTo(part), Aspect.VALUE, Spelled.PLACE).text());
  }

  @Override
  Spelled counted(Slot list) {
    String name = aspect(pathTo(list), Aspect.VALUE, Spelled.COUNT).text();
    return Spelled.named("s128(std::core::member_count(" + name + "))", Spelled.COUNT);
  }

  /** Returns the stored bits: by the name of a plain member that is declared, or else by place. */
  private String storedAt(SlotPath path) {
    Step step = path.last();
    Slot slot = step.slot();
    StoredBits bits = step.owner().bitsOf(slot);
    boolean isDeclared = path.steps().size() == 1 && !slot.isPart() && struct.hasHead();
    if (isDeclared && !slot.isArray() && new ImHexMembers(layout, types).isPlainNumber(slot)) {
      return "s128(" + where.self() + types.idOf(layout, slot) + ")";
    }
    String isBig = Boolean.toString(bits.isBigEndian());
    if (Catalogue.orderVaries(step.owner(), slot)) {
      boolean isOwn = path.steps().size() == 1;
      isBig =
          viewOf(outer(path)) + nameOf(step.owner(), Topic.of(step.owner(), Aspect.ORDER), isOwn);
    }
    String number = "number_at(%s, %s, %s)".formatted(start(path).bare(), bits.size(), isBig);
    if (!bits.isWhole()) {
      number = "((%s >> %s) & 0x%X)".formatted(number, bits.shift(), bits.ones());
    }
    boolean isSigned = Catalogue.bitsOf(step.owner(), slot).signed();
    return isSigned
        ? "((%1$s ^ s128(0x%2$X)) - s128(0x%2$X))".formatted(number, 1L << (bits.bits() - 1))
        : number;
  }

  private Spelled asked(
      SlotPath path,
      String what,
      Bounds bounds,
      BiFunction<ImHexFormulas, SlotPath, String> answer) {
    StringJoiner name = new StringJoiner(".");
    for (Step step : path.steps()) {
      if (step.first().isPresent()
          || !step.indexes().stream().allMatch(Term.Literal.class::isInstance)
          || path.steps().size() > LONGEST_REQUEST) {
        throw new LeftOut(
            "ImHex cannot look up " + step.slot().name() + " in a struct that it has not finished");
      }
      name.add(step.slot().name());
      step.indexes().forEach(index -> name.add(spell(index).text()));
    }
    Topic topic = new Topic(layout.name(), (name + " " + what).strip(), Aspect.VALUE);
    types.requests().put(topic, new Request(path, answer));
    types.notes().need(topic);
    return Spelled.named(where.self() + types.idOf(topic), bounds);
  }

  private Spelled own(String parameter) {
    return Spelled.named(where.self() + parameter, Spelled.PLACE);
  }

  private static Spelled addressOf(String pattern) {
    return Spelled.named("s128(addressof(" + pattern + "))", Spelled.PLACE);
  }

  private static Spelled sizeOf(String pattern) {
    return Spelled.named("s128(sizeof(" + pattern + "))", Spelled.PLACE);
  }

  private static boolean startsAtGiven(SlotPath path) {
    return !path.steps().isEmpty()
        && path.steps().get(0).slot().isGiven()
        && path.steps().get(0).slot().kind() == Kind.LAYOUT;
  }
}
