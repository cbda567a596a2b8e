package dev.slotwise.convert.imports;

/**
 * The Java name for a foreign one.
 *
 * @param isRenamed whether it differs by more than letter case and underscores
 */
public record Name(String java, String original, boolean isRenamed) {
  /**
   * Returns Javadoc for a comment in plain text, which may be empty. It has the original name if
   * that was lost.
   */
  public String doc(String comment) {
    return Docs.javadoc(
        isRenamed ? comment + "\n\nIts original name is " + original + "." : comment);
  }
}
