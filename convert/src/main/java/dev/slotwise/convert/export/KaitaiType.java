package dev.slotwise.convert.export;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** One Kaitai type, as it is put together. */
final class KaitaiType {
  /** An offset and the YAML keys that read it. Slots with the same source share one raw field. */
  private record Source(int offset, Keys keys) {}

  private final Map<Source, String> fieldOf = new HashMap<>();
  private final KaitaiTypes types;
  private final Identifiers names;
  private final boolean startsStream;
  private final List<Keys> params = new ArrayList<>();
  private final List<Keys> seq = new ArrayList<>();
  private final List<Keys> instances = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private final Map<Keys, String> instanceOfKeys = new HashMap<>();
  private Optional<String> mark = Optional.empty();
  private Keys meta = Keys.NONE;
  private boolean seeks;

  /** Opens a type. Unless it {@code startsStream}, it has to note where it starts. */
  KaitaiType(KaitaiTypes types, Identifiers names, boolean startsStream) {
    this.types = types;
    this.names = names;
    this.startsStream = startsStream;
  }

  String claim(String wanted) {
    return names.claim(wanted);
  }

  /** Lets a boolean decide the byte order. */
  void orderBy(String isBig) {
    meta = KaitaiKeys.orderBy(isBig);
  }

  void param(String id, String type, Keys about) {
    params.add(KaitaiKeys.param(id, type).and(about));
  }

  void field(String id, Keys keys) {
    seq.add(KaitaiKeys.field(id, keys));
  }

  void instance(String id, Keys keys) {
    instances.add(Keys.of(id, keys));
  }

  void instances(Keys byId) {
    instances.add(byId);
  }

  /** Returns the name of an instance with these keys, which it adds if there is none. */
  String shared(String wantedName, Keys keys) {
    return shared(wantedName, id -> keys);
  }

  /** As above, for keys that name the instance itself. */
  String shared(String wantedName, Function<String, Keys> keysOf) {
    Keys wanted = keysOf.apply(wantedName);
    String id = instanceOfKeys.get(wanted);
    if (id == null) {
      id = claim(wantedName);
      instanceOfKeys.put(wanted, id);
      instance(id, keysOf.apply(id));
    }
    return id;
  }

  /** Returns a dialect that reads the head through fields of this type. */
  KaitaiDialect dialect() {
    return new KaitaiDialect(
        types, (offset, keys) -> fieldAt(offset, keys, () -> claim("at_" + offset), false));
  }

  /** Adds a field of the head: the next one of the {@code seq}, or else an instance. */
  void fieldAt(String id, int offset, Keys keys, boolean inSeq) {
    if (inSeq) {
      field(id, keys);
    } else {
      seeks = true;
      instance(
          id,
          (startsStream ? Keys.of("pos", offset) : Keys.of("pos", start() + " + " + offset))
              .and(keys));
    }
  }

  /** Returns a field that reads an offset with some keys, which it adds if there is none. */
  String fieldAt(int offset, Keys keys, Supplier<String> name, boolean inSeq) {
    return fieldOf.computeIfAbsent(
        new Source(offset, keys),
        source -> {
          String id = name.get();
          fieldAt(id, offset, keys, inSeq);
          return id;
        });
  }

  /** Notes a field that others may be computed from. */
  void offer(String id, int offset, Keys keys) {
    fieldOf.putIfAbsent(new Source(offset, keys), id);
  }

  void remark(String line) {
    remarks.add(line);
  }

  /** Returns where this type starts in its stream. */
  String start() {
    return startsStream ? "0" : mark() + ".value";
  }

  /** Returns a field of no bytes at the very start. */
  String mark() {
    if (mark.isEmpty()) {
      mark = Optional.of(claim("own_from"));
      seq.add(0, KaitaiKeys.field(mark.get(), Keys.of("type", types.keeping("_io.pos"))));
    }
    return mark.get();
  }

  /** Returns whether an instance reads at a position. */
  boolean seeks() {
    return seeks;
  }

  boolean hasInstances() {
    return !instances.isEmpty();
  }

  Keys keys() {
    boolean isEmpty = params.isEmpty() && seq.isEmpty() && instances.isEmpty();
    return meta.and(Keys.list("params", params))
        .and(isEmpty ? Keys.of("seq", new Yaml.Items(List.of())) : Keys.list("seq", seq))
        .and(Keys.section("instances", Keys.joined(instances)))
        .and(Keys.comments(remarks));
  }
}
