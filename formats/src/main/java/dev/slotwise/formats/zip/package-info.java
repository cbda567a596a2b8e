/**
 * ZIP archives, and so JARs, after PKWARE's APPNOTE. Start at {@link dev.slotwise.formats.zip.Zip}.
 */
package dev.slotwise.formats.zip;
