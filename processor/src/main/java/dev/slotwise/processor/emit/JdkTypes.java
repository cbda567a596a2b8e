package dev.slotwise.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Primitive;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The JDK's types that templates may name. All are in {@code java.base}. */
final class JdkTypes {
  static final TypeName BYTES = ArrayTypeName.of(TypeName.BYTE);

  static final Map<String, TypeName> BY_NAME =
      Stream.of(
              Arrays.class,
              ByteBuffer.class,
              ByteOrder.class,
              Channels.class,
              Charset.class,
              EOFException.class,
              File.class,
              FileChannel.class,
              FileSystemException.class,
              Files.class,
              HexFormat.class,
              IllegalArgumentException.class,
              IllegalStateException.class,
              IncompatibleClassChangeError.class,
              IndexOutOfBoundsException.class,
              InputStream.class,
              IOException.class,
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
              RuntimeException.class,
              StandardCopyOption.class,
              StandardOpenOption.class,
              String.class,
              System.class,
              Thread.class,
              boolean.class,
              byte[].class,
              int.class,
              long.class,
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
}
