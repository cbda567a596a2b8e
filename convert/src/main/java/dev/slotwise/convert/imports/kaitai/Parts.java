package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Translator.Moment;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.PartBuilder;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BufferType;
import dev.slotwise.schema.ValueType.IntegerType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Makes the parts of one field whose place, size or presence depends on the file. */
final class Parts {
  private final Draft draft;
  private final Conversion conversion;
  private final Field field;
  private final Field origin;

  /** Takes the {@code origin} as the spec has it, and the {@code field} that stands for it. */
  Parts(Draft draft, Field field, Field origin) {
    this.draft = draft;
    this.conversion = draft.conversion;
    this.field = field;
    this.origin = origin;
  }

  static String textDoc(String bytes) {
    return "The text of " + bytes + ", up to its first NUL.";
  }

  static String bytesDoc(String bytes) {
    return "The bytes of " + bytes + ", for expressions.";
  }

  /** Adds the reading as text of bytes that Kaitai takes for text, NULs and all. */
  static void addText(Draft draft, Field origin, String bytes, Run run, boolean mayBeAbsent) {
    SlotBuilder text =
        Slot.part(
            draft.conversion.naming.textOf(origin, bytes),
            run.textType(),
            Part.single().in(bytes).size("size(" + bytes + ")"));
    draft.add(
        origin,
        Elements.onlyWhen(presenceOf(bytes, mayBeAbsent), text, run.textType(), false)
            .doc(textDoc(bytes)));
  }

  void add() {
    if (!field.isSwitch()) {
      addCase(field.cases.get(0), List.of());
      return;
    }
    Map<Case, List<Code>> conditions = Switches.conditionsOf(draft, field);
    Function<Case, List<Code>> conditionOf = choice -> conditions.getOrDefault(choice, List.of());
    if (field.isSized()) {
      addSizedSwitch(conditionOf);
      return;
    }
    field.cases.forEach(choice -> addCase(choice, conditionOf.apply(choice)));
    if (hasDerivedInteger()) {
      Value.Switched all = new Value.Switched(Value.Struct.itself(draft.type), field, "");
      List<Code> present =
          field.cases.stream()
              .map(each -> Code.call("has", conversion.naming.of(field, each)))
              .toList();
      Value any = new Paths(conversion, field.line).anyInteger(all);
      Values.addDerived(draft, field, any, field.condition.map(test -> Code.any(present)), "");
    }
  }

  /** Adds just the bytes of a field that is left out. */
  void addUnread() {
    String name = draft.helper(name(), "unread");
    addRaw(
        name,
        size(name).orElseThrow(),
        "The bytes of " + field.shownName() + ", which is left out.");
  }

  private void addSizedSwitch(Function<Case, List<Code>> conditionOf) {
    String name = name();
    Code size = size(name).orElseThrow();
    for (Case choice : field.cases) {
      // Kaitai reads a number straight from the stream, whatever the size says.
      if (choice.data().isNumber()) {
        if (choice.keys().isEmpty() || choice.data() instanceof Data.Bits) {
          throw field.obstacle("has a size, and bits or a default that Kaitai reads without it");
        }
        size =
            Code.all(conditionOf.apply(choice))
                .choose(Code.of(choice.data().width().bits() / Byte.SIZE), size);
      }
    }
    addRaw(name, size, Elements.docOf(conversion, origin, ""));
    for (Case choice : field.cases) {
      List<Code> when = new ArrayList<>(presenceOf(name, field.condition.isPresent()));
      when.addAll(conditionOf.apply(choice));
      PartBuilder place = Part.single().in(name);
      Optional<Code> whole =
          Optional.of(Code.call("size", name)).filter(any -> choice.data() instanceof Data.Text);
      addValue(choice, new Spot(conversion.naming.of(field, choice), place, whole, when, false));
    }
  }

  private void addRaw(String name, Code size, String doc) {
    Spot spot = spot(name, Optional.of(size), List.of());
    addMember(spot, new BufferType(), spot.place.size(size.text()), part -> part.doc(doc));
  }

  /**
   * Where a member lies, before its type has a say.
   *
   * @param isElsewhere whether it lies in another stream than the file
   */
  private record Spot(
      String name, PartBuilder place, Optional<Code> size, List<Code> when, boolean isElsewhere) {}

  private void addCase(Case choice, List<Code> condition) {
    String name = conversion.naming.of(field, choice);
    Data data = choice.data();
    if (data instanceof Data.Bits bits && !field.isRepeated && isLaterInItsBytes(bits)) {
      String first = conversion.naming.of(conversion.bitRuns.placeOf(field, bits).first());
      addValue(choice, new Spot(name, Part.single().in(first), Optional.empty(), List.of(), false));
    } else if (!data.isNumber()
        && field.isSized()
        && !(data instanceof Data.User)
        && Run.of(field, data).before().isPresent()) {
      String whole = draft.helper(name, "field");
      addRaw(whole, size(whole).orElseThrow(), "All the bytes that " + name + " may take.");
      List<Code> when = presenceOf(whole, field.condition.isPresent());
      addValue(choice, new Spot(name, Part.single().in(whole), Optional.empty(), when, false));
    } else {
      addValue(choice, spot(name, data.isNumber() ? Optional.empty() : size(name), condition));
    }
  }

  private boolean isLaterInItsBytes(Data.Bits bits) {
    return conversion.bitRuns.placeOf(field, bits).skipped() > 0;
  }

  private Spot spot(String name, Optional<Code> size, List<Code> condition) {
    List<Code> when = new ArrayList<>();
    Moment asked = field.role == Field.Role.SEQ ? Moment.startOf(name) : Moment.ANY;
    field.condition.ifPresent(test -> when.add(draft.translator(test, asked).truth(test.expr())));
    when.addAll(condition);
    PartBuilder place = field.isRepeated ? list(name) : Part.single();
    if (field.role == Field.Role.SEQ) {
      return new Spot(name, draft.inTail(name, place), size, when, false);
    }
    if (mayLieAnywhere()) {
      return new Spot(name, place.at("start()"), size, when, false);
    }
    // Only an instance that takes no bytes may lack its pos.
    Formula pos = field.pos.orElse(new Formula(Expr.of(Expr.Form.INTEGER, "0"), field.line));
    Formula io = field.io.orElse(new Formula(Expr.of(Expr.Form.NAME, "_io"), pos.line()));
    Optional<String> stream = draft.translator(io, Moment.ANY).stream(io.expr());
    stream.ifPresent(place::in);
    if (stream.isEmpty() || !startsAtZero()) {
      place.at(amount(pos, Moment.ANY).code().text());
    }
    return new Spot(name, place, size, when, stream.isPresent());
  }

  private PartBuilder list(String name) {
    PartBuilder list = Part.list();
    if (field.count.isPresent()) {
      // Kaitai reads no element for a negative count, which would be an error here.
      Value.Num count = amount(field.count.get(), startOf(name));
      return list.count(
          count.natural() ? count.code().text() : "max(0, " + count.code().text() + ")");
    }
    if (field.until.isPresent()) {
      Formula until = field.until.get();
      Optional<Code> end =
          Optional.of(Code.call("end", Paths.IT)).filter(any -> field.io.isEmpty());
      if (until.mentions("_index")) {
        throw new Obstacle(
            until.line(), "has _index in repeat-until, where Kaitai's languages count differently");
      }
      return list.until(
          draft
              .translator(until, new Moment(end, false, Optional.of(field), Optional.empty()))
              .truth(until.expr())
              .text());
    }
    needRoom();
    return field.role == Field.Role.SEQ && !isLast() ? list.size("rest()") : list;
  }

  private Optional<Code> size(String name) {
    if (field.takesRest) {
      needRoom();
      return Optional.of(Code.call("rest", ""));
    }
    return field.size.map(size -> amount(size, startOf(name)).code());
  }

  private void addValue(Case choice, Spot spot) {
    Data data = choice.data();
    boolean isDocumentedOnce = field.isSwitch() && (field.isSized() || hasDerivedInteger());
    String doc = isDocumentedOnce ? "" : Elements.docOf(conversion, origin, "");
    if (data.isNumber()) {
      addNumber(data, spot, doc);
    } else if (data instanceof Data.User user) {
      addLayout(user, spot, doc);
    } else {
      addRun(Run.of(field, data), spot, doc);
    }
  }

  private void addNumber(Data data, Spot spot, String doc) {
    Elements number = new Elements(draft, field, data);
    if (data instanceof Data.Bits bits && !field.isRepeated) {
      BitRuns.Place shared = conversion.bitRuns.placeOf(field, bits);
      addMember(
          spot,
          number.type(),
          sized(spot, Optional.of(Code.of(shared.bytes()))),
          part -> number.describeBits(part, shared.bytes(), shared.skipped()).doc(doc));
      return;
    }
    int bytes = data.width().bits() / Byte.SIZE;
    PartBuilder place = number.isPacked() ? spot.place : sized(spot, Optional.of(Code.of(bytes)));
    addMember(spot, number.type(), place, part -> number.describe(part, bytes).doc(doc));
  }

  private void addLayout(Data.User user, Spot spot, String doc) {
    KsyType held = draft.type.type(user.path(), field.line);
    PartBuilder place = sized(spot, spot.size);
    if (conversion.needs.has(held, Needs.OfType.STREAM) && (field.isSized() || spot.isElsewhere)) {
      if (!field.isSized() && (field.isRepeated || !startsAtZero())) {
        throw field.obstacle(
            "lies within another stream, from whose start " + held.id + " counts positions");
      }
      conversion.needs.add(held, Needs.OfType.OWN_FILE);
      place.file(true);
    }
    Moment moment =
        field.isRepeated
            ? Moment.ANY.withIndex(Code.call("index", ""))
            : field.isSized() ? Moment.ANY : startOf(spot.name);
    new Givens(draft).entriesFor(field, user, held, moment).forEach(place::with);
    addMember(spot, conversion.linkTo(held), place, part -> part.doc(doc));
  }

  private void addRun(Run run, Spot spot, String doc) {
    boolean isOpen = field.takesRest && !run.isText() && (field.role != Field.Role.SEQ || isLast());
    PartBuilder place = sized(spot, spot.size.filter(any -> !isOpen && run.before().isEmpty()));
    run.before().ifPresent(end -> place.before(List.of(end)));
    addMember(spot, run.type(false), place, part -> part.doc(doc));
    boolean mayBeAbsent = !spot.when.isEmpty();
    if (run.before().isPresent() && !field.isSized()) {
      needRoom();
      if (field.role == Field.Role.SEQ && field.flag("consume", true)) {
        String name = draft.helper(spot.name, "terminator");
        PartBuilder end =
            draft.inTail(
                name, Part.single().size(field.flag("eos-error", true) ? "1" : "min(1, rest())"));
        Spot after =
            new Spot(name, end, Optional.empty(), presenceOf(spot.name, mayBeAbsent), false);
        addMember(after, new BufferType(), end, part -> part);
      }
    }
    if (run.hidesText() && !field.isRepeated) {
      addText(draft, origin, spot.name, run, mayBeAbsent);
    }
    if (conversion.needs.has(field, Needs.OfField.BYTES)) {
      ValueType type = new IntegerType(Primitive.INT);
      SlotBuilder bytes =
          Slot.part(draft.helper(spot.name, "bytes"), type, Part.list().in(spot.name).each("1"));
      draft.add(
          origin,
          Elements.onlyWhen(presenceOf(spot.name, mayBeAbsent), bytes, type, true)
              .sign(Sign.UNSIGNED)
              .doc(bytesDoc(spot.name)));
    }
  }

  private void addMember(
      Spot spot, ValueType type, PartBuilder place, UnaryOperator<SlotBuilder> completing) {
    SlotBuilder part = Slot.part(spot.name, type, place);
    boolean readsHead =
        place.build().in().isEmpty()
            && field.io.isEmpty()
            && conversion
                .sizes
                .constant(field.pos, draft.type)
                .filter(at -> at < draft.headSize())
                .isPresent();
    draft.add(
        origin,
        completing.apply(
            Elements.onlyWhen(spot.when, part, type, field.isRepeated).overlay(readsHead)));
  }

  private PartBuilder sized(Spot spot, Optional<Code> size) {
    size.map(Code::text).ifPresent(field.isRepeated ? spot.place::each : spot.place::size);
    return spot.place;
  }

  private Value.Num amount(Formula formula, Moment moment) {
    return draft.translator(formula, moment).amount(formula.expr());
  }

  /** A position would make the holder a file of its own, which limits how long a list can be. */
  private boolean mayLieAnywhere() {
    return field.role == Field.Role.INSTANCE && field.io.isEmpty() && field.takesNoBytes();
  }

  /** Only a part in the type's own stream starts where that stream stands. */
  private Moment startOf(String part) {
    boolean isInOwnStream = field.io.isEmpty() && !mayLieAnywhere();
    return isInOwnStream ? Moment.startOf(part) : Moment.ANY;
  }

  private void needRoom() {
    if (field.role == Field.Role.SEQ) {
      conversion.needs.add(draft.type, Needs.OfType.ROOM);
    }
  }

  private boolean startsAtZero() {
    return field.pos.isEmpty()
        || conversion.sizes.constant(field.pos, draft.type).equals(Optional.of(0L));
  }

  private boolean hasDerivedInteger() {
    return Switches.isOneInteger(field) && !field.isRepeated;
  }

  private boolean isLast() {
    return draft.type.seq.get(draft.type.seq.size() - 1).equals(origin);
  }

  private String name() {
    return conversion.naming.of(field);
  }

  private static List<Code> presenceOf(String member, boolean mayBeAbsent) {
    return mayBeAbsent ? List.of(Code.call("has", member)) : List.of();
  }
}
