/**
 * Disks with a GUID partition table, after the UEFI specification. Start at {@link
 * dev.slotwise.formats.gpt.Gpt}.
 */
package dev.slotwise.formats.gpt;
