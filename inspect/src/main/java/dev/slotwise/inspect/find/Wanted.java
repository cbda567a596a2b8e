package dev.slotwise.inspect.find;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * What is searched for.
 *
 * @param typed the value of each file, as the user gave it
 * @param lead the file whose bytes are looked at first
 */
record Wanted(List<String> typed, int lead, Background background) {
  /** Returns the file with the largest number or the longest text, which seldom has a key of 0. */
  static int leadOf(List<String> typed) {
    Comparator<Integer> size =
        each(typed, TypedNumber::parse)
            .map(numbers -> Comparator.comparing((Integer i) -> numbers.get(i).value().abs()))
            .orElse(Comparator.comparing(i -> typed.get(i).length()));
    return IntStream.range(0, typed.size()).boxed().max(size).orElseThrow();
  }

  /** Returns the values in some form, if every one of them has it. */
  <T> Optional<List<T>> as(Function<String, Optional<T>> parser) {
    return each(typed, parser);
  }

  /** Returns a result for each of some things, or nothing if one has none. */
  static <A, B> Optional<List<B>> each(List<A> things, Function<A, Optional<B>> function) {
    List<B> results =
        things.stream().map(function).takeWhile(Optional::isPresent).map(Optional::get).toList();
    return results.size() == things.size() ? Optional.of(results) : Optional.empty();
  }
}
