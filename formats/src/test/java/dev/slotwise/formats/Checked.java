package dev.slotwise.formats;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.inspect.Check;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Finding;
import dev.slotwise.inspect.Ownership;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * What {@code slotwise check} has to say about a file.
 *
 * @param faults the errors, and the bytes that are owned twice
 * @param undescribed how many bytes nothing describes
 */
record Checked(List<String> faults, long undescribed) {
  static Checked of(Format format, Path file) throws IOException {
    Document document = Document.read(SchemaReader.ofClass(format.layout()), file);
    List<String> faults = new ArrayList<>();
    Check.of(document.root()).stream()
        .filter(Finding::isError)
        .map(Finding::text)
        .forEach(faults::add);
    Ownership ownership = Ownership.of(document, twice -> faults.add(twice.text()));
    return new Checked(
        faults, ownership.undescribed().stream().mapToLong(Ownership.Run::size).sum());
  }

  static void assertEveryByteIsDescribed(Format format, Path file) throws IOException {
    assertThat(of(format, file)).isEqualTo(new Checked(List.of(), 0));
  }
}
