/**
 * FAT12 and FAT16 volumes, after Microsoft's FAT specification. Start at {@link
 * dev.slotwise.formats.fat.Fat}.
 */
package dev.slotwise.formats.fat;
