package dev.slotwise.processor.toolchain;

import dev.slotwise.processor.toolchain.Project.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedFilesTest {
  @Test
  void lineEndingsAndTheOrderOfFilesChangeNoOutput(@TempDir Path folder)
      throws IOException, InterruptedException {
    Project project = RichLayouts.in(folder);
    Outcome original = project.compile(Tool.JAVAC, "-proc:only");
    List<Path> sources = new ArrayList<>(project.sources());
    Collections.reverse(sources);
    for (Path source : sources) {
      Files.writeString(source, Files.readString(source).replace("\n", "\r\n"));
    }
    Project resaved = new Project(folder, sources, project.jars());

    resaved.compile(Tool.JAVAC, "-proc:only").assertSameFilesAs(original);
    resaved.compile(Tool.ECJ, "-proc:only").assertSameFilesAs(original);
  }
}
