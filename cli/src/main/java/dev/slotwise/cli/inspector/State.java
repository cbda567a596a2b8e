package dev.slotwise.cli.inspector;

import dev.slotwise.cli.inspector.view.Analysis;
import java.util.List;
import java.util.Optional;

/**
 * All that the page needs to know whether what it shows is still right.
 *
 * @param conflict whether the file has changed on disk under unsaved edits
 * @param changedAt the revision at which a file last changed on disk, or 0
 * @param samples the versions of all files that values are found in, the one that is shown first
 * @param survey changes when those or the layout do, and with them what is found and drafted
 */
record State(
    long revision,
    FileState file,
    LayoutState layout,
    Optional<String> notice,
    List<String> edits,
    Optional<String> undo,
    Optional<String> redo,
    boolean conflict,
    List<Rival> versions,
    Optional<Integer> against,
    long changedAt,
    List<AtHand> samples,
    long survey,
    Optional<Analysis.Summary> analysis) {

  record FileState(String name, long size) {}

  /**
   * The layout in use.
   *
   * @param error why its source does not compile now
   * @param mismatch why the file does not fit it
   */
  record LayoutState(
      Optional<String> name,
      Optional<String> source,
      Optional<String> error,
      Optional<String> mismatch) {}

  record Rival(int id, String label) {}

  record AtHand(String id, String label) {}
}
