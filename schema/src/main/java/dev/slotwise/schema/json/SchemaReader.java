package dev.slotwise.schema.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.slotwise.schema.CodeRange;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.LayoutBuilder;
import dev.slotwise.schema.Limits;
import dev.slotwise.schema.Position;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Sign;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.SlotBuilder;
import dev.slotwise.schema.ValueType;
import dev.slotwise.schema.ValueType.BooleanType;
import dev.slotwise.schema.ValueType.IntegerType;
import dev.slotwise.schema.ValueType.LinkedType;
import dev.slotwise.schema.ValueType.NestedType;
import dev.slotwise.schema.rules.Problem;
import dev.slotwise.schema.rules.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads a layout from its schema, the {@code .slotwise.json} file that the processor writes. */
public final class SchemaReader {
  /** The most bytes of a schema that are read. */
  public static final int SIZE_LIMIT = 32 << 20;

  private static final Pattern POSITION = Pattern.compile("line \\d+ column \\d+");

  private final Map<String, Enumeration> enums = new HashMap<>();
  private final Map<String, NestedType> layouts = new HashMap<>();

  private final Map<QualifiedName, Layout> linked = new HashMap<>();
  private final Map<String, LinkedType> links = new HashMap<>();
  private final TypeJson types = new TypeJson(enums, layouts, links);

  private SchemaReader() {}

  /**
   * Reads a schema file in UTF-8.
   *
   * @throws SchemaFormatException if it is damaged, or its layout does not add up
   */
  public static Layout read(Path file) throws IOException {
    try {
      if (Files.size(file) > SIZE_LIMIT) {
        throw new SchemaFormatException(
            "the file has " + Files.size(file) + " bytes; the limit for a schema is " + SIZE_LIMIT);
      }
      Layout root = fromJson(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
      List<Problem> problems = Rules.problemsOf(root);
      if (!problems.isEmpty()) {
        throw new SchemaFormatException(problems.get(0).message().replace('\n', ' '));
      }
      return root;
    } catch (SchemaFormatException e) {
      throw new SchemaFormatException(file + ": " + e.getMessage());
    }
  }

  /**
   * Reads the schema that lies beside a compiled layout, and was checked when that was built. In a
   * named module, the layout's package must be open.
   */
  public static Layout ofClass(Class<?> layout) throws IOException {
    String name = layout.getSimpleName();
    for (Class<?> outer = layout.getEnclosingClass();
        outer != null;
        outer = outer.getEnclosingClass()) {
      name = outer.getSimpleName() + "." + name;
    }
    String file = QualifiedName.of(layout.getPackageName(), name).schemaFileName();
    try (InputStream in = layout.getResourceAsStream(file)) {
      if (in == null) {
        throw new SchemaFormatException("no " + file + " lies beside " + layout.getName());
      }
      return fromJson(new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  /** Returns the root layout. This checks only the form of the JSON, and runs none of the rules. */
  public static Layout fromJson(String text) throws SchemaFormatException {
    JsonElement json;
    try {
      json = JsonParser.parseString(text);
    } catch (JsonParseException e) {
      Matcher position = POSITION.matcher(String.valueOf(e.getMessage()));
      throw new SchemaFormatException(
          "not valid JSON" + (position.find() ? " at " + position.group() : ""));
    }
    if (!(json instanceof JsonObject object)) {
      throw new SchemaFormatException("not a Slotwise schema: it holds no JSON object");
    }
    return new SchemaReader().root(new JsonFields(object, ""));
  }

  private Layout root(JsonFields json) throws SchemaFormatException {
    int format = json.intValue("format");
    if (format > SchemaWriter.FORMAT) {
      throw new SchemaFormatException(
          "the schema has format %s, but this release reads up to format %s; use a newer Slotwise"
              .formatted(format, SchemaWriter.FORMAT));
    }
    if (format < 1) {
      throw json.wrong("format", "1 or more");
    }
    for (JsonFields fields : json.objects("enums")) {
      Enumeration found = enumeration(fields);
      enums.put(found.name().toString(), found);
    }
    for (JsonFields layout : json.objects("layouts")) {
      QualifiedName name = layout.qualifiedName();
      links.put(name.toString(), new LinkedType(name, Collections.unmodifiableMap(linked)));
    }
    for (JsonFields layout : json.objects("layouts")) {
      register(layout);
    }
    for (JsonFields layout : json.objects("layouts")) {
      requireWhatItRefines(layout);
    }
    return json.lookUp(layouts, "root", "one of the layouts").layout();
  }

  /** A refinement may be passed for a given of its parent, and is then read as that. */
  private void requireWhatItRefines(JsonFields json) throws SchemaFormatException {
    Layout layout = Objects.requireNonNull(linked.get(json.qualifiedName()));
    for (QualifiedName name : layout.parents()) {
      Layout parent = linked.getOrDefault(name, layout);
      if (parent.size() != layout.size() || !namesIn(layout).containsAll(namesIn(parent))) {
        throw json.wrong("refines", "layouts of its own size, whose members it has too");
      }
    }
  }

  private static Set<String> namesIn(Layout layout) {
    return layout.members().stream().map(Slot::name).collect(Collectors.toSet());
  }

  private void register(JsonFields json) throws SchemaFormatException {
    QualifiedName name = json.qualifiedName();
    LayoutBuilder builder =
        Layout.builder(name, json.intValue("size"))
            .partial(json.flag("partial"))
            .doc(json.textOrEmpty("doc"));
    order(json).ifPresent(builder::order);
    json.optionalText("bigEndianWhen").ifPresent(builder::bigEndianWhen);
    for (JsonFields parent : json.objects("refines")) {
      builder.refines(parent.qualifiedName());
    }
    for (JsonFields slot : json.objects("slots")) {
      builder.slot(slot(slot));
    }
    for (JsonFields part : json.objectsOrNone("parts")) {
      ValueType type = types.readOutsideHead(part.object("type"));
      builder.slot(
          withTraits(
              part, Slot.part(part.identifier("name"), type, PartJson.read(part.object("place")))));
    }
    for (JsonFields given : json.objectsOrNone("givens")) {
      builder.slot(
          Slot.given(given.identifier("name"), types.readOutsideHead(given.object("type")))
              .hex(given.flag("hex"))
              .doc(given.textOrEmpty("doc")));
    }
    for (JsonFields derived : json.objectsOrNone("derived")) {
      builder.slot(derived(derived));
    }
    for (JsonFields gap : json.objects("gaps")) {
      builder.gap(gap.intValue("offset"), gap.intValue("size"));
    }
    for (JsonFields magic : json.objects("magic")) {
      builder.magic(
          magic.intValue("offset"),
          magic.parsedText("bytes", HexFormat.of()::parseHex, "pairs of hex digits"));
    }
    Layout layout = builder.build();
    if (layout.depth() > Limits.DEPTH) {
      throw json.wrong("slots", "nested at most " + Limits.DEPTH + " deep");
    }
    if (namesIn(layout).size() < layout.members().size()) {
      throw json.wrong(
          "slots", "named unlike each other, and unlike its parts, givens and derived values");
    }
    if (layouts.putIfAbsent(name.toString(), NestedType.of(layout)) != null) {
      throw json.wrong("name", "unlike that of every other layout");
    }
    linked.put(name, layout);
  }

  private SlotBuilder derived(JsonFields json) throws SchemaFormatException {
    ValueType type = types.read(json.object("type"));
    if (!(type instanceof IntegerType || type instanceof BooleanType)) {
      throw json.wrong("type", "an integer or a boolean");
    }
    return Slot.derived(json.identifier("name"), type, json.text("expression"))
        .hex(json.flag("hex"))
        .doc(json.textOrEmpty("doc"));
  }

  private SlotBuilder slot(JsonFields json) throws SchemaFormatException {
    String name = json.identifier("name");
    SlotBuilder slot =
        Slot.builder(
            name, json.intValue("offset"), json.intValue("size"), types.read(json.object("type")));
    for (JsonFields dimension : json.objectsOrNone("dimensions")) {
      slot.dimension(dimension.identifier("name"), dimension.intValue("count"));
    }
    return withTraits(json, slot);
  }

  private static SlotBuilder withTraits(JsonFields json, SlotBuilder slot)
      throws SchemaFormatException {
    order(json).ifPresent(slot::order);
    if (json.has("signed")) {
      slot.sign(json.flag("signed") ? Sign.SIGNED : Sign.UNSIGNED);
    }
    if (json.has("mask")) {
      slot.mask(json.parsedText("mask", SchemaReader::parseMask, "a hex number"));
    }
    TraitsJson.read(json, slot);
    return slot.overlay(json.flag("overlay")).doc(json.textOrEmpty("doc"));
  }

  private static long parseMask(String hex) {
    return Long.parseUnsignedLong(hex.replaceFirst("^0x", ""), 16);
  }

  private static Enumeration enumeration(JsonFields json) throws SchemaFormatException {
    QualifiedName name = json.qualifiedName();
    List<Enumeration.Constant> constants = new ArrayList<>();
    for (JsonFields constant : json.objects("constants")) {
      constants.add(constant(constant, new Position(name, constants.size())));
    }
    return new Enumeration(name, json.textOrEmpty("doc"), constants);
  }

  private static Enumeration.Constant constant(JsonFields json, Position position)
      throws SchemaFormatException {
    List<CodeRange> codes = new ArrayList<>();
    for (JsonFields range : json.objects("codes")) {
      codes.add(new CodeRange(range.longValue("first"), range.longValue("last")));
    }
    if (codes.isEmpty()) {
      throw json.wrong("codes", "at least one range");
    }
    return new Enumeration.Constant(
        json.identifier("name"), json.textOrEmpty("doc"), codes, position);
  }

  private static Optional<Endian> order(JsonFields json) throws SchemaFormatException {
    return json.has("order")
        ? Optional.of(json.parsedText("order", Endian::valueOf, "LITTLE_ENDIAN or BIG_ENDIAN"))
        : Optional.empty();
  }
}
