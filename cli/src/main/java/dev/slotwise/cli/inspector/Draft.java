package dev.slotwise.cli.inspector;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Edit;
import dev.slotwise.inspect.InspectException;
import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.io.DraftBytes;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A version of the file with the edits that are not saved yet. A draft never changes. */
record Draft(WatchedFile.Version base, List<Made> edits) {

  /** Bytes that an edit has stored, the checksums that it updated among them. */
  record Written(long offset, ByteBuffer bytes) {}

  record Made(Intent intent, List<Written> written) {}

  /** Notes what is written, and leaves the bytes as they are. */
  private record Recorder(Bytes bytes, List<Written> written) implements Bytes {
    @Override
    public long size() {
      return bytes.size();
    }

    @Override
    public ByteBuffer read(long offset, int size) {
      return bytes.read(offset, size);
    }

    @Override
    public void write(long offset, ByteBuffer changed) {
      written.add(
          new Written(
              offset, ByteBuffer.allocate(changed.limit()).put(changed.duplicate()).flip()));
    }
  }

  static Draft of(WatchedFile.Version base) {
    return new Draft(base, List.of());
  }

  Bytes bytes() {
    DraftBytes bytes = DraftBytes.over(base.bytes());
    writeTo(bytes);
    return bytes;
  }

  void writeTo(Bytes target) {
    edits.forEach(edit -> edit.written().forEach(run -> target.write(run.offset(), run.bytes())));
  }

  /** Returns the draft with one more edit, which is empty if that changes no byte. */
  Optional<Draft> with(Intent intent, Function<Bytes, Document> opener) {
    Recorder recorder = new Recorder(bytes(), new ArrayList<>());
    Edit.of(opener.apply(recorder), intent.action()).store();
    return recorder.written().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Draft(
                base,
                Stream.concat(edits.stream(), Stream.of(new Made(intent, recorder.written())))
                    .toList()));
  }

  /** Returns the draft without an edit, if that is its last. */
  @SuppressWarnings("ReferenceEquality") // The same words may have been asked for twice.
  Draft without(Intent intent) {
    return !edits.isEmpty() && edits.get(edits.size() - 1).intent() == intent
        ? new Draft(base, edits.subList(0, edits.size() - 1))
        : this;
  }

  /** Makes the same edits in another version, all or none. */
  Draft on(WatchedFile.Version newer, Function<Bytes, Document> opener) {
    Draft moved = Draft.of(newer);
    for (Made edit : edits) {
      try {
        moved = moved.with(edit.intent(), opener).orElse(moved);
      } catch (InspectException | BadInputException e) {
        throw new BadInputException(
            "The edit %s does not fit the new version. Undo it, or discard all. The cause: %s"
                .formatted(edit.intent().label(), e.getMessage()));
      }
    }
    return moved;
  }
}
