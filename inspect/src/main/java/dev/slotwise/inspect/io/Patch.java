package dev.slotwise.inspect.io;

import java.nio.ByteBuffer;

/** A run of bytes in a file, as it is and as it shall be. Each buffer wraps an array of its own. */
record Patch(long offset, ByteBuffer before, ByteBuffer after) {}
