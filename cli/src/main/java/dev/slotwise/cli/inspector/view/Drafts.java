package dev.slotwise.cli.inspector.view;

import dev.slotwise.inspect.GapNode;
import dev.slotwise.schema.QualifiedName;
import dev.slotwise.schema.Span;
import java.util.ArrayList;
import java.util.List;

/**
 * The slots that are guessed for the gaps, in file order.
 *
 * @param remarks what could not be told, as sentences
 */
public record Drafts(List<Entry> drafts, boolean more, List<String> remarks, boolean pending) {
  public static final Drafts PENDING = new Drafts(List.of(), false, List.of(), true);

  /**
   * One guess, at the first place that has its layout.
   *
   * @param key what to pass back to accept it
   * @param holder the path of that place; empty for the whole file
   * @param within where it lies in that layout
   * @param doc the Javadoc that it would get
   */
  public record Entry(
      long key,
      long offset,
      long size,
      String holder,
      QualifiedName layout,
      Span within,
      String name,
      boolean isMagic,
      String evidence,
      String doc) {}

  /** Bytes that a guess would take, in any record that has its layout. */
  public record Mark(long start, long end, long key) {}

  /** Returns no guesses, with the reason. */
  public static Drafts none(String why) {
    return new Drafts(List.of(), false, List.of(why), false);
  }

  /** Returns the marks in some gaps that touch the bytes from {@code from} up to {@code to}. */
  List<Mark> marksIn(List<GapNode> gaps, long from, long to) {
    List<Mark> marks = new ArrayList<>();
    for (GapNode gap : gaps) {
      for (Entry draft : drafts) {
        long start = gap.owner().offset() + draft.within.offset();
        if (draft.within.overlaps(gap.span())
            && draft.layout.equals(gap.owner().layout().name())
            && start < to
            && start + draft.size > from) {
          marks.add(new Mark(start, start + draft.size, draft.key));
        }
      }
    }
    return marks;
  }
}
