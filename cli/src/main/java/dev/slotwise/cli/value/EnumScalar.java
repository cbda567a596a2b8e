package dev.slotwise.cli.value;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.Escapes;
import dev.slotwise.cli.terminal.Suggestions;
import dev.slotwise.processor.schema.Enumeration;
import dev.slotwise.processor.schema.Enumeration.Constant;
import java.io.IOException;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** An enum. A number stands for itself, whether or not it is a known code. */
record EnumScalar(IntegerScalar code, Enumeration enumeration) implements Scalar {
  @Override
  public String show(ByteBuffer element) {
    return held(element).map(Constant::name).orElse("unknown") + " (" + code.show(element) + ")";
  }

  @Override
  public void writeJson(ByteBuffer element, Writer out) throws IOException {
    Optional<Constant> held = held(element);
    out.write(held.isPresent() ? Escapes.quoted(held.get().name()) : code.show(element));
  }

  @Override
  public void set(ByteBuffer element, String typed) {
    if (Numbers.parse(typed).isPresent()) {
      code.set(element, typed);
      return;
    }
    Constant constant = named(typed.strip().replace(' ', '_').replace('-', '_'));
    if (!constant.covers(code.bits().read(element))) {
      code.bits().write(element, constant.firstCode());
    }
  }

  private Constant named(String name) {
    List<Constant> alike =
        enumeration.constants().stream()
            .filter(constant -> constant.name().equalsIgnoreCase(name))
            .toList();
    List<Constant> meant =
        alike.size() > 1
            ? alike.stream().filter(constant -> constant.name().equals(name)).toList()
            : alike;
    if (meant.isEmpty()) {
      throw new BadInputException(
          typeName()
              + " has no constant "
              + name
              + Suggestions.didYouMean(
                  name, enumeration.constants().stream().map(Constant::name).toList()));
    }
    return meant.get(0);
  }

  @Override
  public String typeName() {
    return enumeration.name().localName();
  }

  private Optional<Constant> held(ByteBuffer element) {
    return enumeration.find(code.bits().read(element));
  }
}
