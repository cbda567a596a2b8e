package dev.slotwise.benchmarks.inference;

import dev.slotwise.schema.Kind;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Counts what inference claims to see in random bytes. */
final class Noise {
  private static final int RUNS = 100;
  private static final int MOST_SAMPLES = 24;

  private Noise() {}

  static void print(Report report) {
    SplittableRandom random = new SplittableRandom(1);
    long slots = 0;
    long magic = 0;
    long checksums = 0;
    int runsWithClaims = 0;
    for (int run = 0; run < RUNS; run++) {
      Layout draft = Drafts.of(samples(random, 1 + run % MOST_SAMPLES));
      List<Slot> claimed = draft.members().stream().filter(slot -> !isRawTail(slot)).toList();
      long sums = claimed.stream().filter(slot -> slot.traits().checksum().isPresent()).count();
      slots += claimed.size() - sums;
      checksums += sums;
      magic += draft.magic().size();
      runsWithClaims += claimed.isEmpty() && draft.magic().isEmpty() ? 0 : 1;
    }
    report.table("Claims in random bytes", "Runs", "with a claim", "slots", "magic", "checksums");
    report.row("" + RUNS, "" + runsWithClaims, "" + slots, "" + magic, "" + checksums);
    long claims = slots + magic + checksums;
    report.target("Claims in " + RUNS + " runs on random bytes", "none", "" + claims, claims == 0);
  }

  /** Such a tail only lets files of different lengths open, and says nothing of their bytes. */
  private static boolean isRawTail(Slot slot) {
    return slot.isPart() && slot.kind() == Kind.BYTES;
  }

  /** Draws from 16 bytes to 256 KiB, often a power of two. One run in four has uneven lengths. */
  private static List<ByteBuffer> samples(SplittableRandom random, int count) {
    double power = random.nextDouble(4, 18);
    int size = (int) Math.pow(2, random.nextInt(3) == 0 ? Math.rint(power) : power);
    boolean isUneven = random.nextInt(4) == 0;
    List<ByteBuffer> files = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      files.add(bytes(random, isUneven ? random.nextInt(size, 2 * size) : size));
    }
    return files;
  }

  static ByteBuffer bytes(SplittableRandom random, int size) {
    byte[] bytes = new byte[size];
    random.nextBytes(bytes);
    return ByteBuffer.wrap(bytes);
  }
}
