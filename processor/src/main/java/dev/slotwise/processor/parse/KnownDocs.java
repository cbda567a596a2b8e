package dev.slotwise.processor.parse;

import dev.slotwise.schema.Dimension;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * Javadoc and the names of indexes. Class files hold neither, so for compiled members they come
 * from schemas already known: the layout's own JSON, and the layouts that it refines.
 */
final class KnownDocs {
  private static final Pattern NAME_LOST = Pattern.compile("arg\\d+");

  private final Toolchain toolchain;
  private final Map<String, Slot> knownSlots = new HashMap<>();

  /** By the canonical name of an enum, or of a constant. */
  private final Map<String, String> knownEnumDocs = new HashMap<>();

  KnownDocs(Toolchain toolchain, List<Layout> known) {
    this.toolchain = toolchain;
    for (Layout layout : known) {
      for (Slot slot : layout.members()) {
        knownSlots.putIfAbsent(slot.name(), slot);
        slot.constants().ifPresent(this::remember);
      }
    }
  }

  private void remember(Enumeration enumeration) {
    if (knownEnumDocs.putIfAbsent(enumeration.name().toString(), enumeration.doc()) == null) {
      for (Enumeration.Constant constant : enumeration.constants()) {
        knownEnumDocs.put(enumeration.name() + "." + constant.name(), constant.doc());
      }
    }
  }

  /** Returns the Javadoc of the lowest declaration that has any. */
  String docOf(Method method) {
    Slot known = knownSlots.get(method.effective().name());
    return method.declarations().stream()
        .map(member -> toolchain.docOf(member.element()))
        .reduce(known == null ? "" : known.doc(), KnownDocs::latest);
  }

  String docOfEnum(TypeElement type) {
    return latest(
        knownEnumDocs.getOrDefault(TypeNames.of(type).toString(), ""), toolchain.docOf(type));
  }

  String docOfConstant(Element constant) {
    String name = TypeNames.of(TypeNames.typeAround(constant)) + "." + constant.getSimpleName();
    return latest(knownEnumDocs.getOrDefault(name, ""), toolchain.docOf(constant));
  }

  List<Dimension> dimensionsOf(Member member, List<Integer> counts) {
    List<? extends VariableElement> parameters = member.element().getParameters();
    Slot known = knownSlots.get(member.name());
    List<Dimension> dimensions = new ArrayList<>();
    for (int i = 0; i < counts.size(); i++) {
      String name = counts.size() == 1 ? "index" : "index" + i;
      if (i < parameters.size()
          && !NAME_LOST.matcher(parameters.get(i).getSimpleName()).matches()) {
        name = parameters.get(i).getSimpleName().toString();
      } else if (known != null && i < known.dimensions().size()) {
        name = known.dimensions().get(i).name();
      }
      dimensions.add(new Dimension(name, counts.get(i)));
    }
    return dimensions;
  }

  private static String latest(String earlier, String later) {
    return later.isEmpty() ? earlier : later.replace("{@inheritDoc}", earlier);
  }
}
