package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.SourceLine;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What making one layout has shown about the others. It only ever grows, and the layouts are made
 * again until it has stopped.
 */
final class Needs {
  enum OfType {
    /** The given for {@code _root}. */
    ROOT,
    /** The given for {@code _parent}. */
    PARENT,
    /** The byte order that the file decides. */
    ORDER,
    /** Its file must be the same bytes as its Kaitai stream. */
    STREAM,
    /** A member that covers its stream, for layouts in other files. */
    STREAM_MEMBER,
    /** It reads up to the end of its stream. */
    ROOM,
    /** It, or something that it holds, counts from the start of a file. */
    PLACES,
    /** Some part holds it as a file of its own. */
    OWN_FILE,
    /** Its file may be another than that of its spec's root. */
    OTHER_FILE,
    /** The end of its sequence is left out, so its size is not known. */
    CUT
  }

  enum OfField {
    /** A second reading as numbers of one byte, for expressions. */
    BYTES,
    /** It is a parameter that is passed codes, and not constants. */
    CODE,
    /** It is left out, and not even its bytes can be found. */
    LOST
  }

  private record TypeNeed(KsyType type, OfType need) {}

  private record FieldNeed(Field field, OfField need) {}

  private final Uses uses;
  private final Set<TypeNeed> ofTypes = new HashSet<>();
  private final Set<FieldNeed> ofFields = new HashSet<>();
  private final Map<Field, Omission> omissions = new LinkedHashMap<>();

  Needs(Uses uses) {
    this.uses = uses;
  }

  int count() {
    return ofTypes.size() + ofFields.size() + omissions.size();
  }

  boolean has(KsyType type, OfType need) {
    return ofTypes.contains(new TypeNeed(type, need));
  }

  boolean has(Field field, OfField need) {
    return ofFields.contains(new FieldNeed(field, need));
  }

  boolean anyHas(OfType need) {
    return ofTypes.stream().anyMatch(known -> known.need == need);
  }

  void add(Field field, OfField need) {
    ofFields.add(new FieldNeed(field, need));
  }

  void add(KsyType type, OfType need) {
    Deque<TypeNeed> waiting = new ArrayDeque<>(List.of(new TypeNeed(type, need)));
    while (!waiting.isEmpty()) {
      TypeNeed next = waiting.remove();
      if (ofTypes.add(next)) {
        following(next.type, next.need).forEach(waiting::add);
      }
    }
  }

  void leaveOut(Field field, Obstacle obstacle) {
    omissions.putIfAbsent(field, new Omission(field, obstacle));
  }

  Optional<Omission> omissionOf(Field field) {
    return Optional.ofNullable(omissions.get(field));
  }

  List<Omission> omissions() {
    return omissions.values().stream()
        .sorted(
            Comparator.comparing(
                omission -> omission.obstacle().line(),
                Comparator.comparing(SourceLine::file).thenComparingInt(SourceLine::number)))
        .toList();
  }

  private Stream<TypeNeed> following(KsyType type, OfType need) {
    Function<KsyType, TypeNeed> same = other -> new TypeNeed(other, need);
    Stream<KsyType> sharingStream =
        uses.of(type).stream()
            .filter(field -> !field.isSized() && field.io.isEmpty())
            .map(field -> field.owner);
    return switch (need) {
      case ROOT ->
          uses.withinSpec(type).stream()
              .map(field -> field.owner)
              .filter(holder -> !holder.isSpec())
              .map(same);
      case ORDER ->
          type.orderSwitch.isPresent()
              ? Stream.empty()
              : uses.of(type).stream()
                  .map(field -> field.owner)
                  .filter(KsyType::hasOrderFromFile)
                  .map(same);
      case STREAM ->
          Stream.concat(sharingStream.map(same), Stream.of(new TypeNeed(type, OfType.PLACES)));
      case ROOM -> sharingStream.map(same);
      case PLACES -> uses.of(type).stream().map(field -> field.owner).map(same);
      case OWN_FILE ->
          type.isSpec() ? Stream.empty() : Stream.of(new TypeNeed(type, OfType.OTHER_FILE));
      case OTHER_FILE -> uses.heldBy(type).stream().filter(held -> !held.isSpec()).map(same);
      case PARENT, STREAM_MEMBER, CUT -> Stream.empty();
    };
  }
}
