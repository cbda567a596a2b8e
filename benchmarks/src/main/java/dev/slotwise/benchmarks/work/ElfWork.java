package dev.slotwise.benchmarks.work;

import dev.slotwise.formats.elf.ElfReader;
import dev.slotwise.formats.elf.Symbol64Reader;
import io.kaitai.struct.ByteBufferKaitaiStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** An ELF file of 64 bits whose second section is a symbol table. Every method opens it afresh. */
@State(Scope.Thread)
public class ElfWork {
  private static final VarHandle LITTLE =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int HEAD = 64;
  private static final int SECTION = 64;
  private static final int SYMBOL = 24;
  private static final int SYMBOL_TABLE = 1;

  @Param({"10000", "100000"})
  public int elements;

  private byte[] bytes = new byte[0];

  @Setup
  public void fill() {
    int symbols = HEAD + 3 * SECTION;
    int strings = symbols + elements * SYMBOL;
    ByteBuffer file = ByteBuffer.allocate(strings + 1).order(ByteOrder.LITTLE_ENDIAN);
    file.put(HexFormat.of().parseHex("7f454c46020101000000000000000000" + "01003e0001000000"));
    file.putLong(0)
        .putLong(0)
        .putLong(HEAD)
        .putInt(0)
        .put(HexFormat.of().parseHex("4000" + "00000000" + "4000" + "0300" + "0200"));
    putSection(file.position(HEAD + SECTION), 2, symbols, strings - symbols, SYMBOL);
    putSection(file, 3, strings, 1, 0);
    Random random = new Random(7);
    for (int i = 0; i < elements; i++) {
      file.putLong(0).putLong(random.nextInt(1 << 30)).putLong(random.nextInt(4_096));
    }
    bytes = file.array();
  }

  /**
   * Like the bindings, it takes either byte order, and refuses a table that the file cannot hold.
   */
  @Benchmark
  public long walkByHand() {
    byte[] file = bytes;
    boolean isBig = file[5] == 2;
    int section = symbolSection(file, isBig);
    long start = number(file, section + 24, isBig);
    long size = number(file, section + 32, isBig);
    if (start < 0 || size < 0 || size > file.length - start || size % SYMBOL != 0) {
      throw new IllegalStateException("the symbols are cut off");
    }
    long sum = 0;
    for (int at = (int) start; at < (int) (start + size); at += SYMBOL) {
      sum += number(file, at + 8, isBig) + number(file, at + 16, isBig);
    }
    return sum;
  }

  @Benchmark
  public long walkForEach() {
    long sum = 0;
    for (Symbol64Reader symbol : symbols()) {
      sum += symbol.value() + symbol.size();
    }
    return sum;
  }

  @Benchmark
  public long walkByIndex() {
    List<? extends Symbol64Reader> symbols = symbols();
    long sum = 0;
    for (int i = 0; i < symbols.size(); i++) {
      Symbol64Reader symbol = symbols.get(i);
      sum += symbol.value() + symbol.size();
    }
    return sum;
  }

  @Benchmark
  public long walkKaitai() {
    long sum = 0;
    for (peers.Elf.Symbol64 symbol : parsedSymbols()) {
      sum += symbol.value() + symbol.size();
    }
    return sum;
  }

  @Benchmark
  public long readOneByHand() {
    boolean isBig = bytes[5] == 2;
    int start = (int) number(bytes, symbolSection(bytes, isBig) + 24, isBig);
    return number(bytes, start + (elements - 1) * SYMBOL + 8, isBig);
  }

  @Benchmark
  public long readOne() {
    return symbols().get(elements - 1).value();
  }

  @Benchmark
  public long readOneKaitai() {
    return parsedSymbols().get(elements - 1).value();
  }

  private List<? extends Symbol64Reader> symbols() {
    return ElfReader.wrap(bytes).elf64().orElseThrow().sections().get(SYMBOL_TABLE).symbols();
  }

  private List<peers.Elf.Symbol64> parsedSymbols() {
    return new peers.Elf(new ByteBufferKaitaiStream(bytes))
        .body()
        .elf64()
        .sections()
        .get(SYMBOL_TABLE)
        .symbols()
        .items();
  }

  private static int symbolSection(byte[] file, boolean isBig) {
    return Math.toIntExact(number(file, 40, isBig) + SYMBOL_TABLE * SECTION);
  }

  private static long number(byte[] file, int at, boolean isBig) {
    long little = (long) LITTLE.get(file, at);
    return isBig ? Long.reverseBytes(little) : little;
  }

  /** Each links to the third section, which holds the names. */
  private static void putSection(
      ByteBuffer file, int type, long offset, long size, long entrySize) {
    file.putInt(0)
        .putInt(type)
        .putLong(0)
        .putLong(0)
        .putLong(offset)
        .putLong(size)
        .putInt(2)
        .putInt(0)
        .putLong(1)
        .putLong(entrySize);
  }
}
