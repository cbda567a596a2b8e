/**
 * Archives in the ustar and pax formats of POSIX, and in that of GNU tar. Start at {@link
 * dev.slotwise.formats.tar.Tar}.
 */
package dev.slotwise.formats.tar;
