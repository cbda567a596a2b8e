package dev.slotwise.processor.parse;

import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Checksum;
import dev.slotwise.schema.Decimals;
import dev.slotwise.schema.Encoding;
import dev.slotwise.schema.Pad;
import dev.slotwise.schema.Range;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import dev.slotwise.schema.ValueType.TimeType;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Site;
import dev.slotwise.schema.text.Phrases;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Reads the annotations that say what a slot's stored value means. */
record MeaningParser(Findings findings, Member member) {
  /** Adds all that does not decide the slot's type. */
  void addTraits(SlotBuilder slot) {
    member
        .find(Annotation.ENCODED)
        .flatMap(use -> use.constant("value", Encoding.class))
        .ifPresent(slot::encoding);
    member.find(Annotation.PACKED).ifPresent(use -> slot.packed(use.intValue("value")));
    member.find(Annotation.RANGE).flatMap(this::range).ifPresent(slot::range);
    member.find(Annotation.WHEN).ifPresent(use -> slot.when(use.text("value")));
    member
        .find(Annotation.CHECKSUM)
        .ifPresent(use -> slot.checksum(new Checksum(use.text("value"), use.textIfAny("when"))));
    slot.hex(member.has(Annotation.HEX));
  }

  Optional<ValueType> scaled(AnnotationUse scale) {
    double factor = scale.doubleValue("factor", 1);
    double plus = scale.doubleValue("plus", 0);
    if (!Double.isFinite(factor) || !Double.isFinite(plus)) {
      return refuse(
          Annotation.SCALE,
          ErrorCode.SCALE,
          " has a scale that is not finite.",
          "Give factor and plus as numbers.");
    }
    return Optional.of(
        new ScaledType(Decimals.meantBy(factor), Decimals.meantBy(plus), scale.text("unit", "")));
  }

  Optional<ValueType> time() {
    Optional<AnnotationUse> time = member.find(Annotation.TIME);
    if (time.isEmpty()) {
      return refuse(
          Annotation.SLOT,
          ErrorCode.TIME,
          " holds an Instant, but does not say how.",
          member
                  .find(Annotation.ENCODED)
                  .flatMap(use -> use.constant("value", Encoding.class))
                  .equals(Optional.of(Encoding.DOS_TIME))
              ? "Return a LocalDateTime, since a DOS time has no zone."
              : "Add @Time, with an epoch and a tick unless they are those of Unix.");
    }
    String epoch = time.get().text("epoch", "1970-01-01");
    try {
      return Optional.of(
          new TimeType(
              Instant.parse(epoch.contains("T") ? epoch : epoch + "T00:00:00Z"),
              Duration.parse(time.get().text("tick", "PT1S"))));
    } catch (DateTimeParseException e) {
      return refuse(
          Annotation.TIME,
          ErrorCode.TIME,
          " has "
              + Phrases.quoted(e.getParsedString().replace("T00:00:00Z", ""))
              + " in its @Time, which cannot be read.",
          "Write an epoch as 1904-01-01 or 1980-01-06T00:00:19Z, and a tick as PT1S, PT0.001S or P1D.");
    }
  }

  Optional<ValueType> text() {
    Optional<AnnotationUse> text = member.find(Annotation.TEXT);
    if (text.isEmpty() || text.get().has("charset") == text.get().has("alphabet")) {
      return text.filter(use -> use.has("charset")).isPresent()
          ? refuse(
              Annotation.TEXT,
              ErrorCode.TEXT,
              " has both a charset and an alphabet.",
              "Give one of the two.")
          : refuse(
              Annotation.SLOT,
              ErrorCode.TEXT,
              " holds a String, but states no charset.",
              "Add @Text(charset = \"US-ASCII\"), or whichever charset the format uses.");
    }
    Pad pad = text.get().constant("pad", Pad.class).orElse(Pad.NUL);
    if (text.get().has("charset")) {
      return Optional.of(new TextType(text.get().text("charset"), pad));
    }
    Optional<TypeElement> type =
        text.get().type("alphabet").filter(found -> AnnotationUse.isOn(found, Annotation.ALPHABET));
    if (type.isEmpty()) {
      return refuse(
          Annotation.TEXT,
          ErrorCode.TEXT,
          " names an alphabet that has no @Alphabet.",
          "Declare its characters there.");
    }
    CharTable table = new AlphabetParser(findings, type.get()).parse();
    return Optional.of(new TextType(TypeNames.of(type.get()).localName(), pad, Optional.of(table)));
  }

  private Optional<Range> range(AnnotationUse range) {
    double min = range.doubleValue("min", Double.NEGATIVE_INFINITY);
    double max = range.doubleValue("max", Double.POSITIVE_INFINITY);
    if (!(min < Double.POSITIVE_INFINITY && max > Double.NEGATIVE_INFINITY)) {
      return refuse(
          Annotation.RANGE,
          ErrorCode.RANGE,
          " has a range that no number lies in.",
          "Give min and max as numbers.");
    }
    return Optional.of(new Range(bound(min), bound(max)));
  }

  private static Optional<BigDecimal> bound(double value) {
    return Optional.of(value).filter(Double::isFinite).map(Decimals::meantBy);
  }

  private <T> Optional<T> refuse(
      Annotation annotation, ErrorCode code, String fault, String remedy) {
    findings.report(code, Site.of(member.position(), annotation), member.name() + fault, remedy);
    return Optional.empty();
  }
}
