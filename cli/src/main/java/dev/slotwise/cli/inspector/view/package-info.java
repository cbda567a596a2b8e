/**
 * Turns a document into what the page shows. Its records are the JSON that the page gets.
 *
 * <p>It may import {@code inspect}, {@code schema}, {@code convert.doc} and {@code listing}.
 */
package dev.slotwise.cli.inspector.view;
