package dev.slotwise.inspect;

/**
 * Something that {@link Check} has found.
 *
 * @param isError false for a note: the layout allows it, but a person may want to know
 * @param text what is wrong, for a person. It starts with the node's path.
 */
public record Finding(Node node, Subject subject, boolean isError, String text) {
  /** What a finding is about. */
  public enum Subject {
    CHECKSUM,
    RANGE,
    UNKNOWN_CODE,
    NO_VALUE,
    EXPRESSION,
    /** The file cannot hold a part. */
    PART,
    CIRCLE,
    OWNED_TWICE
  }
}
