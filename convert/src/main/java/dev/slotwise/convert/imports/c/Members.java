package dev.slotwise.convert.imports.c;

import dev.slotwise.convert.imports.c.Tag.Field;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Lists the members of a struct, with those of its anonymous members and without its filler. */
record Members(FieldTypes types, Measures measures, Filler filler) {
  List<Member> of(Tag tag) {
    return of(tag, measures.placementOf(tag));
  }

  private List<Member> of(Tag tag, Placement whole) {
    List<Member> direct = new ArrayList<>();
    for (int i = 0; i < tag.fields().size(); i++) {
      Field field = tag.fields().get(i);
      Placement place = whole.members().get(i);
      types
          .of(field)
          .ifPresent(
              probed ->
                  direct.add(
                      new Member(
                          field.node(),
                          probed.type(),
                          place,
                          measures.elementSizeOf(probed),
                          measures.isSigned(probed),
                          false)));
    }
    filler.checkOffsets(tag, whole.offset(), direct);
    List<List<Member>> choices =
        direct.stream().filter(member -> !Filler.is(member)).map(this::flattened).toList();
    if (!tag.isUnion()) {
      return choices.stream().flatMap(List::stream).toList();
    }
    // The first of the longest members owns the bytes of a union.
    int owner =
        IntStream.range(0, choices.size())
            .boxed()
            .max(Comparator.comparingLong(i -> endOf(choices.get(i))))
            .orElse(0);
    return IntStream.range(0, choices.size())
        .boxed()
        .flatMap(
            i -> choices.get(i).stream().map(member -> i == owner ? member : member.asOverlay()))
        .toList();
  }

  static long endOf(List<Member> members) {
    return members.stream().mapToLong(Member::end).max().orElse(0);
  }

  private List<Member> flattened(Member member) {
    return member.name().isEmpty()
        ? of(member.type().record().orElseThrow(), member.place())
        : List.of(member);
  }
}
