package dev.slotwise.caesar2.save;

import dev.slotwise.caesar2.save.FactTables.Field;
import java.lang.invoke.MethodType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

/**
 * A value at chosen array indexes, reached in two independent ways: by arithmetic on the bytes
 * ({@link #decode}, {@link #encode}) and through the bindings ({@link #get}, {@link #set}).
 *
 * @param indexes the indexes for each field on the value's path
 */
record Place(ExpectedValue value, List<List<Integer>> indexes) {
  /** A kind of building that has a value, and the bits of the cell that are 0 in its first part. */
  private record Building(int kind, int partOffset, int partMask) {}

  private static final Map<String, Building> ONLY_ON =
      Map.of(
          "city_cell.goods", new Building(250, 5, 0x0F),
          "region_cell.warehouse_goods", new Building(212, 7, 0),
          "region_cell.site_goods", new Building(220, 7, 0x03),
          "region_cell.side", new Building(236, 7, 0x03));

  static Place of(ExpectedValue value, IntUnaryOperator indexBelow) {
    return new Place(
        value,
        value.path().stream()
            .map(field -> field.dimensions().stream().map(indexBelow::applyAsInt).toList())
            .toList());
  }

  int fileOffset() {
    int offset = 0;
    for (int depth = 0; depth < indexes.size(); depth++) {
      Field field = value.path().get(depth);
      List<Integer> dimensions = field.dimensions();
      int element = 0;
      for (int axis = 0; axis < dimensions.size(); axis++) {
        element = element * dimensions.get(axis) + indexes.get(depth).get(axis);
      }
      offset += field.offset() + element * field.elementSize();
    }
    return offset;
  }

  /** Puts up the building that the value belongs to, if only some cells have it. */
  void makePresent(byte[]... saves) {
    Building building = ONLY_ON.get(value.field().record() + "." + value.name());
    if (building != null) {
      int cell = fileOffset() - value.field().offset();
      for (byte[] save : saves) {
        save[cell] = (byte) building.kind();
        save[cell + building.partOffset()] &= (byte) ~building.partMask();
      }
    }
  }

  /** The number in the bytes; 0 or 1 for a boolean. */
  long decode(byte[] save) {
    long bits = (stored(save) & value.mask()) >>> Long.numberOfTrailingZeros(value.mask());
    if (value.isBoolean()) {
      return Long.signum(bits);
    }
    return bits > value.max() ? bits - (1L << value.width()) : bits;
  }

  void encode(byte[] save, long number) {
    makePresent(save);
    long bits = (number << Long.numberOfTrailingZeros(value.mask())) & value.mask();
    long merged = (stored(save) & ~value.mask()) | bits;
    for (int i = 0; i < value.field().elementSize(); i++) {
      save[fileOffset() + i] = (byte) (merged >>> (Byte.SIZE * i));
    }
  }

  private long stored(byte[] save) {
    long stored = 0;
    for (int i = 0; i < value.field().elementSize(); i++) {
      stored |= Byte.toUnsignedLong(save[fileOffset() + i]) << (Byte.SIZE * i);
    }
    return stored;
  }

  /** The number that the bindings read: the code of an enum, and 0 or 1 for a boolean. */
  long get(SaveGame save) {
    Object read = call(owner(save), JavaNames.method(numberName()), ownIndexes());
    if (value.isBoolean()) {
      return (Boolean) read ? 1 : 0;
    }
    return ((Number) read).longValue();
  }

  void set(SaveGameWriter save, long number) {
    Object argument;
    if (value.isBoolean()) {
      argument = number != 0;
    } else if (value.field().elementType().equals("u32")) {
      argument = number;
    } else {
      argument = Math.toIntExact(number);
    }
    callSetter(save, numberName(), argument);
  }

  Optional<?> getConstant(SaveGame save) {
    return (Optional<?>) call(owner(save), JavaNames.method(value.name()), ownIndexes());
  }

  void setConstant(SaveGameWriter save, Object constant) {
    callSetter(save, value.name(), constant);
  }

  private String numberName() {
    return value.name() + (value.codeSet().isPresent() ? "_code" : "");
  }

  private List<Integer> ownIndexes() {
    return indexes.get(indexes.size() - 1);
  }

  private Object owner(SaveGame save) {
    Object owner = save;
    for (int depth = 0; depth < indexes.size() - 1; depth++) {
      owner = call(owner, JavaNames.method(value.path().get(depth).name()), indexes.get(depth));
    }
    return owner;
  }

  private void callSetter(SaveGameWriter save, String name, Object argument) {
    List<Object> arguments = new ArrayList<>(ownIndexes());
    arguments.add(argument);
    call(owner(save), JavaNames.setter(name), arguments);
  }

  private static Object call(Object target, String name, List<?> arguments) {
    Class<?>[] types = arguments.stream().map(Place::parameterType).toArray(Class<?>[]::new);
    try {
      Method method = target.getClass().getMethod(name, types);
      return method.invoke(target, arguments.toArray());
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
    } catch (ReflectiveOperationException e) {
      throw new AssertionError(e);
    }
  }

  private static Class<?> parameterType(Object argument) {
    return MethodType.methodType(argument.getClass()).unwrap().returnType();
  }
}
