package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.processor.testing.Build.assertErrors;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A mistake in what a value means is one error, even where an expression uses that value. */
class MeaningsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
"""
4  # @Encoded(Encoding.BCD) float v()                # encoding # BCD, which its type cannot be
2  # @Encoded(Encoding.BCD) @Signed int v()          # encoding # which is never signed
2  # @Encoded(Encoding.SIGN_MAGNITUDE) @Unsigned int v() # encoding # which is always signed
1  # @Encoded(Encoding.SIGN_MAGNITUDE) @Bits(1) int v()  # encoding # takes 2 bits or more
2  # @Encoded(Encoding.SEVEN_BITS) @Bits(7) int v()  # encoding # takes whole bytes
22 # @Encoded(Encoding.OCTAL_TEXT) long v()          # encoding # at most 21 whole bytes
19 # @Encoded(Encoding.DECIMAL_TEXT) long v()        # encoding # at most 18 whole bytes
2  # @Encoded(Encoding.SWAPPED_WORDS) short v()      # encoding # 4 or 8 whole bytes
4  # @Encoded(Encoding.DOS_TIME) int v()             # encoding # Return a LocalDateTime
4  # java.time.LocalDateTime v()                     # encoding # does not say how
5  # @Encoded(Encoding.BCD) int v()                  # width    # 0 to 9999999999, but int cannot
8  # java.util.UUID v()                              # width    # a UUID takes 16
2  # @Scale(factor = 2) double v()                   # sign     # 2 bytes as a count of steps
4  # @Time java.time.Instant v()                     # sign     # 4 bytes as a count of steps
4  # @Scale(factor = 2) int v()                      # misplaced # Return double, or remove @Scale
8  # @Time long v()                                  # misplaced # Return Instant, or remove @Time
8  # @Scale(plus = Double.NaN) double v()            # scale    # not finite
8  # @Scale(factor = 1e300) double v()               # scale    # no double can hold
8  # java.time.Instant v()                           # time     # Add @Time
8  # @Time(tick = "1s") java.time.Instant v()        # time     # "1s" in its @Time
8  # @Time(tick = "PT0S") java.time.Instant v()      # time     # ticks of PT0S
1  # @Packed(8) int v()                              # packed   # has no @Count
1  # @Count(2) @Packed(4) @Bits(1) int v(int i)      # packed   # has @Bits too
8  # @Count(1) @Packed(57) long v(int i)             # packed   # elements of 57 bits
1  # @Count(1) @Packed(0) long v(int i)              # packed   # elements of 0 bits
4  # @Count(1) @Packed(32) float v(int i)            # misplaced # @Packed means nothing
4  # @Range int v()                                  # range    # without bounds
4  # @Range(min = 2, max = 1) int v()                # range    # 2 to 1, which runs backwards
4  # @Range(max = 0.5) int v()                       # range    # but holds integers
8  # @Range(max = Long.MAX_VALUE) long v()           # range    # below 2^53
4  # @Range(min = Double.NaN) float v()              # range    # no number lies in
1  # @Unsigned @Scale(factor = 0.5, unit = "V") @Range(min = 200) double v() # range # 0 to 127.5 V
1  # @Range(max = 1) boolean v()                     # misplaced # @Range means nothing
4  # @Hex float v()                                  # misplaced # @Hex means nothing
4  # java.util.OptionalInt v()                       # type     # is never empty
1  # @Overlay @When("true") Optional<Optional<Odd>> v() # type  # other than an enum
1  # @Overlay @When("true") Optional<Inner> v()      # type     # Optional<? extends Inner>
1  # java.util.Set<String> v()                       # type     # other than an enum
1  # java.util.Set<Odd> v()                          # code     # BOTH shares a bit with LOW
1  # @When("true") Optional<Byte> v()                # when     # Mark it @Overlay
4  # @Checksum("1") @Range(max = 9) int v()          # checksum # cannot hold a checksum
4  # @Derived("1") int v()                           # misplaced # Remove @Slot or @Derived
4  # @Text(alphabet = Odd.class) String v()          # text     # has no @Alphabet
4  # @Text(charset = "UTF-8", alphabet = Abc.class) String v() # text # both a charset and an alphabet
4  # @Text(alphabet = Abc.class, pad = Pad.SPACE) String v()   # text # has no space to pad
4  # @Text(alphabet = Abc.class, pad = Pad.TERMINATED) String v() # text # has no end to pad
""")
  void mistakeInASlotIsOneError(int size, String declaration, String code, String message) {
    String source =
        """
        @Layout(size = 32, order = BIG_ENDIAN, partial = true)
        interface Probe {
          enum Odd { @Code(1) LOW, @Code(3) BOTH }
          @Alphabet("00=ABC") interface Abc {}
          @Layout(size = 1, partial = true) interface Inner {}
          @Slot(offset = 0, size = %s) %s; // <- %s
          @Derived("v + 1") long next();
        }
        """;
    assertThat(assertErrors(source.formatted(size, declaration, code))).contains(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          "0=A"                    # "0=A" is no run of characters
          "FF=AB"                  # "FF=AB" runs past the byte FF
          "00=\\uD83D\\uDE00"      # a character above U+FFFF
          {"00=AB", "01=C"}        # "01=C" takes a byte that has a character already
          "00=ABA"                 # "A" at 0x2, and at 0x0 too
          "00={"                   # which opens the number of a byte
          value = "00=A", end = 0   # which is its end
          value = "01=A", end = 256 # the end 256 is no byte
          """)
  void mistakeInAnAlphabetIsOneErrorOnIt(String arguments, String message) {
    String source =
        """
        @Layout(size = 8)
        interface Names {
          @Alphabet(%s) // <- text
          interface Letters {}
          @Slot(offset = 0, size = 4) @Text(alphabet = Letters.class) String own();
          @Slot(offset = 4, size = 4) @Text(alphabet = Letters.class) String rival();
          @Derived("own == 'A'") boolean isA();
        }
        """;
    assertThat(assertErrors(source.formatted(arguments))).contains(message);
  }

  @Test
  void optionalOfAMissingTypeGetsOnlyTheCompilersError() {
    assertErrors(
        """
        @Layout(size = 1)
        interface Field {
          @Slot(offset = 0, size = 1) Optional<Crop> crop(); // <- javac
        }
        """);
  }
}
