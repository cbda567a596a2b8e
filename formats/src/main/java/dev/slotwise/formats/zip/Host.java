package dev.slotwise.formats.zip;

import dev.slotwise.Code;

/** The common systems that write archives. Each has its own kind of file attributes. */
public enum Host {
  @Code(0)
  MS_DOS,
  @Code(3)
  UNIX,
  @Code(6)
  OS_2,
  @Code(7)
  MACINTOSH,
  @Code(10)
  @Code(11)
  NTFS,
  @Code(14)
  VFAT,
  @Code(19)
  OS_X
}
