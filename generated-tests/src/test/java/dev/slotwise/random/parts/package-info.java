/**
 * Draws families of layouts with parts, and files for them, and compares the bindings and {@code
 * inspect} with a model of whole files. Values are left to the models of the package above. Only
 * the tests and {@code Inspected} import Slotwise, and only to run it.
 */
package dev.slotwise.random.parts;
