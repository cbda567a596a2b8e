package dev.slotwise.random;

/** What an annotation says, on a method or as an interface's default. */
public enum Sign {
  UNSTATED(""),
  SIGNED("@Signed "),
  UNSIGNED("@Unsigned ");

  final String annotation;

  Sign(String annotation) {
    this.annotation = annotation;
  }
}
