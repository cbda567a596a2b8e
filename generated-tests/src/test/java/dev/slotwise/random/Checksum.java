package dev.slotwise.random;

import java.util.Optional;

/** What {@code @Checksum} says about a slot. */
public record Checksum(Claim.Slot slot, Expr value, Optional<Expr> when) {}
