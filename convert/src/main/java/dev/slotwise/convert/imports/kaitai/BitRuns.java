package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.Endian;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the bytes of bit fields. Kaitai reads bits from wherever the last ones ended, but a slot or
 * a part starts with a byte.
 */
final class BitRuns {
  /** The place of a bit field among the bytes that it shares with its neighbours. */
  record Place(Field first, int bytes, int skipped) {}

  /** How something may meet its neighbours. */
  private record Edges(boolean startsWithBits, boolean endsInsideByte, boolean mayBeEmpty) {
    static final Edges BYTES = new Edges(false, false, false);
    static final Edges NOTHING = new Edges(false, false, true);

    Edges or(Edges other) {
      return new Edges(
          startsWithBits || other.startsWithBits,
          endsInsideByte || other.endsInsideByte,
          mayBeEmpty || other.mayBeEmpty);
    }

    Edges then(Edges next) {
      return new Edges(
          startsWithBits || (mayBeEmpty && next.startsWithBits),
          next.endsInsideByte || (endsInsideByte && next.mayBeEmpty),
          mayBeEmpty && next.mayBeEmpty);
    }
  }

  private final Uses uses;
  private final Sizes sizes;
  private final Set<KsyType> entered = new HashSet<>();
  private final Map<KsyType, Edges> edges = new HashMap<>();
  private final Map<Field, Place> places = new HashMap<>();
  private final Set<Field> adrift = new HashSet<>();

  BitRuns(Uses uses, Sizes sizes) {
    this.uses = uses;
    this.sizes = sizes;
  }

  /** Returns the place of a field of bits, or of one such case of a switch. */
  Place placeOf(Field field, Data.Bits bits) {
    edgesOf(field.owner);
    return places.getOrDefault(field, new Place(field, (int) Sizes.bytesFor(bits.count()), 0));
  }

  void requireKnownStart(Field field) {
    edgesOf(field.owner);
    Edges one = edgesOfOne(field);
    boolean isPacked = field.cases.stream().allMatch(choice -> choice.data().isNumber());
    if (adrift.contains(field)
        || (field.isRepeated && !isPacked && one.endsInsideByte && one.startsWithBits)) {
      throw field.obstacle("may start inside a byte, where only a plain run of bit fields can");
    }
  }

  static Endian orderOf(Field field, Data.Bits bits) {
    return bits.order().orElseGet(field.owner::bitOrder);
  }

  private Edges edgesOf(KsyType type) {
    if (entered.add(type)) {
      Edges all = Edges.NOTHING;
      for (List<Field> group : groupsOf(type.seq)) {
        Edges next = isPlain(group.get(0)) ? place(group) : edgesOf(group.get(0));
        if (all.endsInsideByte && next.startsWithBits) {
          adrift.add(group.get(0));
        }
        all = all.then(next);
      }
      edges.put(type, all);
    }
    return edges.computeIfAbsent(type, this::assumedFor);
  }

  /** A type that holds itself is asked about before its edges are known. */
  private Edges assumedFor(KsyType type) {
    boolean hasLooseBits =
        uses.withAllHeld(type).stream()
            .flatMap(held -> groupsOf(held.seq).stream())
            .anyMatch(BitRuns::mayEndInsideByte);
    return hasLooseBits ? new Edges(true, true, true) : Edges.BYTES;
  }

  private static boolean mayEndInsideByte(List<Field> group) {
    return isPlain(group.get(0))
        ? bitsOf(group) % Byte.SIZE != 0
        : group.get(0).cases.stream()
            .anyMatch(choice -> choice.data().bits().orElse(0) % Byte.SIZE != 0);
  }

  private static int bitsOf(List<Field> group) {
    return group.stream().mapToInt(field -> field.data().width().bits()).sum();
  }

  /** Returns each field alone, but bit fields together up to the end of a byte. */
  private static List<List<Field>> groupsOf(List<Field> seq) {
    List<List<Field>> groups = new ArrayList<>();
    Optional<Endian> open = Optional.empty();
    int bits = 0;
    for (Field field : seq) {
      Optional<Endian> order =
          isPlain(field) ? Optional.of(orderOf(field, (Data.Bits) field.data())) : Optional.empty();
      if (open.isEmpty() || !open.equals(order)) {
        groups.add(new ArrayList<>());
        bits = 0;
      }
      groups.get(groups.size() - 1).add(field);
      bits += field.data().bits().orElse(0);
      open = bits % Byte.SIZE == 0 ? Optional.empty() : order;
    }
    return groups;
  }

  private Edges place(List<Field> group) {
    int total = bitsOf(group);
    int skipped = 0;
    for (Field field : group) {
      places.put(field, new Place(group.get(0), (int) Sizes.bytesFor(total), skipped));
      skipped += field.data().width().bits();
    }
    return new Edges(true, total % Byte.SIZE != 0, false);
  }

  private Edges edgesOf(Field field) {
    Edges own = edgesOfOne(field);
    Optional<Long> count = sizes.countOf(field);
    if (!field.isSwitch() && field.data() instanceof Data.Bits bits && count.isPresent()) {
      own = new Edges(true, count.get() * bits.count() % Byte.SIZE != 0, false);
    }
    boolean mayBeAbsent =
        field.condition.isPresent()
            || count.orElse(0L) == 0
            || (field.isSwitch() && field.cases.stream().noneMatch(each -> each.keys().isEmpty()));
    return mayBeAbsent ? own.or(Edges.NOTHING) : own;
  }

  private Edges edgesOfOne(Field field) {
    Edges any = Edges.BYTES;
    for (Case choice : field.cases) {
      if (choice.data() instanceof Data.Bits bits) {
        any = any.or(new Edges(true, bits.count() % Byte.SIZE != 0, false));
      } else if (choice.data() instanceof Data.User user && !field.isSized()) {
        Optional<KsyType> held = field.owner.findType(user.path());
        any = held.isPresent() ? any.or(edgesOf(held.get())) : any;
      }
    }
    return any;
  }

  private static boolean isPlain(Field field) {
    return field.data() instanceof Data.Bits
        && !field.isSwitch()
        && !field.isRepeated
        && field.condition.isEmpty();
  }
}
