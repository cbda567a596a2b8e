package dev.slotwise.random.parts;

import dev.slotwise.random.ByteModel;
import dev.slotwise.random.Dice;
import dev.slotwise.random.Kind;
import dev.slotwise.random.Leaf;
import dev.slotwise.random.Samples;
import dev.slotwise.random.Value;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A file for a family, with all that the oracle expects of it. */
public final class DrawnFile {
  private static final int VALUES_WRITTEN = 10;
  private static final int SAMPLES_OF_EACH = 3;

  /** A value that the file holds, or lacks, at a path. The leaf tells its type. */
  public record Reading(String path, Leaf leaf, Optional<Value> value) {}

  /** A write to try, with the file after it; with none if the value must be refused. */
  public static final class Write {
    final Way way;
    public final Leaf leaf;
    public final Value value;
    public final Optional<byte[]> after;

    private Write(Way way, Leaf leaf, Value value, Optional<byte[]> after) {
      this.way = way;
      this.leaf = leaf;
      this.value = value;
      this.after = after;
    }

    /** Returns the path of what is written. */
    public String path() {
      return way.path();
    }

    @Override
    public String toString() {
      return "writing " + value + " to " + path();
    }
  }

  final Shape root;
  final byte[] bytes;
  final FileDrawer.Damage damage;
  final List<Probe> probes;
  final Value byteSize;
  final Sealing sealing;
  final boolean allMatch;
  final List<Write> writes = new ArrayList<>();

  DrawnFile(Shape root, byte[] bytes, FileDrawer.Damage damage) {
    this.root = root;
    this.bytes = bytes;
    this.damage = damage;
    Opened view = Opened.root(new Image(bytes), root);
    probes = Probes.of(view);
    byteSize = Probes.outcome(() -> Probe.number(view.extent().size()));
    sealing = new Sealing(root, bytes);
    allMatch = Sealing.allMatch(view);
    Dice dice = new Dice(Arrays.hashCode(bytes));
    dice.shuffled(probes).stream()
        .filter(Probe::isOfStoredValue)
        // Slots of the head are the fixed layouts' business, so few of them are written here.
        .filter(probe -> probe.way().member().role == Member.Role.PART || dice.oneIn(6))
        .filter(probe -> probe.leaf().isPresent())
        .limit(VALUES_WRITTEN)
        .forEach(probe -> addWrites(probe.way(), probe.item().orElseThrow(), dice));
  }

  /** Returns a copy of the bytes. */
  public byte[] bytes() {
    return bytes.clone();
  }

  /** Returns the values of slots, parts and derived values. An unknown code is its number. */
  public List<Reading> readings() {
    return probes.stream()
        .filter(probe -> probe.ask() == Probe.Ask.VALUE && !probe.way().passesAGiven())
        .filter(probe -> probe.way().member().held.isEmpty() || probe.answer().isNone())
        .map(probe -> new Reading(probe.way().path(), probe.way().member().type(), shown(probe)))
        .toList();
  }

  /** Returns this file with its checksums right, if there is just one way to make them so. */
  public Optional<DrawnFile> sealed() {
    return sealing
        .sealed
        .filter(any -> !sealing.movesParts)
        .flatMap(after -> Image.affordable(() -> new DrawnFile(root, after, damage)));
  }

  /**
   * Returns writes to a sealed file, each with the checksums right again afterwards. It leaves out
   * those that move what a checksum covers, or that write over one.
   */
  public List<Write> sealedWrites() {
    List<Write> sealed = new ArrayList<>();
    for (Write write : writes.stream().filter(write -> !write.way.passesAGiven()).toList()) {
      byte[] after = write.after.orElse(bytes);
      BitSet changed = Sealing.differences(bytes, after);
      Image.affordable(
              () -> changed.intersects(sealing.steering) ? sealing : new Sealing(root, after))
          .filter(
              again ->
                  !changed.intersects(sealing.steering)
                      && !changed.intersects(again.written)
                      && !again.movesParts)
          .flatMap(again -> again.sealed)
          .ifPresent(
              end ->
                  sealed.add(
                      new Write(write.way, write.leaf, write.value, write.after.map(any -> end))));
    }
    return sealed;
  }

  @Override
  public String toString() {
    return "the file " + HexFormat.of().formatHex(bytes) + " (damage: " + damage + ")";
  }

  private void addWrites(Way way, Item item, Dice dice) {
    Leaf leaf = item.leaf();
    int length = Math.max(item.member.unit(), leaf.encoding().cell().size());
    List<Value> samples =
        Samples.of(item.member.leafAt(0, length, ByteOrder.BIG_ENDIAN, 0).encoding(), dice);
    Stream.concat(item.value().stream(), dice.shuffled(samples).stream().limit(SAMPLES_OF_EACH))
        .forEach(value -> writes.add(new Write(way, leaf, value, item.write(value))));
  }

  private static Optional<Value> shown(Probe probe) {
    return Optional.of(probe.answer())
        .filter(value -> !value.isNone())
        .or(
            () ->
                probe
                    .leaf()
                    .filter(leaf -> leaf.kind() instanceof Kind.Choice)
                    .flatMap(Leaf::stored)
                    .flatMap(
                        code ->
                            ByteModel.read(code, probe.item().orElseThrow().owner.image().bytes)));
  }
}
