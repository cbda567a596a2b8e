package dev.slotwise.benchmarks.generator;

import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import uk.co.real_logic.sbe.SbeTool;
import uk.co.real_logic.sbe.xml.IrGenerator;

/**
 * Simple Binary Encoding: a composite for each record, which is its faster form. It has no arrays
 * of composites, so the code wraps one reused flyweight at each element's offset.
 */
record Sbe(Layout root) implements Dialect {
  private static final String PACKAGE = GeneratePeers.PACKAGE + ".sbe";

  static void generate(Layout root, Path folder) throws Exception {
    List<Layout> records = recordsOf(root);
    String fields =
        IntStream.range(0, records.size())
            .mapToObj(
                i ->
                    "<field name=\"f"
                        + i
                        + "\" id=\""
                        + (i + 1)
                        + "\" type=\""
                        + records.get(i).name().simpleName()
                        + "\"/>")
            .collect(Collectors.joining("\n"));
    Path schema =
        Files.writeString(
            folder.resolve("save.sbe.xml"),
            """
        <sbe:messageSchema xmlns:sbe="http://fixprotocol.io/2016/sbe" package="%s" id="1" version="0" byteOrder="littleEndian">
        <types>
        <composite name="messageHeader">
        <type name="blockLength" primitiveType="uint16"/><type name="templateId" primitiveType="uint16"/>
        <type name="schemaId" primitiveType="uint16"/><type name="version" primitiveType="uint16"/>
        </composite>
        %s
        </types>
        <sbe:message name="EveryRecord" id="1">
        %s
        </sbe:message>
        </sbe:messageSchema>
        """
                .formatted(
                    PACKAGE,
                    records.stream().map(Sbe::composite).collect(Collectors.joining("\n")),
                    fields));
    SbeTool.generate(
        new IrGenerator().generate(SbeTool.parseSchema(schema.toString())),
        folder.toString(),
        "Java");
  }

  private static List<Layout> recordsOf(Layout root) {
    return root.withAllNested().stream().filter(layout -> !scalarsOf(layout).isEmpty()).toList();
  }

  private static List<Place> scalarsOf(Layout layout) {
    return Place.within(layout, List.of()).stream()
        .filter(place -> place.slot().nested().isEmpty())
        .toList();
  }

  private static String composite(Layout layout) {
    return scalarsOf(layout).stream()
        .map(
            place ->
                "<type name=\""
                    + place.slot().name()
                    + "\" offset=\""
                    + place.slot().span().offset()
                    + "\" length=\""
                    + place.slot().count()
                    + "\" primitiveType=\""
                    + (place.isSigned() ? "int" : "uint")
                    + place.slot().elementSize() * Byte.SIZE
                    + "\"/>")
        .collect(
            Collectors.joining(
                "\n",
                "<composite name=\"" + layout.name().simpleName() + "\">\n",
                "\n</composite>"));
  }

  @Override
  public String className() {
    return "SbeSums";
  }

  @Override
  public String members() {
    return recordsOf(root).stream()
        .map(layout -> PACKAGE + "." + layout.name().simpleName() + "Decoder")
        .map(
            type ->
                "  private final "
                    + type
                    + " the"
                    + type.substring(PACKAGE.length() + 1)
                    + " = new "
                    + type
                    + "();\n")
        .collect(Collectors.joining());
  }

  @Override
  public String parameters(Layout layout, List<Slot> path) {
    return "org.agrona.DirectBuffer buffer, int at";
  }

  @Override
  public String parameterNames() {
    return "buffer, at";
  }

  @Override
  public String opening(Layout layout) {
    return scalarsOf(layout).isEmpty()
        ? ""
        : " var record = the" + layout.name().simpleName() + "Decoder.wrap(buffer, at);";
  }

  @Override
  public String nested(Place place) {
    return "buffer, " + place.offset();
  }

  @Override
  public String number(Place place) {
    return "record."
        + place.slot().name()
        + "("
        + (place.slot().isArray() ? place.flatIndex() : "")
        + ")";
  }
}
