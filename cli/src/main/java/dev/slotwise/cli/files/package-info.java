/** Opens and writes files under the rule in {@code docs/files.md}. Imports only the terminal. */
package dev.slotwise.cli.files;
