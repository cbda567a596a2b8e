/**
 * The bytes behind a document, and edits of files under the rule in {@code docs/files.md}. Imports
 * only the JDK.
 */
package dev.slotwise.inspect.io;
