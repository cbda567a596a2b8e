package dev.slotwise.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Primitive;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** The JDK's types that templates may name, as in {@code $path:T}. All are in {@code java.base}. */
final class JdkTypes {
  static final Map<String, TypeName> BY_NAME =
      Map.ofEntries(
          Map.entry("arrays", ClassName.get(Arrays.class)),
          Map.entry("byteBuffer", ClassName.get(ByteBuffer.class)),
          Map.entry("byteOrder", ClassName.get(ByteOrder.class)),
          Map.entry("channels", ClassName.get(Channels.class)),
          Map.entry("dataInput", ClassName.get(DataInputStream.class)),
          Map.entry("file", ClassName.get(File.class)),
          Map.entry("fileSystem", ClassName.get(FileSystemException.class)),
          Map.entry("math", ClassName.get(Math.class)),
          Map.entry("randomAccess", ClassName.get(RandomAccessFile.class)),
          Map.entry("runtime", ClassName.get(RuntimeException.class)),
          Map.entry("thread", ClassName.get(Thread.class)),
          Map.entry("eof", ClassName.get(EOFException.class)),
          Map.entry("fileChannel", ClassName.get(FileChannel.class)),
          Map.entry("files", ClassName.get(Files.class)),
          Map.entry("hexFormat", ClassName.get(HexFormat.class)),
          Map.entry("illegalArgument", ClassName.get(IllegalArgumentException.class)),
          Map.entry("io", ClassName.get(IOException.class)),
          Map.entry("iterator", ClassName.get(Iterator.class)),
          Map.entry("linkOption", ClassName.get(LinkOption.class)),
          Map.entry("mapped", ClassName.get(MappedByteBuffer.class)),
          Map.entry("noSuchElement", ClassName.get(NoSuchElementException.class)),
          Map.entry("noSuchFile", ClassName.get(NoSuchFileException.class)),
          Map.entry("objects", ClassName.get(Objects.class)),
          Map.entry("optional", ClassName.get(Optional.class)),
          Map.entry("outOfBounds", ClassName.get(IndexOutOfBoundsException.class)),
          Map.entry("override", ClassName.get(Override.class)),
          Map.entry("path", ClassName.get(Path.class)),
          Map.entry("random", ClassName.get(ThreadLocalRandom.class)),
          Map.entry("copyOption", ClassName.get(StandardCopyOption.class)),
          Map.entry("openOption", ClassName.get(StandardOpenOption.class)),
          Map.entry("string", ClassName.get(String.class)));

  static final TypeName BYTES = ArrayTypeName.of(TypeName.BYTE);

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

  static TypeName listOf(TypeName element) {
    return ParameterizedTypeName.get(ClassName.get(List.class), element);
  }

  static TypeName optionalOf(TypeName element) {
    return ParameterizedTypeName.get(ClassName.get(Optional.class), element);
  }

  /** Returns a literal of type {@code int} where that can hold the value, or else {@code long}. */
  static String literal(long value) {
    return value == (int) value ? Long.toString(value) : value + "L";
  }
}
