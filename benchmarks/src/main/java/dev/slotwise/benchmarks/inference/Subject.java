package dev.slotwise.benchmarks.inference;

import java.io.IOException;

/** A format to measure on: its true fields, and how a tool makes a sample of it. */
record Subject(String name, Truth truth, Maker maker) {
  /** Makes one sample, with options that the workshop draws. */
  interface Maker {
    byte[] make(Workshop shop) throws IOException, InterruptedException;
  }
}
