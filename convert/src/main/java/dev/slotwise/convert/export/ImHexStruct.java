package dev.slotwise.convert.export;

import dev.slotwise.convert.export.Notes.Topic;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.expr.Expressions;
import dev.slotwise.schema.expr.PartTerms;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A layout as an ImHex struct. ImHex runs a struct from top to bottom, so each line is written only
 * after all that it reads.
 */
final class ImHexStruct {
  private final Layout layout;
  private final ImHexTypes types;
  private final Notes notes;
  private final ImHexFormulas formulas;
  private final Topic head;
  private final StringBuilder body = new StringBuilder();
  private final Set<Topic> done = new HashSet<>();
  private final Set<Topic> underWay = new HashSet<>();
  private final Map<String, String> searches = new HashMap<>();

  ImHexStruct(Layout layout, ImHexTypes types) {
    this.layout = layout;
    this.types = types;
    notes = types.notes();
    formulas = new ImHexFormulas(types, layout, this, FileFormulas.Context.OWN);
    head = Topic.of(layout, Aspect.VALUE);
  }

  /** An error in these lines then costs only what they declare, and what needs that. */
  static String tried(String lines) {
    return lines.lines().count() == 1
        ? "try { " + lines.strip() + " } catch {}\n"
        : "try {\n" + lines.indent(4) + "} catch {}\n";
  }

  static String when(Optional<Spelled> condition, String lines) {
    return condition
        .map(test -> "if (" + test.bare() + ") {\n" + lines.indent(4) + "}\n")
        .orElse(lines);
  }

  String render() {
    for (Slot slot : layout.members()) {
      if (slot.kind() == Kind.FLAGS) {
        types.enumOf(slot.enumeration(), layout.bitsOf(slot));
      }
    }
    layout.bigEndianWhen().ifPresent(unused -> offer(Topic.of(layout, Aspect.ORDER)));
    offer(head);
    layout.tail().forEach(part -> offer(Topic.of(layout, part, Aspect.PASSED)));
    layout.parts().forEach(part -> offer(Topic.of(layout, part, Aspect.VALUE)));
    for (Slot slot : layout.derived()) {
      if (types.catalogue().varies()) {
        offer(Topic.of(layout, slot, Aspect.VALUE));
      } else {
        body.append(Comments.labelled(slot.name(), Comments.ofFlat(layout, slot))).append('\n');
      }
    }
    notes.wantedOf(layout).forEach(this::offer);
    notes.remarksOn(layout).forEach(remark -> body.append(Comments.comment(remark)).append('\n'));
    return Comments.comment(layout.name().toString(), layout.doc())
        + "\nstruct "
        + types.headingOf(layout)
        + " {\n"
        + (types.variablesOf(layout) + body).indent(4)
        + "};";
  }

  /** Returns whether the slots are declared, and so can be read by their names. */
  boolean hasHead() {
    return done.contains(head) && !notes.isLeftOut(Topic.of(layout, Aspect.ORDER));
  }

  /** Writes the lines for something, unless they are there. */
  void ensure(Topic topic) {
    notes.require(topic);
    if (done.contains(topic)) {
      return;
    }
    if (!underWay.add(topic)) {
      throw new LeftOut("ImHex would need it before it has read it", true);
    }
    try {
      String lines = linesFor(topic);
      body.append(lines);
      done.add(topic);
    } catch (LeftOut given) {
      // A circle can be broken at any link, so only the outermost attempt takes the blame.
      if (!given.isCircle() || underWay.size() == 1) {
        notes.leaveOut(topic, given.reason());
      }
      throw given;
    } finally {
      underWay.remove(topic);
    }
  }

  /** Repeats a struct until it breaks off, and returns a variable that says when it did. */
  String search(String step) {
    return searches.computeIfAbsent(
        step,
        unused -> {
          String name = types.membersOf(layout).claim("search");
          String steps = types.membersOf(layout).claim(name + "_steps");
          body.append(
              tried(
                  "%s %s[while(true)] [[hidden]];\ns128 %s = std::core::member_count(%2$s) - 1;\n"
                      .formatted(step, steps, name)));
          return name;
        });
  }

  /** Returns lines that depend on the byte order, for each order if the file decides it. */
  String inOrder(Function<ImHexMembers, String> lines) {
    if (layout.bigEndianWhen().isEmpty()) {
      return lines.apply(new ImHexMembers(layout, types));
    }
    Function<Endian, String> block =
        order -> lines.apply(new ImHexMembers(layout.inOrder(order), types)).indent(4);
    String isBig = formulas.nameOf(layout, Topic.of(layout, Aspect.ORDER), true);
    return "if (%s) {\n%s} else {\n%s}\n"
        .formatted(isBig, block.apply(Endian.BIG_ENDIAN), block.apply(Endian.LITTLE_ENDIAN));
  }

  private void offer(Topic topic) {
    notes.attempt(topic, () -> ensure(topic));
  }

  private String linesFor(Topic topic) {
    if (types.requests().containsKey(topic)) {
      return "";
    }
    Optional<Slot> member = topic.memberOf(layout);
    if (member.isEmpty()) {
      return ofLayout(topic);
    }
    Slot slot = member.get();
    if (topic.aspect() == Aspect.PASSED) {
      return new ImHexPart(types, this, formulas, slot).passing();
    }
    if (topic.aspect() == Aspect.START && slot.part().isInTail()) {
      ensure(
          new PartTerms(layout, slot)
              .after()
              .map(earlier -> Topic.of(layout, earlier, Aspect.PASSED))
              .orElse(head));
      return "s128 " + types.idOf(topic) + " = $;\n";
    }
    if (topic.aspect() == Aspect.VALUE && !slot.isDerived()) {
      if (slot.isStored() && !slot.isPart()) {
        ensure(head);
      }
      return slot.isPart() ? new ImHexPart(types, this, formulas, slot).declaration() : "";
    }
    boolean isShown = topic.aspect() == Aspect.VALUE;
    boolean isTruth = isShown ? slot.kind() == Kind.BOOLEAN : topic.aspect() == Aspect.HAS;
    return tried(
        "%s %s = %s%s;\n"
            .formatted(
                isTruth ? "bool" : "s128",
                types.idOf(topic),
                formulas.define(slot, topic.aspect()).bare(),
                isShown ? " [[export]]" : ""));
  }

  private String ofLayout(Topic topic) {
    if (topic.aspect() == Aspect.ORDER) {
      return "bool %s = %s;\n"
          .formatted(
              types.idOf(topic),
              formulas.spell(Expressions.bigEndianWhen(layout).orElseThrow()).bare());
    }
    if (topic.aspect() == Aspect.VALUE) {
      if (layout.slots().stream().noneMatch(Slot::takesLayoutOrder)) {
        return new ImHexMembers(layout, types).head();
      }
      return notes.isLeftOut(Topic.of(layout, Aspect.ORDER))
          ? "u8 %s[%s];\n".formatted(types.membersOf(layout).claim("head"), layout.size())
          : inOrder(ImHexMembers::head);
    }
    ensure(Topic.of(layout, layout.tail().get(layout.tail().size() - 1), Aspect.PASSED));
    return topic.aspect() == Aspect.SIZE
        ? "s128 " + types.idOf(topic) + " = $ - addressof(this);\n"
        : "";
  }
}
