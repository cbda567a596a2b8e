package dev.slotwise.cli.layouts;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.formats.Format;
import dev.slotwise.inspect.Document;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Adds the library's formats to other built-in layouts. Magic is surer than a size, so they come
 * first.
 */
public record CommonFormats(BuiltIns others) implements BuiltIns {

  private record Common(Format format) implements BuiltIn {
    @Override
    public String name() {
      return format.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String description() {
      return format.description();
    }

    @Override
    public Layout layout() throws IOException {
      return SchemaReader.ofClass(format.layout());
    }

    @Override
    public boolean mayGoOn() {
      return true;
    }

    @Override
    public boolean fitsName(Path file) {
      return true;
    }
  }

  @Override
  public Optional<BuiltIn> named(String name) {
    for (Format format : Format.values()) {
      if (format.name().equalsIgnoreCase(name)) {
        return Optional.of(new Common(format));
      }
    }
    return others.named(name);
  }

  @Override
  public Optional<BuiltIn> recognise(Path file) throws IOException {
    Optional<Format> found = Format.of(InputFile.startOf(file, Format.BYTES_TO_TELL));
    return found.isPresent() ? Optional.of(new Common(found.get())) : others.recognise(file);
  }

  @Override
  public BuiltIn byDefault() {
    return others.byDefault();
  }

  @Override
  public Map<String, String> errorsIn(Document document, Path file) {
    return others.errorsIn(document, file);
  }
}
