package dev.slotwise.random;

import java.util.Optional;

/**
 * The choices in a slot's declaration that do not change what its bytes mean.
 *
 * @param sign what the method itself says
 * @param valueRecord the name of the record that wraps the value
 */
public record Spelling(Sign sign, Optional<String> valueRecord, Wrapper wrapper, boolean hex) {
  public static final Spelling BARE =
      new Spelling(Sign.UNSTATED, Optional.empty(), Wrapper.NONE, false);

  /** What a getter returns around its value. */
  public enum Wrapper {
    NONE,
    OPTIONAL,
    PRIMITIVE_OPTIONAL
  }
}
