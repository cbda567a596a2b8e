package dev.slotwise.command.export;

import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.BytesType;
import dev.slotwise.schema.ValueType.EnumType;
import dev.slotwise.schema.ValueType.FloatType;
import dev.slotwise.schema.ValueType.ScaledType;
import dev.slotwise.schema.ValueType.TextType;
import java.nio.charset.Charset;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A C program that prints a specimen's probes through the getters of its exported header. */
final class CProgram {
  private static final Pattern GETTER =
      Pattern.compile(
          "/\\* (\\S+?)(?::[\\s\\S]*?)?\\s\\*/\nstatic inline [^(]*?(\\w+)\\(const struct (\\w+)");
  private static final Pattern NAMER =
      Pattern.compile(
          "/\\* (\\w+\\.[\\w.]+)(?::[\\s\\S]*?)?\\s\\*/\n[\\s\\S]*?static inline const char \\*(\\w+)\\(int64_t");

  private final Map<String, String> getters = new HashMap<>();
  private final Map<String, String> namers = new HashMap<>();
  private final Specimen specimen;
  private String rootTag = "";

  /** Finds each function by the Java name in the comment above it. */
  CProgram(Specimen specimen, String header) {
    this.specimen = specimen;
    for (String paragraph : header.split("\n\n", -1)) {
      Matcher getter = GETTER.matcher(paragraph);
      if (getter.lookingAt()) {
        getters.put(getter.group(1), getter.group(2));
        rootTag = getter.group(3);
      }
    }
    int structs = header.indexOf("#pragma pack");
    for (Matcher namer = NAMER.matcher(header.substring(0, structs)); namer.find(); ) {
      namers.put(namer.group(1), namer.group(2));
    }
  }

  String source() {
    return """
        #include "%1$s.h"
        #include "%1$s.h"
        #include <stdio.h>

        void hex(const void *at, size_t size) {
          for (size_t i = 0; i < size; i++) printf("%%02x", ((const uint8_t *)at)[i]);
          puts("");
        }

        void constant(const char *name) { puts(name ? name : "?"); }

        int main(int count, char **arguments) {
          static struct %2$s root;
          size_t length = 0;
          const char *text = "";
          if (count != 2 || fread(&root, sizeof root, 1, fopen(arguments[1], "rb")) != 1) return 1;
          (void)length, (void)text;
          if (!(%3$s)) return 3;
        %4$s  return 0;
        }
        """
        .formatted(
            specimen.name(),
            rootTag,
            specimen.layout().holdsMagic() ? rootTag + "_has_magic(&root)" : "true",
            specimen.probes().stream()
                .map(probe -> "  " + print(probe) + ";\n")
                .collect(Collectors.joining()));
  }

  /** Turns a printed line into the form of {@link Probe#expected}. */
  static String valueOf(Probe probe, String line) {
    ValueType type = probe.slot().type().stored();
    if (type instanceof TextType text) {
      return new String(HexFormat.of().parseHex(line), Charset.forName(text.charset()));
    }
    return type instanceof FloatType || type instanceof ScaledType
        ? Double.toString(Double.parseDouble(line.replace("nan", "NaN").replace("inf", "Infinity")))
        : line;
  }

  private String print(Probe probe) {
    Slot slot = probe.slot();
    ValueType type = slot.type().stored();
    String call = "&root";
    for (Probe.Step step : probe.steps()) {
      Optional<String> getter = getterOf(step);
      if (getter.isEmpty()) {
        return "puts(\"" + Probe.LEFT_OUT + "\")";
      }
      call =
          getter.get()
              + "("
              + call
              + step.indices().stream().map(index -> ", " + index).collect(Collectors.joining())
              + ")";
    }
    if (type instanceof TextType) {
      return "text = " + call.replaceFirst("\\)$", ", &length)") + "; hex(text, length)";
    } else if (type instanceof BytesType) {
      return "hex(" + call + ", " + slot.elementSize() + ")";
    } else if (type instanceof FloatType || type instanceof ScaledType) {
      return "printf(\"%a\\n\", (double)" + call + ")";
    } else if (type instanceof BooleanType) {
      return "puts(" + call + " ? \"true\" : \"false\")";
    } else if (type instanceof EnumType coded) {
      return "constant(" + namers.get(coded.enumeration().name().toString()) + "(" + call + "))";
    }
    return !slot.holdsUnsignedLong(false)
        ? "printf(\"%lld\\n\", (long long)" + call + ")"
        : "printf(\"%llu\\n\", (unsigned long long)" + call + ")";
  }

  private Optional<String> getterOf(Probe.Step step) {
    QualifiedName owner = step.owner().name();
    return Stream.of(owner.localName(), owner.simpleName())
        .map(title -> title + "." + step.slot().name())
        .filter(getters::containsKey)
        .map(getters::get)
        .findFirst();
  }
}
