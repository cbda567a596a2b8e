/**
 * Drafts a layout, or a refinement of one, from sample files. Imports the schema, the tree, {@code
 * detect} and {@code find}.
 */
package dev.slotwise.inspect.infer;
