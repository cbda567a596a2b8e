/**
 * ELF programs, libraries and object files, after the System V ABI. Start at {@link
 * dev.slotwise.formats.elf.Elf}.
 */
package dev.slotwise.formats.elf;
