package dev.slotwise.formats.samples;

import dev.slotwise.testing.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** ELF files from gcc and objcopy. */
public final class Programs {
  public static final Tool GCC = new Tool("gcc");
  private static final Tool OBJCOPY = new Tool("objcopy");
  private static final String SOURCE =
      """
      int toll = 3;
      static int purse[100];
      __attribute__((weak, visibility("hidden"))) int fee(void) { return toll + purse[toll]; }
      int main(void) { return fee(); }
      """;

  private Programs() {}

  public static Path object(Path folder) throws Exception {
    return compile(folder, "toll.o", "-c");
  }

  /** Returns a program that exits with the value of its variable {@code toll}. */
  public static Path program(Path folder) throws Exception {
    return compile(folder, "toll");
  }

  /** Returns it in 32 bits, without the dynamic symbols that objcopy cannot convert. */
  public static Path program32(Path folder) throws Exception {
    Path wide = compile(folder, "bare", "-nostdlib", "-static", "-Wl,-e,main");
    Path file = folder.resolve("toll32");
    OBJCOPY.run("-O", "elf32-little", wide.toString(), file.toString());
    return file;
  }

  /** Returns some text in an object file for a target such as {@code elf32-big}. */
  public static Path wrapped(Path folder, String target) throws Exception {
    Path text = Files.writeString(folder.resolve("text"), "Ave");
    Path file = folder.resolve(target + ".o");
    OBJCOPY.run("-I", "binary", "-O", target, text.toString(), file.toString());
    return file;
  }

  private static Path compile(Path folder, String name, String... options) throws Exception {
    if (!System.getProperty("os.name").equals("Linux")) {
      Tool.unavailable("this test needs a gcc that makes ELF files");
    }
    Path source = Files.writeString(folder.resolve("toll.c"), SOURCE);
    Path file = folder.resolve(name);
    GCC.run(
        Stream.concat(Stream.of(source.toString(), "-o", file.toString()), Stream.of(options))
            .toArray(String[]::new));
    return file;
  }
}
