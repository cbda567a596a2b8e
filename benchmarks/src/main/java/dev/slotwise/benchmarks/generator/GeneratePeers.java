package dev.slotwise.benchmarks.generator;

import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.formats.elf.Elf;
import dev.slotwise.formats.pcap.Pcap;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes all the peers' sources, and the save that they work on. */
public final class GeneratePeers {
  static final String PACKAGE = "peers";

  private GeneratePeers() {}

  /** Takes the folder to write to, and the module's own. */
  public static void main(String[] args) throws Exception {
    Path folder = Files.createDirectories(Path.of(args[0]));
    Layout save = SchemaReader.ofClass(SaveGame.class);
    Sbe.generate(save, folder);
    Jbbp.generate(save, folder);
    Path module = Path.of(args[1]);
    for (Layout layout :
        List.of(save, SchemaReader.ofClass(Pcap.class), SchemaReader.ofClass(Elf.class))) {
      Kaitai.generate(layout, folder, module);
    }
    Files.write(
        Files.createDirectories(module.resolve("target/classes")).resolve("noise.sav"),
        NoisySave.of(save));
    for (Dialect dialect :
        List.of(
            new SlotwiseDialect(),
            new ByHandDialect(),
            new BufferDialect(),
            new Sbe(save),
            new Jbbp(),
            new Kaitai())) {
      write(folder, dialect.className(), new FieldSums(dialect).sourceFor(save));
    }
  }

  static void write(Path folder, String className, String source) throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve(PACKAGE)).resolve(className + ".java"), source);
  }
}
