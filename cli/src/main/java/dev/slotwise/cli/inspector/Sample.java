package dev.slotwise.cli.inspector;

import dev.slotwise.inspect.io.Bytes;
import java.util.ArrayList;
import java.util.List;

/**
 * A version of a file as it was on disk, since an unsaved edit is not what the program would show.
 *
 * @param id stays the same when a newer version comes
 */
record Sample(String id, String label, Bytes bytes) {
  /** Returns the version that is shown, the file's other versions, and then the other files. */
  static List<Sample> allOf(WatchedFile file, WatchedFile.Version shown, List<WatchedFile> others) {
    List<Sample> samples = new ArrayList<>(List.of(of(0, shown, file.path.toString())));
    file.versions().stream()
        .filter(version -> version.id() != shown.id())
        .forEach(version -> samples.add(of(0, version, version.label())));
    for (int i = 0; i < others.size(); i++) {
      samples.add(of(i + 1, others.get(i).latest(), others.get(i).path.toString()));
    }
    return samples;
  }

  private static Sample of(int file, WatchedFile.Version version, String label) {
    return new Sample(file + "/" + version.id(), label, version.bytes());
  }
}
