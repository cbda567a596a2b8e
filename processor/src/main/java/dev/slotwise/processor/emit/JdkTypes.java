package dev.slotwise.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.slotwise.schema.Bounds;
import dev.slotwise.schema.Primitive;
import dev.slotwise.schema.text.Phrases;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.LongConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JDK's types that templates may name. All are in {@code java.base}. */
final class JdkTypes {
  static final TypeName BYTES = ArrayTypeName.of(TypeName.BYTE);

  static final TypeName OPTIONAL_STRING = ParameterizedTypeName.get(Optional.class, String.class);

  /** Whether a walk enters a layout, which its reader stands for, at a position. */
  static final TypeName VISITS =
      generic(
          BiPredicate.class,
          generic(Class.class, WildcardTypeName.subtypeOf(Object.class)),
          TypeName.INT.box());

  /** Is told the position and the size of bytes that are about to change. */
  static final TypeName CHANGES = generic(BiConsumer.class, TypeName.INT.box(), TypeName.INT.box());

  static final Map<String, TypeName> BY_NAME =
      Stream.of(
              ArithmeticException.class,
              ArrayList.class,
              Arrays.class,
              BigDecimal.class,
              BitSet.class,
              ByteBuffer.class,
              ByteOrder.class,
              Channels.class,
              Charset.class,
              Class.class,
              Double.class,
              Duration.class,
              EnumSet.class,
              EOFException.class,
              File.class,
              FileChannel.class,
              FileSystemException.class,
              Files.class,
              Float.class,
              HashMap.class,
              HexFormat.class,
              IllegalArgumentException.class,
              IllegalStateException.class,
              IncompatibleClassChangeError.class,
              IndexOutOfBoundsException.class,
              InputStream.class,
              Instant.class,
              Integer.class,
              IntUnaryOperator.class,
              IOException.class,
              Iterator.class,
              LocalDateTime.class,
              Long.class,
              LongConsumer.class,
              Map.class,
              MappedByteBuffer.class,
              Math.class,
              NoSuchElementException.class,
              NoSuchFileException.class,
              Object.class,
              Objects.class,
              Optional.class,
              OutputStream.class,
              Override.class,
              Path.class,
              RandomAccessFile.class,
              RoundingMode.class,
              RuntimeException.class,
              Spliterator.class,
              Spliterators.class,
              StandardCharsets.class,
              StandardCopyOption.class,
              StandardOpenOption.class,
              String.class,
              StringBuilder.class,
              System.class,
              Thread.class,
              UUID.class,
              YearMonth.class,
              boolean.class,
              byte[].class,
              char.class,
              double.class,
              float.class,
              int.class,
              int[].class,
              long.class,
              long[].class,
              void.class)
          .collect(Collectors.toUnmodifiableMap(Class::getSimpleName, TypeName::get));

  private JdkTypes() {}

  static TypeName of(Primitive primitive) {
    return switch (primitive) {
      case BYTE -> TypeName.BYTE;
      case SHORT -> TypeName.SHORT;
      case INT -> TypeName.INT;
      case LONG -> TypeName.LONG;
      case FLOAT -> TypeName.FLOAT;
      case DOUBLE -> TypeName.DOUBLE;
    };
  }

  static TypeName generic(Class<?> type, TypeName... arguments) {
    return ParameterizedTypeName.get(ClassName.get(type), arguments);
  }

  /** Returns a literal of type {@code int} where that can hold the value, or else {@code long}. */
  static String literal(long value) {
    return value == (int) value ? Long.toString(value) : value + "L";
  }

  /**
   * As {@link #literal}, in hex. A negative value is a long, since an int would spread its sign.
   */
  static String hexLiteral(long value) {
    return Phrases.hex(value) + (value >= 0 && value <= Integer.MAX_VALUE ? "" : "L");
  }

  /** Returns both bounds as arguments. An unsigned one of 2^63 or more becomes a negative long. */
  static String literals(Bounds bounds) {
    return Stream.of(bounds.min(), bounds.max())
        .map(
            bound ->
                bound.bitLength() < Long.SIZE
                    ? literal(bound.longValue())
                    : hexLiteral(bound.longValue()))
        .collect(Collectors.joining(", "));
  }
}
