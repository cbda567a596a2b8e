package dev.slotwise.processor.parse;

import dev.slotwise.schema.Gap;
import dev.slotwise.schema.Magic;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.rules.Annotation;
import dev.slotwise.schema.rules.ErrorCode;
import dev.slotwise.schema.rules.Site;
import dev.slotwise.schema.text.Phrases;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** Reads the gaps and the magic on an interface. */
record GapsAndMagic(Findings findings) {
  private static final int LAST_ASCII = 0x7F;
  private static final int LAST_BYTE = 0xFF;

  List<Gap> gapsOn(TypeElement type) {
    List<Gap> gaps = new ArrayList<>();
    for (AnnotationUse use : AnnotationUse.all(type, Annotation.GAP)) {
      Span span = new Span(use.intValue("offset"), use.intValue("size"));
      gaps.add(new Gap(span, new Position(TypeNames.of(type), gaps.size())));
    }
    return gaps;
  }

  List<Magic> magicOn(TypeElement type) {
    List<Magic> magic = new ArrayList<>();
    List<AnnotationUse> uses = AnnotationUse.all(type, Annotation.MAGIC);
    for (int i = 0; i < uses.size(); i++) {
      parse(uses.get(i), new Position(TypeNames.of(type), i)).ifPresent(magic::add);
    }
    return magic;
  }

  private Optional<Magic> parse(AnnotationUse use, Position position) {
    String text = use.has("text") ? use.text("text") : "";
    List<Integer> bytes = use.has("bytes") ? use.ints("bytes") : List.of();
    List<Integer> content = text.isEmpty() ? bytes : text.chars().boxed().toList();
    Magic magic = new Magic(use.intValue("offset"), content, position);
    String subject = "The magic at offset " + magic.offset();
    if (text.isEmpty() == bytes.isEmpty()) {
      String fault = text.isEmpty() ? " has neither text nor bytes." : " has both text and bytes.";
      return refuse(magic, subject + fault, "Give one of the two.");
    }
    if (text.chars().anyMatch(c -> c > LAST_ASCII)) {
      return refuse(
          magic,
          subject + ", " + Phrases.quoted(text) + ", is not ASCII.",
          "Give it as bytes = {...}.");
    }
    Optional<Integer> outside =
        bytes.stream().filter(value -> value < 0 || value > LAST_BYTE).findFirst();
    if (outside.isPresent()) {
      return refuse(
          magic,
          subject + " holds " + outside.get() + ", which is no byte.",
          "Give each byte as 0 to 255, in file order, with no cast.");
    }
    return Optional.of(magic);
  }

  private Optional<Magic> refuse(Magic magic, String fault, String remedy) {
    findings.report(ErrorCode.MAGIC, Site.of(magic), fault, remedy);
    return Optional.empty();
  }
}
