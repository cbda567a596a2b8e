/**
 * Opens and writes files under the rule in {@code docs/files.md}. Imports {@code terminal}, and the
 * bytes of {@code inspect}.
 */
package dev.slotwise.cli.files;
