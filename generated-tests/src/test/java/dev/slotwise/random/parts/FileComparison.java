package dev.slotwise.random.parts;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.random.CompiledDrawings;
import dev.slotwise.random.Dice;
import dev.slotwise.random.InspectValues;
import dev.slotwise.random.Limits;
import dev.slotwise.random.Storage;
import dev.slotwise.random.Tally;
import dev.slotwise.random.Value;
import dev.slotwise.random.View;
import dev.slotwise.schema.Layout;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;

/** Holds the bindings and {@code inspect}, over one file, against the oracle. */
record FileComparison(DrawnFile file, Tally tally) {
  void withBindings(CompiledDrawings compiled, Family family, Storage storage) {
    ByteBuffer memory = storage.allocateFile(file.bytes.length);
    Runnable reset = () -> memory.put(storage.margin, file.bytes);
    reset.run();
    View reader = compiled.open(family, "Reader", "wrap", storage.wrapping(memory, false));
    View writer = compiled.open(family, "Writer", "wrap", storage.wrapping(memory, true));
    Supplier<byte[]> held =
        () -> {
          byte[] all = new byte[memory.capacity()];
          memory.duplicate().clear().get(all);
          byte[] own = Arrays.copyOfRange(all, storage.margin, memory.limit());
          assertArrayEquals(
              ByteBuffer.allocate(all.length).put(storage.margin, own).array(),
              all,
              "outside the file");
          return own;
        };
    // A list remembers places, so the order of the questions may matter to it.
    read(new Bound(file.root, reader), file.probes);
    read(new Bound(file.root, writer), new Dice(storage.margin).shuffled(file.probes));
    assertThat(reader.toString()).contains(family.rootName());
    assertArrayEquals(file.bytes, reader.toByteArray(), "toByteArray");
    assertEquals(file.allMatch, writer.written().isPresent(), "whether writeTo writes");
    tally.add(file.allMatch ? "files" : "refused files");
    refuseWhatIsMissing(new Bound(file.root, writer));
    assertArrayEquals(file.bytes, held.get(), "after setting what is missing");
    for (DrawnFile.Write write : file.writes) {
      if (!write.way.passesAGiven()) {
        check(
            write,
            IllegalArgumentException.class,
            () -> new Bound(file.root, writer).set(write.way, write.leaf, write.value),
            held,
            "");
        reset.run();
      }
    }
    for (Probe probe : file.probes) {
      if (probe.ask() == Probe.Ask.VALUE
          && probe.way().member().role == Member.Role.PART
          && !probe.way().member().isList) {
        probe
            .way()
            .owner()
            .heldBy(probe.way().member())
            .filter(shape -> !shape.hasParts())
            .ifPresent(plain -> checkCopy(new Bound(file.root, writer), probe, plain, held));
        reset.run();
      }
    }
    if (file.root.reachesChecksum()) {
      checkSeal(IllegalStateException.class, writer::seal, held, "");
    }
  }

  void withInspect(Layout schema) {
    byte[] memory = file.bytes();
    Inspected inspected = new Inspected(schema, memory);
    for (Probe probe : new Dice(memory.length).shuffled(file.probes)) {
      check(
          probe,
          probe.way().member().type().withoutPayload(probe.answer()),
          () -> inspected.ask(probe),
          "inspect ");
    }
    for (DrawnFile.Write write : file.writes) {
      if (!write.way.passesAGiven()
          && InspectValues.canCarry(write.leaf, file.bytes, write.value)) {
        byte[] edited = file.bytes();
        Document document = new Inspected(schema, edited).document;
        check(
            write,
            InspectException.class,
            () -> InspectValues.set(document.value(write.path()), write.leaf, write.value),
            () -> edited,
            "inspect ");
      }
    }
    checkSeal(InspectException.class, inspected.document::seal, () -> memory, "inspect ");
  }

  private void read(Bound bound, List<Probe> probes) {
    for (Probe probe : probes) {
      check(probe, probe.answer(), () -> bound.ask(probe.way(), probe.ask()), "");
      if (probe.isOfStoredValue()
          && probe.way().index().isPresent()
          && !probe.way().member().isBuffer) {
        check(probe, probe.answer(), () -> bound.askByIndex(probe.way()), "by index ");
      }
    }
    assertEquals(Optional.of(file.byteSize), bound.byteSize(), "byteSize");
  }

  private void check(Probe probe, Value expected, Supplier<Optional<Value>> asking, String who) {
    for (Value actual : assertDoesNotThrow(asking::get, () -> who + probe).stream().toList()) {
      assertEquals(expected, actual, () -> who + probe);
      tally.add(who + (expected instanceof Value.Thrown ? "errors" : "answers"));
    }
  }

  private void check(
      DrawnFile.Write write,
      Class<? extends RuntimeException> refusal,
      Executable setter,
      Supplier<byte[]> held,
      String who) {
    if (write.after.isPresent()) {
      assertDoesNotThrow(setter, () -> who + write);
    } else {
      assertThrows(refusal, setter, () -> who + write);
    }
    assertArrayEquals(write.after.orElse(file.bytes), held.get(), () -> who + write);
    tally.add(who + (write.after.isPresent() ? "writes" : "refused writes"));
  }

  /** Setting a layout without parts needs the room for it, but not its magic. */
  private void checkCopy(Bound writer, Probe probe, Shape plain, Supplier<byte[]> held) {
    Optional<Room> room =
        probe.item().map(item -> item.room).filter(found -> found.size() >= plain.size);
    byte[] expected = file.bytes();
    if (room.isPresent()) {
      for (int i = 0; i < plain.size; i++) {
        expected[room.get().start() + i] =
            i < plain.magic.size() ? plain.magic.get(i).byteValue() : 0;
      }
      assertDoesNotThrow(() -> writer.setToBlank(probe.way(), plain), probe.way()::path);
    } else {
      assertThrows(
          IllegalStateException.class,
          () -> writer.setToBlank(probe.way(), plain),
          probe.way()::path);
    }
    assertArrayEquals(expected, held.get(), probe.way()::path);
    tally.add(room.isPresent() ? "copies" : "refused copies");
  }

  private void refuseWhatIsMissing(Bound writer) {
    for (Probe probe : file.probes) {
      Member member = probe.way().member();
      if (probe.isOfStoredValue()
          && probe.leaf().isEmpty()
          && member.holdsInteger()
          && !probe.way().passesAGiven()
          && member.slot.encoding().limits().equals(Limits.NONE)) {
        assertThrows(
            IllegalStateException.class,
            () -> writer.set(probe.way(), member.type(), Probe.number(0)),
            () -> "setting " + probe.way().path());
        tally.add("refused as missing");
      }
    }
  }

  private void checkSeal(
      Class<? extends RuntimeException> refusal, Runnable seal, Supplier<byte[]> held, String who) {
    boolean isSealed = true;
    try {
      seal.run();
    } catch (RuntimeException thrown) {
      if (!refusal.isInstance(thrown)
          || (file.sealing.sealed.isPresent() && !file.sealing.movesParts)) {
        throw new AssertionError(who + "seal() threw " + thrown, thrown);
      }
      isSealed = false;
    }
    if (!isSealed) {
      assertArrayEquals(file.bytes, held.get(), who + "seal() threw, but changed the file");
    } else if (!file.sealing.movesParts) {
      assertTrue(file.sealing.sealed.isPresent(), who + "seal() should throw");
      assertArrayEquals(file.sealing.sealed.get(), held.get(), who + "seal()");
    }
    boolean isChanged = !Arrays.equals(file.bytes, held.get());
    tally.add(
        who
            + (file.sealing.movesParts
                ? "seals that move parts"
                : isChanged ? "seals" : isSealed ? "idle seals" : "refused seals"));
  }
}
