package dev.slotwise.cli.inspector;

import static dev.slotwise.cli.inspector.Page.treeRow;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class PageWatchingTest extends InBrowser {
  private static final String CHANGED = "#changes [role=option] .label";

  @Test
  void aNewVersionShowsItsChangesAndStepsThroughThem() throws IOException {
    page.open(inspectTown());
    replaceFile(RICHER);
    page.shows(CHANGED, "funds", "sum");
    page.shows("#changes [data-id=funds] :is(del, ins)", "1000", "2000");
    page.shows("#hex [role=gridcell].changed", "d0", "07", "d9");
    page.click("#next-change");
    page.shows("#node-path", "funds");
    page.click("#next-change");
    page.shows("#node-path", "sum");

    replaceFile(PROMOTED);
    page.shows(CHANGED, "funds", "rank", "sum");
    page.click("#against [value='1']");
    page.shows(CHANGED, "rank", "sum");

    Files.delete(file);
    page.mentions("#notice", "no such file");
  }

  @Test
  void twoFilesAreCompared() throws IOException {
    page.open(inspect(file, write("other.bin", PROMOTED), "--layout", source));
    page.shows(CHANGED, "rank", "sum");
    page.shows("#byte-6[data-against='02']", "01");
  }

  @Test
  void thePageFollowsTheSourceAndKeepsTheLastGoodLayoutDuringAnError() throws IOException {
    page.open(inspectTown());
    replaceSource(SOURCE.replace("offset = 4, size = 2", "offset = 4, size = 3"));
    page.mentions("#source-error", "runs 1 byte into rank");
    page.shows(treeRow("funds") + " .value", "1000");

    replaceSource(SOURCE.replace("funds", "treasury"));
    page.shows(treeRow("treasury") + " .value", "1000");
    page.lacks("#source-error");
  }
}
