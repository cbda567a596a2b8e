package dev.slotwise.schema;

import java.util.List;
import java.util.stream.IntStream;

/** Records keep bytes as lists of numbers from 0 to 255, since an array could be changed. */
public final class ByteLists {
  private ByteLists() {}

  public static List<Integer> of(byte[] bytes) {
    return IntStream.range(0, bytes.length).mapToObj(i -> Byte.toUnsignedInt(bytes[i])).toList();
  }

  public static byte[] toArray(List<Integer> bytes) {
    byte[] array = new byte[bytes.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = bytes.get(i).byteValue();
    }
    return array;
  }
}
