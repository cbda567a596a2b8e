package dev.slotwise.cli.layouts;

import java.nio.file.Path;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** A source that the compiler takes from memory. */
public final class SourceText extends SimpleJavaFileObject {
  private final String text;

  public SourceText(Path file, String text) {
    super(file.toUri(), JavaFileObject.Kind.SOURCE);
    this.text = text;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }
}
