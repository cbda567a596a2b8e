package dev.slotwise.caesar2.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Changes {@code HELP.ENG}, within the 2,000 bytes and 20 links that the game has for a page. */
public final class HelpEditor extends Editor<HelpFile> {
  HelpEditor(HelpFile original, StringPool pool) {
    super(original, pool);
  }

  /**
   * Returns a page's record, to change its pictures or speech. Its text offset is worked out anew.
   */
  public HelpPageWriter record(int page) {
    return HelpPageWriter.wrap(head, HelpFile.positionOf(checked(page)));
  }

  /**
   * Gives a page text of its own at the end of the file: a copy of the title and body that it
   * shares, or empty ones.
   */
  public HelpEditor separate(int page) {
    Integer block = blockOf.get(checked(page));
    if (block == null || Collections.frequency(blockOf.values(), block) > 1) {
      List<String> shared = block == null ? List.of("", "") : blocks.get(block);
      blocks.add(new ArrayList<>(shared.subList(0, Math.min(shared.size(), HelpFile.SLOTS))));
      blockOf.put(page, blocks.size() - 1);
    }
    return this;
  }

  /**
   * Gives a page of one string an empty body, so that the game no longer reads on into the next.
   */
  public HelpEditor addBody(int page) {
    if (strings(page).size() == 1) {
      strings(page).add("");
    }
    return this;
  }

  /** Makes a page show another's text. Its own is dropped, unless a third page shares it. */
  public HelpEditor share(int page, int owner) {
    Integer block = blockOf.get(owner);
    if (block == null) {
      throw new RefusedTextException(
          TextKey.page(page, 0) + ": page " + owner + " has no text to share");
    }
    blockOf.put(checked(page), block);
    return this;
  }

  @Override
  public HelpFile finish() {
    Set<Integer> seen = new HashSet<>();
    List<String> faults =
        blockOf.entrySet().stream()
            .filter(entry -> seen.add(entry.getValue()))
            .flatMap(entry -> faultOf(entry.getKey()).stream())
            .toList();
    if (!faults.isEmpty()) {
      throw new RefusedTextException(String.join("\n", faults));
    }
    keepPageOneFirst();
    for (int page = 1; page < original.blockCount(); page++) {
      record(page).setTextOffset(0);
    }
    return assemble(
        (file, page, offset) ->
            HelpPageWriter.wrap(file, HelpFile.positionOf(page)).setTextOffset(offset),
        HelpFile::parse);
  }

  private Optional<String> faultOf(int page) {
    List<String> before = original.strings(page);
    List<String> after = strings(page);
    int size = HelpFile.sizeOf(after);
    if (size > Math.max(HelpFile.PAGE_SIZE, HelpFile.sizeOf(before))) {
      boolean bodyGrew =
          after.size() > 1 && (before.size() < 2 || after.get(1).length() > before.get(1).length());
      return Optional.of(
          "%s: the page would take %s bytes, %s more than the %s that the game reads"
              .formatted(
                  TextKey.page(page, bodyGrew ? 1 : 0),
                  size,
                  size - HelpFile.PAGE_SIZE,
                  HelpFile.PAGE_SIZE));
    }
    int links = HelpFile.linksIn(after);
    if (links > HelpFile.MOST_LINKS && links > HelpFile.linksIn(before)) {
      return Optional.of(
          "%s: the page would have %s links; the game has room for %s"
              .formatted(TextKey.page(page, 1), links, HelpFile.MOST_LINKS));
    }
    return Optional.empty();
  }

  /** Other programs count the records by page 1's offset, so its text stays first if it was. */
  private void keepPageOneFirst() {
    int block = blockOf.getOrDefault(1, 0);
    if (block != 0 && original.record(1).textOffset() == head.length) {
      blocks.add(0, blocks.remove(block));
      blockOf.replaceAll((page, place) -> place == block ? 0 : place + (place < block ? 1 : 0));
    }
  }

  private int checked(int page) {
    if (page < 1 || page >= original.blockCount()) {
      throw new RefusedTextException(
          TextKey.page(page, 0) + ": the file has pages 1 to " + (original.blockCount() - 1));
    }
    return page;
  }
}
