/**
 * Imports the structs of a C header. Clang works out every name, type and offset. Imports the
 * schema, its rules, what all imports share, and Gson.
 */
package dev.slotwise.convert.imports.c;
