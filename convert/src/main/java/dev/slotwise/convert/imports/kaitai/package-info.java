/**
 * Reads Kaitai specs as layouts. {@code SpecLoader} parses them, and {@code Conversion} makes a
 * layout of each type until its {@code Needs} settle. Imports the schema, its rules and a YAML
 * parser.
 */
package dev.slotwise.convert.imports.kaitai;
