package dev.slotwise.formats.fuzz;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.formats.Format;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.json.SchemaReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Locale;
import java.util.Optional;

/**
 * Jazzer's target: whatever a file holds, the bindings and {@code inspect} throw only what they
 * document, and seal it alike.
 */
public final class FormatFuzzTarget {
  private static FormatFuzzTarget chosen;

  private final ThroughBindings bindings;
  private final ThroughInspect inspect;

  FormatFuzzTarget(Format format) throws IOException, ReflectiveOperationException {
    Layout layout = SchemaReader.ofClass(format.layout());
    bindings = new ThroughBindings(format.layout(), layout);
    inspect = new ThroughInspect(layout);
  }

  /** Takes the format's name, from {@code --target_args}. */
  public static void fuzzerInitialize(String[] arguments) throws Exception {
    chosen = new FormatFuzzTarget(Format.valueOf(arguments[0].toUpperCase(Locale.ROOT)));
  }

  public static void fuzzerTestOneInput(byte[] input) {
    chosen.run(input);
  }

  /** Returns whether the file could be opened and sealed. */
  boolean run(byte[] file) {
    Format.of(file);
    bindings.walk(file);
    Optional<ByteBuffer> sealed = bindings.sealed(file);
    assertWithMessage("whether inspect seals it as the bindings do")
        .that(inspect.readAndSealed(file).equals(sealed))
        .isTrue();
    return sealed.isPresent();
  }

  /** Fails for an error of the file whose message is not fit for a user. */
  static void requireFitMessage(RuntimeException error) {
    if (error.getMessage() == null
        || error.getMessage().matches("(?s).*java\\.\\w+\\.\\w+(Exception|Error).*")) {
      throw new AssertionError("The message does not say what is wrong with the file.", error);
    }
  }
}
