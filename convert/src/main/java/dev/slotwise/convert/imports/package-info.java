/**
 * What the imports of all notations share: their result, their refusals, and Java names and Javadoc
 * for foreign ones. Imports only the schema.
 */
package dev.slotwise.convert.imports;
