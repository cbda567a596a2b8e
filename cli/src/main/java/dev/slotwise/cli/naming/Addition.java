package dev.slotwise.cli.naming;

import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.convert.source.Snippets;
import dev.slotwise.schema.ByteLists;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.Traits;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.text.Phrases;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What is to be written into a layout.
 *
 * @param reading gives the new slot all but its name, its offset and whether it is an overlay
 * @param doc plain text for its Javadoc, or empty
 * @param isMagic whether the bytes become magic, of which the reading then gives just the size
 */
record Addition(Slot reading, String name, String doc, boolean isMagic) {
  /** Returns the name for the type that the slot needs: that of its records, or of its alphabet. */
  String typeName() {
    String ofRecord = reading.dimensions().size() > 1 ? "Cell" : "Entry";
    return Phrases.capitalized(name) + (reading.kind() == Kind.LAYOUT ? ofRecord : "Letters");
  }

  Optional<CharTable> alphabet() {
    return reading.kind() == Kind.TEXT
        ? reading.text().table().filter(table -> table.alphabet().isPresent())
        : Optional.empty();
  }

  /**
   * Returns the slot at the place of a proposal.
   *
   * @param typeName that of its records or its alphabet, if it has either
   * @param layoutOrder the byte order that it need not state
   */
  Slot slotFor(Proposal proposal, String typeName, Optional<Endian> layoutOrder) {
    return new Slot(
            name,
            proposal.target().span(),
            typeWith(QualifiedName.of("", typeName)),
            reading.dimensions(),
            reading.order(),
            reading.sign(),
            reading.mask(),
            proposal.overlay(),
            traits(),
            "",
            reading.position())
        .within(layoutOrder);
  }

  /** Returns the annotation for the bytes of a proposal as magic. */
  static String magicFor(Proposal proposal, Snippets snippets) {
    Span span = proposal.target().span();
    byte[] bytes = new byte[span.size()];
    proposal.target().node().bytes(span.offset(), span.size()).get(bytes);
    return snippets.magic(span.offset(), ByteLists.of(bytes));
  }

  /** Returns it on one line, for the user to look at. */
  String shownFor(Proposal proposal) {
    return isMagic
        ? magicFor(proposal, new Snippets(QualifiedName::simpleName))
        : JavaPrinter.print(slotFor(proposal, typeName(), proposal.target().layout().order()));
  }

  /** The condition of a checksum may be about the slot itself, and then follows its new name. */
  private Traits traits() {
    Traits old = reading.traits();
    UnaryOperator<String> renamed =
        when ->
            when.replaceAll(
                "(?<![\\w.])" + Pattern.quote(reading.name()) + "\\b",
                Matcher.quoteReplacement(name));
    return new Traits(
        old.encoding(),
        old.packed(),
        old.range(),
        old.hex(),
        old.wrapper(),
        old.when(),
        old.checksum().map(sum -> new Checksum(sum.expression(), sum.when().map(renamed))),
        old.derived(),
        old.part(),
        old.given());
  }

  private ValueType typeWith(QualifiedName declared) {
    if (reading.kind() == Kind.LAYOUT) {
      return NestedType.of(Layout.builder(declared, reading.elementSize()).build());
    }
    return alphabet()
        .map(table -> new CharTable(table.letters(), table.end(), Optional.of(declared)))
        .<ValueType>map(
            table -> new TextType(declared.toString(), reading.text().pad(), Optional.of(table)))
        .orElse(reading.type());
  }
}
