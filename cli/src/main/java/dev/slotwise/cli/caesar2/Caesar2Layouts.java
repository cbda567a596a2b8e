package dev.slotwise.cli.caesar2;

import dev.slotwise.caesar2.check.Finding;
import dev.slotwise.caesar2.check.SaveCheck;
import dev.slotwise.caesar2.check.Severity;
import dev.slotwise.caesar2.data.FileKind;
import dev.slotwise.caesar2.save.SaveGame;
import dev.slotwise.caesar2.save.SaveGameOffsets;
import dev.slotwise.caesar2.save.SaveGameReader;
import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.inspect.Document;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The game's layouts, as the verbs for any layout know them. */
public final class Caesar2Layouts implements BuiltIns {
  private record GameFormat(FileKind kind) implements BuiltIn {
    @Override
    public String name() {
      return "caesar2-" + kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String description() {
      return "Caesar II's " + kind.usualName();
    }

    @Override
    public Layout layout() throws IOException {
      return SchemaReader.ofClass(kind.layout().orElseThrow());
    }

    @Override
    public boolean mayGoOn() {
      return kind == FileKind.SETTINGS;
    }

    @Override
    public boolean fitsName(Path file) {
      // The magic of a text file leaves no doubt, whatever its name.
      return kind == FileKind.TEXT || kind == FileKind.HELP || kind.fitsName(file);
    }
  }

  @Override
  public Optional<BuiltIn> named(String name) {
    return Stream.of(FileKind.values())
        .<BuiltIn>map(GameFormat::new)
        .filter(format -> format.name().equals(name))
        .findFirst();
  }

  @Override
  public Optional<BuiltIn> recognise(Path file) throws IOException {
    return FileKind.of(file).map(GameFormat::new);
  }

  @Override
  public BuiltIn byDefault() {
    return new GameFormat(FileKind.SAVE);
  }

  /** Returns the errors of {@code caesar2 check}, whichever layout the save was opened through. */
  @Override
  public Map<String, String> errorsIn(Document document, Path file) {
    boolean usesModel =
        document.root().layout().withAllNested().stream()
            .anyMatch(used -> used.name().packageName().equals(SaveGame.class.getPackageName()));
    Map<String, String> errors = new LinkedHashMap<>();
    if (document.bytes().size() == SaveGameOffsets.SIZE
        && (usesModel || FileKind.SAVE.fitsName(file))) {
      for (Finding finding :
          SaveCheck.findings(SaveGameReader.wrap(document.bytes().read(0, SaveGameOffsets.SIZE)))) {
        if (finding.severity().compareTo(Severity.ERROR) <= 0) {
          String effect = finding.severity() == Severity.CRASH ? " can crash the game: " : ": ";
          errors.put(
              finding.path() + finding.rule(),
              finding.path() + " = " + finding.value() + effect + finding.rule());
        }
      }
    }
    return errors;
  }
}
