package dev.slotwise.inspect.value;

import dev.slotwise.inspect.InspectException;
import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Enumeration.Constant;
import dev.slotwise.schema.text.Suggestions;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** An enum. A number stands for itself, whether or not it is a known code. */
record EnumCodec(IntegerCodec code, Enumeration enumeration) implements Codec {
  @Override
  public Value read(ByteBuffer element) {
    BigInteger number = code.stored().read(element).orElseThrow();
    return new Value.Code(number, enumeration.find(number.longValue()).map(Constant::name));
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    if (!(value instanceof Value.Code coded)) {
      code.write(element, require(Value.Whole.class, value));
    } else if (coded.constant().isEmpty()) {
      code.write(element, new Value.Whole(coded.number()));
    } else {
      Constant constant = named(enumeration, coded.constant().get());
      if (!constant.covers(code.stored().bits().read(element))) {
        code.stored().bits().write(element, constant.firstCode());
      }
    }
  }

  @Override
  public Value parse(String typed) {
    if (Numbers.parse(typed).isPresent()) {
      return code.parse(typed);
    }
    Constant constant = named(enumeration, typed);
    return new Value.Code(BigInteger.valueOf(constant.firstCode()), Optional.of(constant.name()));
  }

  @Override
  public String typeName() {
    return enumeration.name().localName();
  }

  /** Finds a constant in any letter case, and with spaces or hyphens for its underscores. */
  static Constant named(Enumeration enumeration, String typed) {
    String name = typed.strip().replace(' ', '_').replace('-', '_');
    List<Constant> alike =
        enumeration.constants().stream()
            .filter(constant -> constant.name().equalsIgnoreCase(name))
            .toList();
    List<Constant> meant =
        alike.size() > 1
            ? alike.stream().filter(constant -> constant.name().equals(name)).toList()
            : alike;
    if (meant.isEmpty()) {
      List<String> names = enumeration.constants().stream().map(Constant::name).toList();
      throw new InspectException(
          enumeration.name().localName()
              + " has no constant "
              + name
              + Suggestions.didYouMean(name, names));
    }
    return meant.get(0);
  }
}
