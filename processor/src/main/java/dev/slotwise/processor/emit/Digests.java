package dev.slotwise.processor.emit;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.slotwise.schema.Endian;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Span;
import dev.slotwise.schema.expr.Crc;
import dev.slotwise.schema.expr.Term;
import java.util.HexFormat;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * The sums and CRCs of one checksum. They read the storage in place, unless its own bits lie there.
 */
record Digests(SlotRefs checksum, Locals locals) {
  private static final String BYTES =
      """
      ByteBuffer bytesBetween(long from, long to) {
        if (from < 0 || from > to || to > Offsets.SIZE) {
          throw new IllegalStateException("the bytes from " + from + " up to " + to + " are not among its " + Offsets.SIZE);
        }
        return (buffer == null ? ByteBuffer.wrap(array) : buffer).slice(offset + (int) from, (int) (to - from));
      }
      """;

  private static final String BYTES_OF_FILE =
      """
      ByteBuffer bytesBetween(long from, long to, LongConsumer spend) {
        if (from < fileStart - offset || from > to || to > fileEnd - offset) {
          throw new IllegalStateException("the bytes from " + from + " up to " + to + ", counted from offset " \
      + (offset - fileStart) + ", are not among the file's " + (fileEnd - fileStart));
        }
        spend.accept(to - from);
        return $1L((int) from, (int) (to - from));
      }
      """;

  private static final String BYTES_WITHOUT =
      """
      ByteBuffer bytesWithout(long from, long to, int at, byte[] ownBits) {
        ByteBuffer bytes = $1L(from, to$2L);
        if (to <= at || from >= at + ownBits.length) {
          return bytes;
        }
        // A checksum's own bits count as zero.
        byte[] copy = new byte[bytes.limit()];
        bytes.get(copy);
        for (int i = Math.max(at, (int) from); i < Math.min(at + ownBits.length, to); i++) {
          copy[i - (int) from] = (byte) (copy[i - (int) from] & ~ownBits[i - at]);
        }
        return ByteBuffer.wrap(copy);
      }
      """;

  private static final String OF_BYTES =
      """
      static long digest(ByteBuffer bytes) {
        long sum = 0;
        for (int i = 0; i < bytes.limit(); i++) {
          sum $1L= bytes.get(i) & 0xFF;
        }
        return sum;
      }
      """;

  private static final String OF_WORDS =
      """
      static long sum(ByteBuffer bytes, int wordSize) {
        // Each byte is added at its place in its word, so a short last word needs no padding.
        long sum = 0;
        for (int i = 0; i < bytes.limit(); i++) {
          sum += (bytes.get(i) & 0xFFL) << (8 * $1L);
        }
        return sum;
      }
      """;

  private static final String INTERNET =
      """
      static long internetChecksum(ByteBuffer bytes) {
        long sum = $1L(bytes, 2);
        while (sum > 0xFFFF) {
          sum = (sum & 0xFFFF) + (sum >>> 16);
        }
        return sum ^ 0xFFFF;
      }
      """;

  private static final String OF_JDK =
      """
      static long digest(ByteBuffer bytes) {
        $1T digest = new $1T();
        digest.update(bytes);
        return digest.getValue();
      }
      """;

  private static final String CRC =
      """
      static long crc(ByteBuffer bytes) {
        $1Llong crc = $2L;
        for (int i = 0; i < bytes.limit(); i++) {
          crc = $3L;
        }
        return $4L;
      }
      """;

  private static final String CRC_TABLE =
      """
      static long[] table(long polynomial) {
        long[] table = new long[256];
        for (int i = 0; i < table.length; i++) {
          long crc = $1L;
          for (int bit = 0; bit < 8; bit++) {
            crc = $2L;
          }
          table[i] = crc;
        }
        return table;
      }
      """;

  CodeBlock of(Term.Digest term, CodeBlock from, CodeBlock to) {
    CodeBlock bytes = bytesOf(term, from, to);

    return switch (term.algorithm()) {
      case SUM8 -> call(helper("sum8Of", OF_BYTES, "+"), bytes);
      case XOR8 -> call(helper("xor8Of", OF_BYTES, "^"), bytes);
      case SUM16 -> sumOfWords(bytes, Short.BYTES);
      case SUM32 -> sumOfWords(bytes, Integer.BYTES);
      case CRC32 -> call(helper("crc32Of", OF_JDK, CRC32.class), bytes);
      case CRC32C -> call(helper("crc32cOf", OF_JDK, CRC32C.class), bytes);
      case ADLER32 -> call(helper("adler32Of", OF_JDK, Adler32.class), bytes);
      case INTERNET -> call(scope().helper(INTERNET, wordAdder(Endian.BIG_ENDIAN)), bytes);
      case CRC -> call(crc(term.crc().orElseThrow()), bytes);
    };
  }

  private CodeBlock sumOfWords(CodeBlock bytes, int size) {
    Layout layout = checksum.owner();
    Function<Endian, CodeBlock> sum =
        order -> CodeBlock.of("$L($L, $L)", wordAdder(order), bytes, size);
    return layout.bigEndianWhen().isEmpty()
        ? sum.apply(layout.order().orElse(Endian.LITTLE_ENDIAN))
        : CodeBlock.of(
            "($L ? $L : $L)",
            TermCode.isBigEndian(scope()),
            sum.apply(Endian.BIG_ENDIAN),
            sum.apply(Endian.LITTLE_ENDIAN));
  }

  private CodeBlock bytesOf(Term.Digest term, CodeBlock from, CodeBlock to) {
    Span own = checksum.slot().span();
    boolean inFile = scope().hasParts();
    String between =
        inFile
            ? scope().helper(BYTES_OF_FILE, new Storage(scope()).slicer())
            : scope().helper(BYTES);
    CodeBlock spend = inFile ? CodeBlock.of(", $L", SealRounds.spend(locals)) : CodeBlock.of("");
    if (term.from() instanceof Term.Literal start
        && term.to() instanceof Term.Literal end
        && !checksum.slot().isPart()
        && (end.value() <= own.offset() || start.value() >= own.end())) {
      return CodeBlock.of("$L($L, $L$L)", between, from, to, spend);
    }
    String without =
        scope()
            .helperNamed(
                "bytesWithout",
                "bytesWithout",
                () -> {
                  MethodSpec.Builder method =
                      scope().templates().method(BYTES_WITHOUT, between, spend);
                  return inFile ? method.addParameter(LongConsumer.class, "spend") : method;
                });
    return CodeBlock.of(
        "$L($L, $L, $L, $L$L)",
        without,
        from,
        to,
        checksum.at(),
        checksum.inOrder(this::ownBits),
        spend);
  }

  private CodeBlock ownBits(SlotRefs ordered) {
    Span own = ordered.slot().span();
    Layout layout =
        ordered.orderVaries() ? ordered.owner().inOrder(ordered.order()) : ordered.owner();
    byte[] bits = new byte[own.size()];
    for (int i = 0; i < bits.length; i++) {
      bits[i] = (byte) layout.maskOfByte(ordered.slot(), own.offset() + i);
    }
    String name = ordered.constantName("OWN_BITS");
    String digits = HexFormat.of().formatHex(bits);
    CodeBlock value = scope().code("HexFormat.of().parseHex($1S)", digits);
    return CodeBlock.of(
        "$L",
        scope().constant(name + digits, name, JdkTypes.BYTES, field -> field.initializer(value)));
  }

  private String wordAdder(Endian order) {
    return helper(
        "sumOfWords" + Storage.orderSuffix(order),
        OF_WORDS,
        order == Endian.LITTLE_ENDIAN ? "(i % wordSize)" : "(wordSize - 1 - i % wordSize)");
  }

  private String crc(Crc crc) {
    int unused = Long.SIZE - crc.width();
    String table = tableOf(crc);
    String xor = crc.finalXor() == 0 ? "" : " ^ " + JdkTypes.hexLiteral(crc.finalXor());
    Templates templates = scope().templates();
    return scope()
        .helperNamed(
            crc.toString(),
            "crc" + crc.width() + "ByTable",
            () ->
                crc.reflected()
                    ? templates.method(
                        CRC,
                        "",
                        JdkTypes.hexLiteral(Long.reverse(crc.initial()) >>> unused),
                        "(crc >>> 8) ^ " + table + "[((int) crc ^ bytes.get(i)) & 0xFF]",
                        "crc" + xor)
                    : templates.method(
                        CRC,
                        "// The CRC is kept in the highest bits of a long, whatever its width.\n",
                        JdkTypes.hexLiteral(crc.initial() << unused),
                        "(crc << 8) ^ " + table + "[((int) (crc >>> 56) ^ bytes.get(i)) & 0xFF]",
                        (unused == 0 ? "crc" : "(crc >>> " + unused + ")") + xor));
  }

  private String tableOf(Crc crc) {
    int unused = Long.SIZE - crc.width();
    String builder =
        crc.reflected()
            ? helper(
                "reflectedCrcTable",
                CRC_TABLE,
                "i",
                "(crc >>> 1) ^ ((crc & 1) == 0 ? 0 : polynomial)")
            : helper(
                "crcTable", CRC_TABLE, "(long) i << 56", "(crc << 1) ^ (crc < 0 ? polynomial : 0)");
    long polynomial =
        crc.reflected() ? Long.reverse(crc.polynomial()) >>> unused : crc.polynomial() << unused;
    CodeBlock value = CodeBlock.of("$L($L)", builder, JdkTypes.hexLiteral(polynomial));
    return scope()
        .constant(
            value.toString(),
            "CRC" + crc.width() + "_TABLE",
            TypeName.get(long[].class),
            field -> field.initializer(value));
  }

  private String helper(String name, String template, Object... arguments) {
    return scope().helperNamed(name, name, () -> scope().templates().method(template, arguments));
  }

  private static CodeBlock call(String method, CodeBlock bytes) {
    return CodeBlock.of("$L($L)", method, bytes);
  }

  private ClassScope scope() {
    return checksum.scope();
  }
}
