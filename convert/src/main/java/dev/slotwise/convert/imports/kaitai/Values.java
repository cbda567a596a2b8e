package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Translator.Moment;
import dev.slotwise.convert.imports.kaitai.Value.Bytes;
import dev.slotwise.convert.imports.kaitai.Value.Coded;
import dev.slotwise.convert.imports.kaitai.Value.Many;
import dev.slotwise.convert.imports.kaitai.Value.Member;
import dev.slotwise.convert.imports.kaitai.Value.Num;
import dev.slotwise.convert.imports.kaitai.Value.Real;
import dev.slotwise.convert.imports.kaitai.Value.Struct;
import dev.slotwise.convert.imports.kaitai.Value.Truth;
import dev.slotwise.schema.Part;
import dev.slotwise.schema.PartBuilder;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.SourceLine;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.IntegerType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes the member for a value instance: a derived value, or a second reading of the member that it
 * names.
 */
final class Values {
  private final Draft draft;
  private final Conversion conversion;
  private final Needs needs;
  private final Field instance;
  private final String name;
  private final SourceLine line;

  Values(Draft draft, Field instance) {
    this.draft = draft;
    this.conversion = draft.conversion;
    this.needs = conversion.needs;
    this.instance = instance;
    this.name = conversion.naming.of(instance);
    this.line = instance.value.orElseThrow().line();
  }

  void add() {
    Value value = conversion.valueOf(instance, line);
    conversion.piecesOf(instance).members().forEach(piece -> draft.add(instance, piece));
    if (value instanceof Num number) {
      addDerived(draft, instance, number, condition(), "");
    } else if (value instanceof Truth truth) {
      addDerived(draft, instance, truth, condition(), "");
    } else if (value instanceof Coded coded) {
      Num code = new Operators(conversion, line).codeOf(coded);
      addDerived(draft, instance, code, condition(), coded.type().inWords());
    } else if (value instanceof Bytes stored) {
      addBytes(stored.member(), stored.run());
    } else if (value instanceof Real real && real.member().field().role != Field.Role.PARAM) {
      addNumbers(real.member(), Part.single());
    } else if (value instanceof Struct struct && struct.member().isPresent()) {
      addLayouts(struct.member().get(), struct.type(), Part.single(), "");
    } else if (value instanceof Many list && !list.field().isSwitch() && !list.field().isSized()) {
      addList(list);
    } else {
      throw new Obstacle(
          line,
          "is "
              + value.kind()
              + " that no member stores, and a derived value is an integer or a boolean");
    }
  }

  /**
   * Adds an integer or a boolean. A derived value is always there, so under a condition a second
   * one tells whether Kaitai has it.
   */
  static void addDerived(
      Draft draft, Field field, Value value, Optional<Code> condition, String note) {
    Naming naming = draft.conversion.naming;
    boolean isTruth = value instanceof Truth;
    Code code = isTruth ? ((Truth) value).code() : ((Num) value).code();
    String doc = note;
    if (condition.isPresent()) {
      String has = naming.presenceOf(field);
      String absent = isTruth ? "false" : "0";
      draft.add(field, Slot.derived(has, new BooleanType(), condition.get().text()));
      code = Code.atom(has).choose(code, Code.atom(absent));
      doc += "\n\nIt is " + absent + " unless " + has + " holds.";
    }
    ValueType type = isTruth ? new BooleanType() : new IntegerType(Primitive.LONG);
    draft.add(
        field,
        Slot.derived(naming.of(field), type, code.text())
            .doc(Elements.docOf(draft.conversion, field, doc)));
  }

  private void addBytes(Member member, Run run) {
    PartBuilder place = Part.single().in(member.path());
    if (run.isText()) {
      place.size("size(" + member.path() + ")");
    }
    List<Code> when = conditionsOf(member);
    addPart(Slot.part(name, run.type(false), place), run.type(false), when, false);
    if (run.hidesText()) {
      Parts.addText(draft, instance, name, run, !when.isEmpty());
    }
  }

  private void addList(Many list) {
    Field field = list.field();
    String path = list.owner().pathTo(conversion.naming.of(field));
    Member member = new Member(list.owner(), field, field.cases.get(0), path, "");
    PartBuilder place = Part.list().count("count(" + path + ")");
    if (field.data() instanceof Data.User user) {
      addLayouts(member, field.owner.type(user.path(), line), place, "[index()]");
    } else if (field.data().isNumber() && !(field.data() instanceof Data.Bits)) {
      addNumbers(member, place);
    } else {
      throw new Obstacle(line, "names a list of text or bits");
    }
  }

  private void addNumbers(Member member, PartBuilder place) {
    Data data = member.choice().data();
    Elements number = new Elements(draft, member.field(), data);
    int bytes = data.width().bits() / Byte.SIZE;
    boolean isList = place.build().isList();
    place.in(member.path());
    SlotBuilder part =
        Slot.part(
            name,
            number.type(),
            isList ? place.each(Integer.toString(bytes)) : place.size(Integer.toString(bytes)));
    addPart(number.describe(part, bytes), number.type(), conditionsOf(member), isList);
  }

  /** Opens the layout again in the same bytes, with the givens that it has there. */
  private void addLayouts(Member member, KsyType held, PartBuilder place, String element) {
    boolean isSized = member.field().isSized();
    boolean isFile = isSized && needs.has(held, Needs.OfType.STREAM);
    if (!isSized && needs.has(held, Needs.OfType.CUT)) {
      throw Obstacle.consequence(line, "names a " + held.id + ", whose end is not known");
    }
    if ((!isSized && needs.has(held, Needs.OfType.ROOM))
        || (!isFile && mayCountFromElsewhere(held))) {
      throw new Obstacle(
          line, "names a " + held.id + ", which would not find the same stream from here");
    }
    Struct struct = new Struct(held, member::path, false, Optional.of(member));
    place
        .in(isSized ? new Paths(conversion, line).streamOf(struct).orElseThrow() : member.path())
        .file(isFile);
    for (String given : new Givens(draft).namesIn(held)) {
      place.with(given + " = " + member.path() + element + "." + given);
    }
    ValueType type = conversion.linkTo(held);
    addPart(Slot.part(name, type, place), type, conditionsOf(member), !element.isEmpty());
  }

  private boolean mayCountFromElsewhere(KsyType held) {
    if (!needs.has(held, Needs.OfType.PLACES)) {
      return false;
    }
    needs.add(draft.type, Needs.OfType.PLACES);
    return held.spec().equals(draft.type.spec())
        ? needs.has(held, Needs.OfType.OTHER_FILE) || draft.has(Needs.OfType.OTHER_FILE)
        : needs.anyHas(Needs.OfType.OWN_FILE);
  }

  private void addPart(SlotBuilder part, ValueType type, List<Code> when, boolean isList) {
    draft.add(
        instance,
        Elements.onlyWhen(when, part, type, isList)
            .overlay(true)
            .doc(Elements.docOf(conversion, instance, "")));
  }

  private List<Code> conditionsOf(Member member) {
    List<Code> when = new ArrayList<>(condition().stream().toList());
    if (member.field().condition.isPresent() || member.field().isSwitch()) {
      when.add(Code.call("has", member.whole()));
    }
    return when;
  }

  private Optional<Code> condition() {
    return instance.condition.map(test -> draft.translator(test, Moment.ANY).truth(test.expr()));
  }
}
