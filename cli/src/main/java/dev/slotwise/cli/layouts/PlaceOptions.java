package dev.slotwise.cli.layouts;

import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.Document;
import dev.slotwise.inspect.Records;
import dev.slotwise.inspect.value.Numbers;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.text.Escapes;
import java.util.Optional;
import java.util.OptionalLong;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say where a layout starts in a longer file, and how often it repeats. */
public final class PlaceOptions {
  /** So many records, or with no number as many as the file holds. */
  record Count(OptionalLong records) {}

  @Option(
      names = "--at",
      paramLabel = "OFFSET",
      converter = StartConverter.class,
      description =
          "Where the layout starts in a longer file, in decimal or 0x hex. A negative one counts from the end.")
  private Optional<Long> start = Optional.empty();

  @Option(
      names = "--count",
      paramLabel = "N|all",
      converter = CountConverter.class,
      description =
          "Read so many records in a row. A path then starts with an index, as in [3].fee.")
  private Optional<Count> count = Optional.empty();

  public boolean isGiven() {
    return start.isPresent() || count.isPresent();
  }

  Optional<Long> start() {
    return start;
  }

  Optional<Count> count() {
    return count;
  }

  /** Returns a document of zeros in that place, for a verb that is given no file. */
  public Document blank(Layout layout) {
    if (start.orElse(0L) < 0 || count.filter(given -> given.records().isEmpty()).isPresent()) {
      throw new BadInputException(
          "there is no file here to count from the end of; give --at and --count as plain numbers");
    }
    return Document.blank(
        count.map(given -> Records.of(layout, given.records().orElseThrow())).orElse(layout),
        start.orElse(0L));
  }

  static final class StartConverter implements ITypeConverter<Long> {
    @Override
    public Long convert(String typed) {
      String fault = Escapes.quoted(typed) + " is not an offset, such as 4096, 0x1000 or -128";
      return Numbers.parse(typed)
          .filter(number -> number.bitLength() < Long.SIZE - 1)
          .orElseThrow(() -> new TypeConversionException(fault))
          .longValue();
    }
  }

  static final class CountConverter implements ITypeConverter<Count> {
    @Override
    public Count convert(String typed) {
      if (typed.equalsIgnoreCase("all")) {
        return new Count(OptionalLong.empty());
      }
      String fault = Escapes.quoted(typed) + " is neither all nor a number above 0";
      return Numbers.parse(typed)
          .filter(number -> number.signum() > 0 && number.bitLength() < Long.SIZE)
          .map(number -> new Count(OptionalLong.of(number.longValue())))
          .orElseThrow(() -> new TypeConversionException(fault));
    }
  }
}
