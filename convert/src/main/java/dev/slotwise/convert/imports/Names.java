package dev.slotwise.convert.imports;

import dev.slotwise.schema.text.Phrases;
import java.lang.reflect.Modifier;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Gives foreign names Java names that can stand together: the members of one layout, the constants
 * of one enum, or the types of one package.
 */
public final class Names {
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{Nd}]+");

  /**
   * Java's keywords, the words of expressions, and the methods of every binding that a getter could
   * clash with.
   */
  private static final Set<String> RESERVED =
      Set.of(
          ("abstract assert boolean break byte case catch char class const continue default do double else enum extends final finally float for goto if"
                  + " implements import instanceof int interface long native new package private protected public return short static strictfp super switch"
                  + " synchronized this throw throws transient try void volatile while true false null yield it"
                  + " getClass hashCode toString clone finalize notify notifyAll wait"
                  + " create checkMagic seal wrongChecksum byteSize toByteArray asByteBuffer")
              .split(" "));

  /** The bindings of a type take its name with one of these. */
  private static final List<String> BINDINGS = List.of("", "Reader", "Writer", "Offsets");

  /** What a member has besides its getter, which takes further names. */
  public enum Extra {
    /** An enum's {@code nameCode()}. */
    CODE,
    /** The {@code nameRaw()} of a value with a meaning. */
    RAW,
    /** The {@code hasName()} of a member with {@code @When}. */
    PRESENCE
  }

  private final Set<String> taken = new HashSet<>();

  /** Starts a scope in which every name is free. */
  public Names() {}

  /** Returns {@code shipLog} for {@code ship_log}, or {@code classValue} for {@code class}. */
  public Name member(String original, Extra... extras) {
    String plain = camelCase(original);
    String usable =
        plain.isEmpty() || Character.isDigit(plain.codePointAt(0)) ? "value" + plain : plain;
    return free(
        original,
        plain,
        usable,
        "Value",
        name -> !RESERVED.contains(name),
        name -> claimsOf(name, extras));
  }

  /**
   * Returns {@code ShipLog} for {@code ship_log}. Each type has files, so no two differ only in
   * letter case.
   */
  public Name type(String original) {
    return type(original, name -> true);
  }

  /**
   * As {@link #type}, but never {@code String} or its like, which would hide Java's own from the
   * whole package.
   */
  public Name topLevelType(String original) {
    return type(original, name -> !isInJavaLang(name));
  }

  private Name type(String original, Predicate<String> isAllowed) {
    String plain = pascalCase(original);
    String usable =
        plain.isEmpty() || Character.isDigit(plain.codePointAt(0)) ? "Type" + plain : plain;
    return free(
        original,
        plain,
        usable,
        "Type",
        isAllowed,
        name -> BINDINGS.stream().map(suffix -> (name + suffix).toLowerCase(Locale.ROOT)).toList());
  }

  private static boolean isInJavaLang(String name) {
    Class<?> found = Class.forName(Object.class.getModule(), "java.lang." + name);
    return found != null && Modifier.isPublic(found.getModifiers());
  }

  /** Returns {@code OLIVE_OIL} for {@code olive_oil} or {@code oliveOil}. */
  public Name constant(String original) {
    String plain =
        wordsOf(original)
            .map(word -> hasSmallLetter(word) ? Phrases.upperSnakeCase(word) : word)
            .collect(Collectors.joining("_"));
    String usable =
        plain.isEmpty() || Character.isDigit(plain.codePointAt(0)) ? "VALUE_" + plain : plain;
    return free(original, plain, usable, "_VALUE", name -> true, List::of);
  }

  private Name free(
      String original,
      String plain,
      String usable,
      String suffix,
      Predicate<String> isAllowed,
      Function<String, List<String>> claims) {
    String name = usable;
    for (int number = 1;
        !isAllowed.test(name) || !Collections.disjoint(taken, claims.apply(name));
        number++) {
      name = usable + suffix + (number == 1 ? "" : number);
    }
    taken.addAll(claims.apply(name));
    return new Name(name, original, !name.equals(plain));
  }

  /**
   * Returns what the bindings make of a member's name. Two members must have none of that in
   * common.
   */
  public static List<String> claimsOf(String name, Extra... extras) {
    Stream<String> methods =
        Stream.of(extras)
            .map(
                extra ->
                    switch (extra) {
                      case CODE -> name + "Code";
                      case RAW -> name + "Raw";
                      case PRESENCE -> "has" + Phrases.capitalized(name);
                    });
    return Stream.concat(Stream.of(name, "set" + Phrases.capitalized(name)), methods)
        .map(Phrases::upperSnakeCase)
        .toList();
  }

  private static String pascalCase(String original) {
    return wordsOf(original)
        .map(
            word ->
                Phrases.capitalized(hasSmallLetter(word) ? word : word.toLowerCase(Locale.ROOT)))
        .collect(Collectors.joining());
  }

  private static String camelCase(String original) {
    String joined = pascalCase(original);
    if (joined.isEmpty()) {
      return joined;
    }
    int first = joined.codePointAt(0);
    return Character.toString(Character.toLowerCase(first))
        + joined.substring(Character.charCount(first));
  }

  private static Stream<String> wordsOf(String original) {
    return BETWEEN_WORDS
        .splitAsStream(Normalizer.normalize(original, Normalizer.Form.NFC))
        .filter(word -> !word.isEmpty());
  }

  private static boolean hasSmallLetter(String word) {
    return word.codePoints().anyMatch(Character::isLowerCase);
  }
}
