package dev.slotwise.convert.imports.kaitai;

import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.SourceLine;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A parameter, an attribute of {@code seq} or an instance, as the spec declares it. */
final class Field {
  private static final Set<String> KEYS =
      Set.of(
          ("id doc doc-ref type size size-eos if repeat repeat-expr repeat-until contents valid enum encoding"
                  + " terminator consume include eos-error pad-right process parent pos io value")
              .split(" "));
  private static final Pattern ID = Pattern.compile("[a-z][a-z0-9_]{0,199}");

  enum Role {
    PARAM,
    SEQ,
    INSTANCE
  }

  final KsyType owner;
  final Role role;
  final String id;
  final SourceLine line;
  final Yaml node;
  final List<Case> cases;
  final Optional<Formula> switchOn;
  final Optional<Formula> size;
  final boolean takesRest;
  final Optional<Formula> condition;
  final boolean isRepeated;
  final Optional<Formula> count;
  final Optional<Formula> until;
  final Optional<Formula> pos;
  final Optional<Formula> io;
  final Optional<Formula> value;
  final Optional<List<Integer>> contents;

  Field(KsyType owner, Role role, String id, SourceLine line, Yaml node) {
    node.allowOnly(KEYS);
    this.owner = owner;
    this.role = role;
    this.id = id;
    this.line = line;
    this.node = node;
    Optional<Yaml> type = node.get("type");
    Optional<Yaml> choice = type.filter(declared -> declared.shape() == Yaml.Shape.MAP);
    switchOn = choice.map(declared -> Formula.of(declared.need("switch-on")));
    cases =
        choice.isPresent()
            ? Case.allOf(choice.get().need("cases"))
            : List.of(Case.only(type.map(name -> Data.of(name, role)).orElse(new Data.Bytes())));
    contents = node.get("contents").map(Field::bytesOf);
    size = contents.isPresent() ? Optional.empty() : formula("size");
    takesRest = contents.isEmpty() && flag("size-eos", false);
    condition = formula("if");
    count = formula("repeat-expr");
    until = formula("repeat-until");
    pos = formula("pos");
    io = formula("io");
    value = formula("value");
    isRepeated = node.get("repeat").isPresent();
    requireConsistent();
    requireWellFormed();
  }

  static String idOf(Yaml name) {
    if (!ID.matcher(name.text()).matches()) {
      throw name.wrong("is no name: it takes up to 200 small letters, digits and underscores");
    }
    return name.text();
  }

  /** Returns the name by which the spec's author knows it. */
  String shownName() {
    return Wrappers.isWrapper(owner) ? Wrappers.listName(owner) : id;
  }

  boolean isUnnamed() {
    return id.startsWith("_");
  }

  boolean isSwitch() {
    return switchOn.isPresent();
  }

  boolean isSized() {
    return size.isPresent() || takesRest;
  }

  /** Returns whether it holds only types that have no sequence. */
  boolean takesNoBytes() {
    return !isSized()
        && cases.stream()
            .allMatch(
                choice ->
                    choice.data() instanceof Data.User user
                        && owner.type(user.path(), line).seq.isEmpty());
  }

  /** Returns whether Kaitai drops trailing bytes from it, in a way that nothing of ours does. */
  boolean isPadded() {
    Optional<Integer> filler = node.get("pad-right").map(Yaml::oneByte);
    boolean isText = data().equals(new Data.Text(false));
    return filler.isPresent()
        && isSized()
        && !isSwitch()
        && node.get("terminator").isEmpty()
        && (isText ? filler.get() != ' ' : data() instanceof Data.Bytes);
  }

  /** Returns the type of a field without a switch. */
  Data data() {
    return cases.get(0).data();
  }

  boolean flag(String key, boolean usual) {
    return node.get(key).map(Yaml::truth).orElse(usual);
  }

  Optional<KsyEnum> enumeration() {
    return node.get("enum")
        .map(name -> owner.enumeration(List.of(name.text().split("::", -1)), name.line()));
  }

  /** Returns whether one of its cases is a single bit, which Kaitai takes for a boolean. */
  boolean isFlag(Data data) {
    return data instanceof Data.Bits bits && bits.count() == 1 && node.get("enum").isEmpty();
  }

  Stream<Data.User> userTypes() {
    return cases.stream()
        .map(Case::data)
        .filter(Data.User.class::isInstance)
        .map(Data.User.class::cast);
  }

  /** Returns those of its types that are declared. */
  Stream<KsyType> heldTypes() {
    return userTypes().flatMap(user -> owner.findType(user.path()).stream());
  }

  /** Returns the names and attributes in its expressions. */
  Stream<String> words() {
    return formulas()
        .flatMap(
            formula ->
                Stream.concat(formula.words(Expr.Form.NAME), formula.words(Expr.Form.ATTRIBUTE)));
  }

  Stream<Formula> arguments() {
    return userTypes().flatMap(user -> user.arguments().stream());
  }

  Stream<Formula> formulas() {
    return Stream.concat(
        Stream.of(switchOn, size, condition, count, until, pos, io, value)
            .flatMap(Optional::stream),
        arguments());
  }

  Obstacle obstacle(String message) {
    return new Obstacle(line, message);
  }

  /** Returns an obstacle on the line of one of its keys. */
  Obstacle obstacleAt(String key, String message) {
    return new Obstacle(node.get(key).map(Yaml::line).orElse(line), message);
  }

  private Optional<Formula> formula(String key) {
    return node.get(key).map(Formula::of);
  }

  private void requireConsistent() {
    String repeat = node.get("repeat").map(Yaml::text).orElse("eos");
    if (!repeat.matches("eos|expr|until")
        || repeat.equals("expr") != count.isPresent()
        || repeat.equals("until") != until.isPresent()) {
      throw malformed(
          "must repeat by eos, by expr with repeat-expr, or by until with repeat-until");
    }
    if (role != Role.INSTANCE && (pos.isPresent() || io.isPresent() || value.isPresent())) {
      throw malformed("has pos, io or value, which only an instance may have");
    }
    if (size.isPresent() && takesRest) {
      throw malformed("has both size and size-eos");
    }
    if (value.isPresent()) {
      node.allowOnly(Set.of("id", "doc", "doc-ref", "value", "if", "enum"));
    } else if (role == Role.PARAM) {
      node.allowOnly(Set.of("id", "doc", "doc-ref", "type", "enum"));
    } else if (contents.isPresent() && node.get("type").isPresent()) {
      throw malformed("has both contents and a type");
    }
    if (role == Role.PARAM && isSwitch()) {
      throw malformed("is a parameter with a switch");
    }
  }

  /**
   * Reads the plain values once, so that a mistake in one refuses the spec even if it is partial.
   */
  private void requireWellFormed() {
    Stream.of("terminator", "pad-right").forEach(key -> node.get(key).ifPresent(Yaml::oneByte));
    Stream.of("consume", "include", "eos-error")
        .forEach(key -> node.get(key).ifPresent(Yaml::truth));
    Stream.of("doc", "enum", "encoding", "process")
        .forEach(key -> node.get(key).ifPresent(Yaml::text));
    node.get("doc-ref").ifPresent(references -> references.oneOrMore().forEach(Yaml::text));
    if (value.isEmpty()
        && node.get("enum").isPresent()
        && !cases.stream().allMatch(choice -> choice.data().isInteger())) {
      throw malformed("has an enum, but is no integer");
    }
  }

  private Obstacle malformed(String fault) {
    return obstacle(id + " " + fault + ".");
  }

  private static List<Integer> bytesOf(Yaml contents) {
    List<Integer> bytes = new ArrayList<>();
    for (Yaml item : contents.oneOrMore()) {
      // In a list, Kaitai takes digits for a byte even if they are in quotes.
      boolean isByte =
          contents.shape() == Yaml.Shape.LIST
              && (item.isPlain()
                  ? item.asInteger().isPresent()
                  : item.text().matches("-?\\d+|0x\\p{XDigit}+"));
      if (isByte) {
        bytes.add(item.isPlain() ? item.oneByte() : withoutLeadingZeros(item).oneByte());
      } else {
        bytes.addAll(ByteLists.of(item.text().getBytes(StandardCharsets.UTF_8)));
      }
    }
    return bytes;
  }

  private static Yaml withoutLeadingZeros(Yaml digits) {
    return Yaml.scalar(digits.line(), digits.text().replaceFirst("^(-?)0+(?=\\d)", "$1"), true);
  }
}
