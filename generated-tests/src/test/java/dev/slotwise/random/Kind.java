package dev.slotwise.random;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;

/** What a slot holds. */
public sealed interface Kind {
  /** Returns the type as source code names it. */
  String javaType();

  /** An integer, read into a Java type of {@code javaBits}. */
  record Whole(int javaBits) implements Kind {
    @Override
    public String javaType() {
      return Map.of(8, "byte", 16, "short", 32, "int", 64, "long").get(javaBits);
    }
  }

  /** A {@code float} or a {@code double}. */
  record Real(int size) implements Kind {
    @Override
    public String javaType() {
      return size == Float.BYTES ? "float" : "double";
    }
  }

  /** A {@code boolean}. */
  record Flag() implements Kind {
    @Override
    public String javaType() {
      return "boolean";
    }
  }

  /** An enum, bare or in an {@code Optional}. */
  record Choice(String name, List<Constant> constants, boolean optional) implements Kind {
    @Override
    public String javaType() {
      return optional ? "Optional<" + name + ">" : name;
    }
  }

  /** One constant of an enum, with its codes in the order declared. */
  record Constant(String name, List<Range> codes) {}

  /** A string of fixed width. */
  record Text(Charset charset, Padding padding) implements Kind {
    @Override
    public String javaType() {
      return "String";
    }

    /** Returns the code unit that fills the rest of the slot. */
    byte[] padUnit() {
      return (padding == Padding.SPACE ? " " : "\0").getBytes(charset);
    }
  }

  /** What follows short text. */
  enum Padding {
    NUL,
    SPACE,
    TERMINATED
  }

  /** A {@code byte[]}. */
  record Raw() implements Kind {
    @Override
    public String javaType() {
      return "byte[]";
    }
  }

  /** Another layout. */
  record Nested(DrawnLayout layout) implements Kind {
    @Override
    public String javaType() {
      return layout.name();
    }
  }
}
