package dev.slotwise.inspect;

import dev.slotwise.inspect.io.DraftBytes;
import dev.slotwise.inspect.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Changes that are tried on a draft first, so that they can be judged before they are stored. The
 * checksums that matched before are brought up to date. The work grows with the edit, and not with
 * the file.
 */
public final class Edit {
  /** A checksum that the edit has updated, with what it held before. */
  public record Resealed(ValueNode node, Value before) {}

  private final Document original;
  private final DraftBytes bytes;
  private final Document draft;
  private final List<Resealed> resealed;

  private Edit(Document original, Consumer<Document> editor) {
    this.original = original;
    this.bytes = DraftBytes.over(original.bytes());
    this.draft = original.over(bytes);
    editor.accept(draft);
    this.resealed = Seal.afterEdit(original.root(), draft.root(), bytes::nextChange);
  }

  /** Lets {@code editor} set values in a draft of a document, which itself stays as it is. */
  public static Edit of(Document document, Consumer<Document> editor) {
    return new Edit(document, editor);
  }

  /** Returns the document as it will be. */
  public Document draft() {
    return draft;
  }

  public List<Resealed> resealed() {
    return List.copyOf(resealed);
  }

  /** Returns the errors that the draft has, and the document has not. */
  public List<Finding> addedErrors() {
    Set<String> known = errorsIn(original).stream().map(Edit::identity).collect(Collectors.toSet());
    return errorsIn(draft).stream().filter(error -> !known.contains(identity(error))).toList();
  }

  /** Returns the checksums near the edit that are wrong in the draft. */
  public List<Finding> wrongChecksums() {
    return errorsIn(draft).stream()
        .filter(error -> error.subject() == Finding.Subject.CHECKSUM)
        .toList();
  }

  /** Writes the draft's changes into the document. */
  public void store() {
    bytes.applyTo(original.bytes());
  }

  private List<Finding> errorsIn(Document document) {
    List<Finding> errors = new ArrayList<>();
    Check.forEachFinding(
        document.root(),
        bytes::nextChange,
        finding -> {
          if (finding.isError()) {
            errors.add(finding);
          }
        });
    return errors;
  }

  /**
   * A checksum that was wrong is still the same error, although it should now hold another number.
   */
  private static String identity(Finding error) {
    return error.subject() == Finding.Subject.CHECKSUM
        ? error.node().path().toString()
        : error.text();
  }
}
