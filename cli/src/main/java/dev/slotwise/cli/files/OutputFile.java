package dev.slotwise.cli.files;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.io.Bytes;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/**
 * The file that {@code -o} names. It replaces only a file of the kind that the verb writes.
 *
 * @param force whether the user has allowed it to replace any file
 */
public record OutputFile(Path file, boolean force) {
  /** How the help describes {@code --force}. */
  public static final String FORCE_HELP = "Let -o replace a file of any kind.";

  /** The kind of file that a verb writes. */
  public interface Kind {
    /** Nothing tells Java source as it was written from source that has had months of work. */
    Kind SOURCE = existing -> Optional.of("it may hold your own work");

    /** Returns why a file must not be replaced, as in "it is no PNG picture". */
    Optional<String> objectionTo(Path existing) throws IOException;

    /** Returns the kind whose files start with certain bytes. */
    static Kind startingWith(byte[] start, String name) {
      return existing ->
          Arrays.equals(InputFile.startOf(existing, start.length), start)
              ? Optional.empty()
              : Optional.of("it is no " + name);
    }
  }

  /** Fills an empty file, and leaves it open. */
  public interface Content {
    void writeTo(FileChannel draft) throws IOException;

    static Content of(byte[] bytes) {
      return draft -> Channels.newOutputStream(draft).write(bytes);
    }

    /** Returns content in which each block of zeros is a hole, so that a sparse file stays so. */
    static Content of(Bytes bytes) {
      return draft -> {
        ByteBuffer zeros = ByteBuffer.allocate(1 << 16);
        for (long at = 0; at < bytes.size(); at += zeros.limit()) {
          ByteBuffer block = bytes.read(at, (int) Math.min(zeros.limit(), bytes.size() - at));
          boolean isHole = at + block.limit() < bytes.size() && block.equals(zeros);
          while (!isHole && block.hasRemaining()) {
            draft.write(block, at + block.position());
          }
        }
      };
    }
  }

  /** Refuses an output that is this input, by any name, letter case or link. */
  public void requireApart(Path input) throws IOException {
    if (!force && isSameAs(input)) {
      throw new BadInputException(
          file + " would replace the input " + input + "; give -o another name, or add --force");
    }
  }

  /** Refuses now what {@link #write} would refuse. */
  public void requireReplaceable(Kind kind) throws IOException {
    checked(kind);
  }

  /** Writes the file, whole or not at all. */
  public void write(Kind kind, byte[] bytes) throws IOException {
    checked(kind).write(Content.of(bytes), Optional.empty());
  }

  /**
   * Writes a changed copy of {@code source}, and lets nobody read it who cannot read the source.
   */
  public void writeCopy(Path source, Kind kind, Content content) throws IOException {
    Replacement replacement = checked(kind);
    if (!force && replacement.isMoreOpenThan(source)) {
      throw refusal("more people can read it than can read " + source);
    }
    replacement.write(content, Optional.of(source));
  }

  /** Returns whether this is that file, by any name, letter case or link. */
  public boolean isSameAs(Path input) throws IOException {
    Path one = AnyCase.find(file);
    Path other = AnyCase.find(input);
    return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
  }

  private Replacement checked(Kind kind) throws IOException {
    Replacement replacement = new Replacement(file);
    Optional<String> objection =
        force || !replacement.holdsBytes() ? Optional.empty() : kind.objectionTo(file);
    if (objection.isPresent()) {
      throw refusal(objection.get());
    }
    return replacement;
  }

  private BadInputException refusal(String reason) {
    return new BadInputException(
        "%s exists, and is not replaced: %s; give -o another name, or add --force"
            .formatted(file, reason));
  }
}
