package dev.slotwise.cli.naming;

import java.util.List;

/**
 * The ways to read a selection.
 *
 * @param layout the one that would get the slot
 * @param offset where the selection lies in that
 * @param records how many records of that layout the array around it has
 * @param shapes dimensions that the selection could have as an array
 * @param target which file would be changed or created, as a sentence
 * @param note what else the user should know, or empty
 */
public record Offer(
    String layout,
    int offset,
    long records,
    List<String> shapes,
    String target,
    String note,
    List<Choice> readings) {

  /**
   * One reading.
   *
   * @param key what to pass back to choose it
   * @param values its first few, starting with that of the selection itself
   * @param summary what it reads across all records or elements; empty if there is just one
   */
  public record Choice(
      String key, String label, List<String> values, String summary, String declaration) {}
}
