package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.convert.imports.kaitai.Value.Bytes;
import dev.slotwise.convert.imports.kaitai.Value.BytesLiteral;
import dev.slotwise.convert.imports.kaitai.Value.Coded;
import dev.slotwise.convert.imports.kaitai.Value.Many;
import dev.slotwise.convert.imports.kaitai.Value.Member;
import dev.slotwise.convert.imports.kaitai.Value.Num;
import dev.slotwise.convert.imports.kaitai.Value.Padded;
import dev.slotwise.convert.imports.kaitai.Value.Real;
import dev.slotwise.convert.imports.kaitai.Value.Struct;
import dev.slotwise.convert.imports.kaitai.Value.Switched;
import dev.slotwise.convert.imports.kaitai.Value.Truth;
import dev.slotwise.schema.SourceLine;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Follows the names of an expression to members, and notes the givens and helpers that takes. */
final class Paths {
  /** The element that {@code until} looks at. */
  static final String IT = "it";

  private final Conversion conversion;
  private final Naming naming;
  private final Needs needs;
  private final SourceLine line;

  Paths(Conversion conversion, SourceLine line) {
    this.conversion = conversion;
    this.naming = conversion.naming;
    this.needs = conversion.needs;
    this.line = line;
  }

  Struct root(Struct from) {
    KsyType spec = from.type().spec();
    if (!conversion.uses.withinSpec(spec).isEmpty()) {
      throw new Obstacle(line, "reads _root in a spec that holds itself");
    }
    return from.type().isSpec()
        ? from
        : given(from, spec, Needs.OfType.ROOT, "root", Needs.OfType.OTHER_FILE);
  }

  Struct parent(Struct from) {
    KsyType parent =
        conversion
            .uses
            .parentOf(from.type())
            .orElseThrow(
                () ->
                    new Obstacle(
                        line,
                        "reads the _parent of "
                            + from.type().id
                            + ", which is not always of one type"));
    return given(from, parent, Needs.OfType.PARENT, "parent", Needs.OfType.OWN_FILE);
  }

  private Struct given(
      Struct from, KsyType type, Needs.OfType need, String name, Needs.OfType boundary) {
    Supplier<String> path =
        () -> {
          needs.add(from.type(), need);
          return from.pathTo(naming.helper(from.type(), name));
        };
    return new Struct(
        type, path, from.sharesFile() && !needs.has(from.type(), boundary), Optional.empty());
  }

  /** Returns the path of what covers a value's stream, or nothing if that is the file. */
  Optional<String> streamOf(Struct owner) {
    Optional<Member> sized = owner.member().filter(member -> member.field().isSized());
    if (sized.isPresent()) {
      Member member = sized.get();
      return Optional.of(
          member.field().isSwitch()
              ? member.owner().pathTo(naming.of(member.field()))
              : member.path());
    }
    Optional<Member> sharing = owner.member().filter(member -> member.field().io.isEmpty());
    if (sharing.isPresent()) {
      return streamOf(sharing.get().owner());
    }
    needs.add(owner.type(), Needs.OfType.STREAM);
    if (owner.sharesFile()) {
      return Optional.empty();
    }
    needs.add(owner.type(), Needs.OfType.STREAM_MEMBER);
    return Optional.of(owner.pathTo(naming.helper(owner.type(), "stream")));
  }

  void requireKept(Field field) {
    if (needs.omissionOf(field).isPresent()) {
      throw Obstacle.consequence(line, "needs " + field.shownName());
    }
  }

  /** Returns a parameter, or a field that is stored. */
  Value field(Struct owner, Field field) {
    requireKept(field);
    if (field.contents.isPresent()) {
      return new BytesLiteral(field.contents.get());
    }
    return field.isRepeated ? new Many(owner, field) : element(owner, field, "");
  }

  Value element(Struct owner, Field field, String index) {
    if (!field.isSwitch()) {
      return ofCase(owner, field, field.cases.get(0), index);
    }
    if (!Switches.isOneInteger(field)) {
      return new Switched(owner, field, index);
    }
    Num any = anyInteger(new Switched(owner, field, index));
    return field.isRepeated
        ? any
        : new Num(Code.atom(owner.pathTo(naming.of(field))), any.natural());
  }

  /** Returns the element that {@code until} looks at. */
  Value current(Struct owner, Field list) {
    return valueOf(new Member(owner, list, list.cases.get(0), IT, ""));
  }

  Value ofCase(Struct owner, Field field, Case choice, String index) {
    return valueOf(new Member(owner, field, choice, owner.pathTo(naming.of(field, choice)), index));
  }

  /** Returns whichever of a switch's integers is there. */
  Num anyInteger(Switched value) {
    Field field = value.field();
    List<Case> integers = field.cases.stream().filter(each -> each.data().isInteger()).toList();
    Optional<Num> later = Optional.empty();
    for (int i = integers.size() - 1; i >= 0; i--) {
      String path = value.owner().pathTo(naming.of(field, integers.get(i)));
      Num own = Num.stored(path + value.index(), integers.get(i).data().width());
      later =
          Optional.of(
              later.map(other -> Num.choice(Code.call("has", path), own, other)).orElse(own));
    }
    return later.orElseThrow(
        () ->
            new Obstacle(
                line, "takes " + field.shownName() + " for an integer, which it never is"));
  }

  Code count(Many list) {
    return list.field().cases.stream()
        .map(each -> Code.call("count", list.owner().pathTo(naming.of(list.field(), each))))
        .reduce((sum, next) -> sum.infix("+", next))
        .orElseThrow();
  }

  /** Expressions cannot read bytes, so this goes through a second reading of them as numbers. */
  Num byteAt(Member member, Code index) {
    Field field = member.field();
    if (field.isRepeated || field.isSwitch()) {
      throw new Obstacle(
          line, "reads single bytes of " + field.shownName() + ", which is a list or a switch");
    }
    needs.add(field, Needs.OfField.BYTES);
    String bytes = member.owner().pathTo(naming.helper(field.owner, naming.of(field), "bytes"));
    return new Num(Code.atom(bytes + "[" + index.text() + "]"), true);
  }

  private Value valueOf(Member member) {
    Field field = member.field();
    Data data = member.choice().data();
    if (data instanceof Data.User user) {
      return struct(member, field.owner.type(user.path(), line));
    }
    if (data instanceof Data.Real) {
      return new Real(member);
    }
    if (field.isPadded()) {
      return new Padded(new Bytes(member, conversion.runOf(field, data, line)));
    }
    if (!data.isInteger()) {
      return new Bytes(member, conversion.runOf(field, data, line));
    }
    Num stored = Num.stored(member.path(), data.width());
    if (field.enumeration().isEmpty()) {
      return field.isFlag(data) ? new Truth(stored.code()) : stored;
    }
    KsyEnum type = field.enumeration().get();
    if (!conversion.hasOurEnum(field, data)) {
      return new Coded(type, Optional.of(stored), Optional.empty(), false);
    }
    Num number = Num.stored(member.whole() + "Code" + member.index(), data.width());
    return new Coded(
        type,
        member.whole().equals(IT) ? Optional.empty() : Optional.of(number),
        Optional.of(member.path()),
        false);
  }

  private Value struct(Member member, KsyType type) {
    boolean isStored = member.field().role != Field.Role.PARAM;
    Struct held =
        new Struct(
            type,
            member::path,
            isStored && member.owner().sharesFile() && !needs.has(type, Needs.OfType.OWN_FILE),
            Optional.of(member).filter(any -> isStored));
    return Wrappers.isAdded(type) ? field(held, type.seq.get(0)) : held;
  }
}
