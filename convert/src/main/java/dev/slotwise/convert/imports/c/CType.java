package dev.slotwise.convert.imports.c;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A C type, with typedefs resolved.
 *
 * @param sort what it is, or what each element is
 * @param tag the definition of a struct, union or enum
 * @param lengths the dimensions of an array, with 0 for a flexible one
 * @param isUnknown whether a decompiler uses this type for bytes that it knows nothing of
 */
record CType(Sort sort, Optional<Tag> tag, List<Long> lengths, boolean isUnknown) {
  enum Sort {
    INTEGER,
    CHAR,
    WIDE_CHAR,
    BOOLEAN,
    FLOAT,
    LONG_DOUBLE,
    POINTER,
    FAR_POINTER,
    ENUM,
    RECORD,
    OTHER;

    boolean hasSign() {
      return this == INTEGER || this == CHAR || this == WIDE_CHAR || this == ENUM;
    }
  }

  private static final Pattern UNKNOWN =
      Pattern.compile("undefined\\d*|_(BYTE|WORD|DWORD|QWORD|OWORD|UNKNOWN)");
  private static final Pattern WIDE = Pattern.compile("wchar(_t|16|32)|char(16|32)_t|WCHAR");
  private static final Pattern INTEGER =
      Pattern.compile("((un)?signed )?(char|short|int|long|long long)");

  static CType of(Sort sort) {
    return new CType(sort, Optional.empty(), List.of(), false);
  }

  static CType of(Tag tag) {
    return new CType(tag.isEnum() ? Sort.ENUM : Sort.RECORD, Optional.of(tag), List.of(), false);
  }

  static CType builtIn(String name) {
    return of(
        switch (name) {
          case "char" -> Sort.CHAR;
          case "_Bool", "bool" -> Sort.BOOLEAN;
          case "float", "double", "_Float16", "__fp16" -> Sort.FLOAT;
          case "long double" -> Sort.LONG_DOUBLE;
          default -> INTEGER.matcher(name).matches() ? Sort.INTEGER : Sort.OTHER;
        });
  }

  boolean isArray() {
    return !lengths.isEmpty();
  }

  /** Returns the struct or union that this is, or is an array of. */
  Optional<Tag> record() {
    return tag.filter(found -> !found.isEnum());
  }

  CType arrayOf(long length) {
    return new CType(
        sort, tag, Stream.concat(Stream.of(length), lengths.stream()).toList(), isUnknown);
  }

  CType as(Sort other) {
    return new CType(other, tag, lengths, isUnknown);
  }

  /** Returns this type with what the name of a typedef adds to it. */
  CType named(String typedef) {
    if (UNKNOWN.matcher(typedef).matches()) {
      return new CType(sort == Sort.CHAR ? Sort.INTEGER : sort, tag, lengths, true);
    }
    return sort == Sort.INTEGER && WIDE.matcher(typedef).matches() ? as(Sort.WIDE_CHAR) : this;
  }
}
