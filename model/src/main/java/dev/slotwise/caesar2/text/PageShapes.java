package dev.slotwise.caesar2.text;

import java.util.ArrayList;
import java.util.List;

/** Finds help pages of which the game would show too little or too much, and broken links. */
final class PageShapes {
  private static final String BLANK_LINE = "$$";

  /** The game ships with a link on this page that runs to the end of the body. */
  private static final int PAGE_WITH_AN_OPEN_LINK = 95;

  private PageShapes() {}

  static List<Defect> find(HelpFile file) {
    List<Defect> defects = new ArrayList<>();
    for (int page : file.owners()) {
      List<String> strings = file.strings(page);
      int meaningful = file.meaningfulStrings(page).size();
      TextKey title = TextKey.page(page, 0);
      TextKey body = TextKey.page(page, 1);
      if (meaningful == 1 && strings.get(0).contains(BLANK_LINE)) {
        defects.add(
            new Defect(
                title,
                "title and body are one string: a NUL is missing",
                List.of(
                    new Correction(
                        title,
                        strings.size(),
                        new Repair.SplitAt(BLANK_LINE),
                        "Split, because title and body were stored as one string."))));
      }
      if (meaningful > 2) {
        defects.add(
            new Defect(
                body,
                "the page has " + meaningful + " strings, but the game shows 2: a NUL is stray",
                List.of(
                    new Correction(
                        body,
                        strings.size(),
                        new Repair.Join(meaningful - 1, "$"),
                        "Joined, because a stray NUL inside the body cut it short."))));
      }
      if (HelpFile.sizeOf(strings) > HelpFile.PAGE_SIZE) {
        defects.add(
            new Defect(
                body,
                "the page takes %s bytes, but the game reads only %s"
                    .formatted(HelpFile.sizeOf(strings), HelpFile.PAGE_SIZE),
                List.of()));
      }
      String text = file.stored(body).orElse("");
      List<String> brokenLinks =
          page == PAGE_WITH_AN_OPEN_LINK
              ? HelpMarkup.deadLinks(text, file)
              : HelpMarkup.brokenLinks(text, file);
      brokenLinks.forEach(fault -> defects.add(new Defect(body, fault, List.of())));
      if (HelpFile.linksIn(strings) > HelpFile.MOST_LINKS) {
        defects.add(
            new Defect(
                body,
                "the page has %s links, but the game has room for %s"
                    .formatted(HelpFile.linksIn(strings), HelpFile.MOST_LINKS),
                List.of()));
      }
    }
    return defects;
  }
}
