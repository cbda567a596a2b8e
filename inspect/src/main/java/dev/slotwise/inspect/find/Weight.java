package dev.slotwise.inspect.find;

/**
 * What speaks for a reading, and what against it, in bits.
 *
 * @param surprise how seldom bytes that mean something else look like this, at any one offset
 * @param encodingCost how seldom formats store a value in this way: 0 for a plain integer
 * @param shapeCost how seldom they give it this size and alignment: 0 for four aligned bytes
 */
record Weight(double surprise, double encodingCost, double shapeCost) {
  /** With this much evidence a place surely holds the value, and more tells nothing new. */
  private static final double SURE = 12;

  /** The share of an encoding's cost that still counts between such places. */
  private static final double BETWEEN_COPIES = 0.125;

  /** The price of trying many readings: the chances of all their costs add up to about 2^2. */
  private static final double MANY_READINGS = 2;

  Weight plusEncodingCost(double more) {
    return new Weight(surprise, encodingCost + more, shapeCost);
  }

  Weight plusShapeCost(double more) {
    return withShapeCost(shapeCost + more);
  }

  Weight withShapeCost(double other) {
    return new Weight(surprise, encodingCost, other);
  }

  double cost() {
    return encodingCost + shapeCost;
  }

  /** Returns the evidence, given the bits that it takes to pick one offset of the files. */
  double bits(double offsetBits) {
    return surprise - offsetBits - cost() - MANY_READINGS;
  }

  /**
   * Returns a figure by which places are sorted, the highest first. Places that surely hold the
   * value are copies of each other, so only a plainer encoding puts one before an earlier one.
   */
  double rank(double offsetBits) {
    return Math.min(surprise - offsetBits - cost(), SURE) - BETWEEN_COPIES * encodingCost;
  }
}
