/**
 * Words for messages, and the escaping that keeps a stranger's text harmless. Imports only the
 * records.
 */
package dev.slotwise.schema.text;
