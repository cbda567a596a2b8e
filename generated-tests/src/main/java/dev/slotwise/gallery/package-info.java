/**
 * Real file formats as layouts, a package to a format, each tested against that format's own tool.
 * They import the annotations and {@code java.base}, and never one another.
 */
package dev.slotwise.gallery;
