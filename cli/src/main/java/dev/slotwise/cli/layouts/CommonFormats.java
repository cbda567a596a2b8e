package dev.slotwise.cli.layouts;

import dev.slotwise.cli.files.InputFile;
import dev.slotwise.convert.export.Format;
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

  private record Common(dev.slotwise.formats.Format format) implements Format {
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
  public Optional<Format> named(String name) {
    for (dev.slotwise.formats.Format format : dev.slotwise.formats.Format.values()) {
      if (format.name().equalsIgnoreCase(name)) {
        return Optional.of(new Common(format));
      }
    }
    return others.named(name);
  }

  @Override
  public Optional<Format> recognise(Path file) throws IOException {
    Optional<dev.slotwise.formats.Format> found =
        dev.slotwise.formats.Format.of(
            InputFile.startOf(file, dev.slotwise.formats.Format.BYTES_TO_TELL));
    return found.isPresent() ? Optional.of(new Common(found.get())) : others.recognise(file);
  }

  @Override
  public Format byDefault() {
    return others.byDefault();
  }

  @Override
  public Map<String, String> errorsIn(Document document, Path file) {
    return others.errorsIn(document, file);
  }
}
