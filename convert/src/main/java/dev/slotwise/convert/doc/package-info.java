/** Turns Javadoc into plain text. Imports only the JDK. */
package dev.slotwise.convert.doc;
