package dev.slotwise.cli.naming;

import dev.slotwise.cli.files.OutputFile;
import dev.slotwise.cli.terminal.BadInputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** The text of some source files at one time. A file that is left out does not exist then. */
record SourceFiles(Map<Path, String> texts) {
  static SourceFiles read(Collection<Path> files) throws IOException {
    Map<Path, String> texts = new LinkedHashMap<>();
    for (Path file : files) {
      texts.put(file, Files.readString(file));
    }
    return new SourceFiles(texts);
  }

  SourceFiles with(Map<Path, String> drafts) {
    Map<Path, String> all = new LinkedHashMap<>(texts);
    all.putAll(drafts);
    return new SourceFiles(all);
  }

  /** Changes the files from this state to another, all of them or none. */
  void changeTo(SourceFiles next) throws IOException {
    Set<Path> files = with(next.texts).texts.keySet();
    for (Path file : files) {
      requireUnchanged(file);
    }
    List<Path> done = new ArrayList<>();
    try {
      for (Path file : files) {
        if (!Objects.equals(texts.get(file), next.texts.get(file))) {
          next.store(file, !texts.containsKey(file));
          done.add(file);
        }
      }
    } catch (IOException | BadInputException failed) {
      for (Path file : done) {
        store(file, !next.texts.containsKey(file));
      }
      throw failed;
    }
  }

  private void requireUnchanged(Path file) throws IOException {
    String text = texts.get(file);
    if (text == null && Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(
          file.getFileName() + " has been created meanwhile, and is not replaced.");
    }
    if (text != null
        && !(Files.isRegularFile(file)
            && Arrays.equals(Files.readAllBytes(file), text.getBytes(StandardCharsets.UTF_8)))) {
      throw new BadInputException(
          file.getFileName()
              + " has changed meanwhile, so nothing was written. Make this change in your editor.");
    }
  }

  private void store(Path file, boolean isNew) throws IOException {
    String text = texts.get(file);
    if (text == null) {
      Files.delete(file);
      return;
    }
    OutputFile.Kind kind =
        existing -> isNew ? Optional.of("it is not the inspector's") : Optional.empty();
    new OutputFile(file, false).write(kind, text.getBytes(StandardCharsets.UTF_8));
  }
}
