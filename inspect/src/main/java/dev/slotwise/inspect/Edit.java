package dev.slotwise.inspect;

import dev.slotwise.inspect.io.DraftBytes;
import dev.slotwise.inspect.value.Value;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Changes that are tried on a draft first, so that they can be judged before they are stored. The
 * checksums that matched before are brought up to date. The work grows with the edit and with the
 * number of parts, and not with the file.
 */
public final class Edit {
  /** A checksum that the edit has updated, with what it held before. */
  public record Resealed(ValueNode node, Value before) {}

  /**
   * What is wrong in the draft.
   *
   * @param addedErrors those that the document does not have
   * @param wrongChecksums those near the edit that are wrong, whether or not they were before
   */
  public record Verdict(FirstFew<Finding> addedErrors, FirstFew<Finding> wrongChecksums) {}

  private final Document original;
  private final DraftBytes bytes;
  private final Document draft;
  private final FirstFew<Resealed> resealed = new FirstFew<>();

  private Edit(Document original, Consumer<Document> editor) {
    this.original = original;
    this.bytes = DraftBytes.over(original.bytes());
    this.draft = original.over(bytes);
    editor.accept(draft);
    Seal.afterEdit(original, draft, bytes::nextChange, resealed::add);
  }

  /** Lets {@code editor} set values in a draft of a document, which itself stays as it is. */
  public static Edit of(Document document, Consumer<Document> editor) {
    return new Edit(document, editor);
  }

  /** Returns the document as it will be. */
  public Document draft() {
    return draft;
  }

  public FirstFew<Resealed> resealed() {
    return resealed;
  }

  /** Checks the draft wherever the edit may matter. */
  public Verdict judge() {
    Set<String> known = new HashSet<>();
    forEachError(original, draft, error -> known.add(identity(error)));
    Verdict verdict = new Verdict(new FirstFew<>(), new FirstFew<>());
    forEachError(
        draft,
        original,
        error -> {
          if (!known.contains(identity(error))) {
            verdict.addedErrors().add(error);
          }
          if (error.subject() == Finding.Subject.CHECKSUM) {
            verdict.wrongChecksums().add(error);
          }
        });
    return verdict;
  }

  /** Writes the draft's changes into the document. */
  public void store() {
    original.take(bytes);
  }

  private void forEachError(Document document, Document other, Consumer<Finding> action) {
    LayoutNode root = document.root();
    Check.forEachFinding(
        root,
        Changed.between(root, other.root(), bytes::nextChange),
        finding -> {
          if (finding.isError()) {
            action.accept(finding);
          }
        });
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
