package dev.slotwise.convert.export;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The text of one Kaitai type, as it is put together. */
final class KaitaiType {
  /** An offset and the YAML keys that read it. Slots with the same source share one raw field. */
  private record Source(int offset, String keys) {}

  private final Map<Source, String> fieldOf = new HashMap<>();
  private final KaitaiTypes types;
  private final Identifiers names;
  private final boolean startsStream;
  private final StringBuilder params = new StringBuilder();
  private final StringBuilder seq = new StringBuilder();
  private final StringBuilder instances = new StringBuilder();
  private final StringBuilder remarks = new StringBuilder();
  private final Map<String, String> instanceOfKeys = new HashMap<>();
  private Optional<String> mark = Optional.empty();
  private String meta = "";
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
    meta = Yaml.orderBy(isBig);
  }

  void param(String id, String type, String about) {
    params.append(Yaml.item(Yaml.pair("id", id) + Yaml.pair("type", type) + about));
  }

  void field(String id, String keys) {
    seq.append(Yaml.item(Yaml.pair("id", id) + keys));
  }

  void instance(String id, String keys) {
    instances.append(Yaml.block(id, keys));
  }

  void instances(String blocks) {
    instances.append(blocks);
  }

  /** Returns the name of an instance with these keys, which it adds if there is none. */
  String shared(String wantedName, String keys) {
    return instanceOfKeys.computeIfAbsent(
        keys,
        unused -> {
          String id = claim(wantedName);
          instance(id, keys);
          return id;
        });
  }

  /** Returns a dialect that reads the head through fields of this type. */
  KaitaiDialect dialect() {
    return new KaitaiDialect(
        types, (offset, keys) -> fieldAt(offset, keys, () -> claim("at_" + offset), false));
  }

  /** Adds a field of the head: the next one of the {@code seq}, or else an instance. */
  void fieldAt(String id, int offset, String keys, boolean inSeq) {
    if (inSeq) {
      field(id, keys);
    } else {
      seeks = true;
      instance(
          id,
          (startsStream ? Yaml.pair("pos", offset) : Yaml.pair("pos", start() + " + " + offset))
              + keys);
    }
  }

  /** Returns a field that reads an offset with some keys, which it adds if there is none. */
  String fieldAt(int offset, String keys, Supplier<String> name, boolean inSeq) {
    return fieldOf.computeIfAbsent(
        new Source(offset, keys),
        source -> {
          String id = name.get();
          fieldAt(id, offset, keys, inSeq);
          return id;
        });
  }

  /** Notes a field that others may be computed from. */
  void offer(String id, int offset, String keys) {
    fieldOf.putIfAbsent(new Source(offset, keys), id);
  }

  void remark(String line) {
    remarks.append("# ").append(line).append('\n');
  }

  /** Returns where this type starts in its stream. */
  String start() {
    return startsStream ? "0" : mark() + ".value";
  }

  /** Returns a field of no bytes at the very start. */
  String mark() {
    if (mark.isEmpty()) {
      mark = Optional.of(claim("own_from"));
      seq.insert(
          0, Yaml.item(Yaml.pair("id", mark.get()) + Yaml.pair("type", types.keeping("_io.pos"))));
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

  String render() {
    boolean isEmpty = params.isEmpty() && seq.isEmpty() && instances.isEmpty();
    return meta
        + Yaml.block("params", params.toString())
        + (isEmpty ? "seq: []\n" : Yaml.block("seq", seq.toString()))
        + Yaml.block("instances", instances.toString())
        + remarks;
  }
}
