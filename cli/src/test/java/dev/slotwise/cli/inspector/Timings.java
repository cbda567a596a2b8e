package dev.slotwise.cli.inspector;

import static dev.slotwise.cli.inspector.Page.treeRow;

import dev.slotwise.caesar2.save.SampleSave;
import dev.slotwise.caesar2.save.SaveGameWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Measures the jar and its page on the sample save. No build runs it.
 *
 * <p>Each time ends with the frame that shows the result. The browser is running beforehand, and
 * every round starts the jar afresh.
 */
final class Timings {
  private static final int ROUNDS = 5;
  private static final int GAP = 221_473;

  /** Notes when the mouse is next pressed, and when some elements are first drawn. */
  private static final String WATCH =
      """
      const selectors = arguments[0];
      addEventListener('mousedown', (event) => {
        window.clicked = performance.timeOrigin + event.timeStamp;
      }, {capture: true, once: true});
      window.drawn = new Promise(function look(resolve) {
        requestAnimationFrame(() => {
          if (selectors.every((selector) => document.querySelector(selector))) {
            setTimeout(() => resolve(Date.now()));
          } else {
            look(resolve);
          }
        });
      });
      """;

  private final Page page;
  private final Map<String, List<Long>> millis = new LinkedHashMap<>();

  private Timings(Page page) {
    this.page = page;
  }

  /** Takes the path of {@code slotwise.jar}. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Timings timings = new Timings(Page.shared());
    for (int round = 0; round < ROUNDS; round++) {
      Path folder = Files.createTempDirectory("slotwise-timings");
      timings.measure(Path.of(arguments[0]), folder);
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    timings.millis.forEach(
        (what, times) -> {
          times.sort(Comparator.naturalOrder());
          System.out.printf(
              "%-24s median %5d ms, from %5d to %5d, of %d%n",
              what,
              times.get(times.size() / 2),
              times.get(0),
              times.get(times.size() - 1),
              times.size());
        });
    System.exit(0);
  }

  private void measure(Path jar, Path folder) throws IOException, InterruptedException {
    Path file = folder.resolve("rome.sav");
    SaveGameWriter save = SampleSave.create();
    save.writeTo(file);
    long started = System.currentTimeMillis();
    try (Inspector inspector = Inspector.startJar(jar, List.of(), folder, file)) {
      page.open(inspector.address);
      watchFor("#byte-0.slot", treeRow("state"));
      note("command to first paint", started);

      for (int offset : List.of(4, 8, 12, 0, 3)) {
        watchFor("#byte-" + offset + ".related", "#tree [aria-selected=true]");
        page.click("#byte-" + offset);
        noteSinceClick("a selection");
      }

      watchFor("#changes [data-id='state.denarii']");
      save.state().setDenarii(1);
      save.writeTo(file);
      note("a changed file", System.currentTimeMillis());

      name("the first name", GAP, "omens");
      name("a later name", GAP + 2, "auguries");
      page.leave();
    }
  }

  private void name(String what, int offset, String name) {
    page.prepareName(offset, 2, "", "u16-le", name, "Seen this year.");
    watchFor(treeRow("state." + name));
    page.click("#name-submit");
    noteSinceClick(what);
  }

  private void watchFor(String... selectors) {
    page.driver.executeScript(WATCH, List.of(selectors));
  }

  private void noteSinceClick(String what) {
    note(what, timeOf("clicked"));
  }

  private void note(String what, long start) {
    millis.computeIfAbsent(what, unused -> new ArrayList<>()).add(timeOf("drawn") - start);
  }

  private long timeOf(String variable) {
    return ((Number) page.driver.executeScript("return window." + variable)).longValue();
  }
}
