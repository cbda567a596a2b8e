package dev.slotwise.schema.json;

import java.io.IOException;

/** A schema file is damaged, or was written by a later release. */
public final class SchemaFormatException extends IOException {
  private static final long serialVersionUID = 1L;

  SchemaFormatException(String message) {
    super(message);
  }
}
