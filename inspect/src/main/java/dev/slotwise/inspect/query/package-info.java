/**
 * Questions that walk the tree: what lies at an offset, and what differs. Imports the tree and
 * {@code guess}.
 */
package dev.slotwise.inspect.query;
