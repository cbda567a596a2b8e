package dev.slotwise.inspect.value;

import dev.slotwise.schema.Enumeration;
import dev.slotwise.schema.Enumeration.Constant;
import dev.slotwise.schema.StoredBits;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;

/** A set of constants, each of which is in it when all the bits of its code are set. */
record FlagsCodec(StoredBits bits, Enumeration flags) implements Codec {
  @Override
  public Value read(ByteBuffer element) {
    long stored = bits.read(element);
    List<Constant> held = heldIn(stored);
    return new Value.Flags(held.stream().map(Constant::name).toList(), stored & ~maskOf(held));
  }

  @Override
  public void write(ByteBuffer element, Value value) {
    long stored = bits.read(element);
    long wanted = maskOf(named(require(Value.Flags.class, value).constants()));
    bits.write(element, (stored & ~maskOf(heldIn(stored))) | wanted);
  }

  @Override
  public Value parse(String typed) {
    List<String> names =
        Stream.of(typed.split("[\\[\\],|]")).filter(name -> !name.isBlank()).toList();
    return new Value.Flags(named(names).stream().map(Constant::name).toList(), 0);
  }

  @Override
  public String typeName() {
    return "set of " + flags.name().localName();
  }

  private List<Constant> named(List<String> names) {
    return names.stream().map(name -> EnumCodec.named(flags, name)).toList();
  }

  private List<Constant> heldIn(long stored) {
    return flags.constants().stream()
        .filter(flag -> (stored & flag.firstCode()) == flag.firstCode())
        .toList();
  }

  private static long maskOf(List<Constant> constants) {
    return constants.stream().mapToLong(Constant::firstCode).reduce(0, (one, other) -> one | other);
  }
}
