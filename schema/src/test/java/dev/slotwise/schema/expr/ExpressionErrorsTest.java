package dev.slotwise.schema.expr;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each mistake is named, at the place that the @ in its example marks. */
class ExpressionErrorsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
"""
@                             # ends too early                       # Write a value
n +@                          # ends too early                       # Write a value
(n@                           # ends too early                       # Write )
on ? 1 @2                     # "2" out of place                     # Write :
n @n                          # "n" out of place                     # Write an operator
min(1 @2)                     # "2" out of place                     # a comma
n @= 1                        # stray "="                            # Compare with ==
name == @"A"                  # stray                                # single quotes
@1.5                          # 1.5, which is no whole number        # 0x1F
@09                           # 09, which is no whole number         # 0x1F
@9223372036854775808          # no long can hold                     # smaller
1 + @golt                     # golt, which is no slot               # Did you mean gold?
cell[0][0].@z                 # no slot or derived value of Cell     # ``
n.@x                          # inside n, which is no layout         # Remove
1 + @on                       # true or false where a number         # ? 1 : 0
@n + 1 ? 1 : 0                # a number where true or false         # != 0
on ? 1 : @false               # true or false where a number         # ? 1 : 0
n == @'A'                     # text where a number                  # text slot
@crop + 1                     # reads crop, which is no integer      # cropCode
crop == @WHEAR                # no constant of Crop                  # Did you mean WHEAT?
crop == @n                    # no constant of Crop                  # that of crop is cropCode
@real                         # reads real, which is no integer      # @Overlay
@modeRaw                      # the characters of mode               # Write mode
@a                            # the whole array a                    # a[0]
a[@2]                         # an index outside a                   # from 0 to 1
a[0]@[0]                      # an index too many                    # Remove
n % @0                        # divides by zero                      # another number
align(n, @0)                  # aligns to 0                          # 1 or more
a[1 << @64]                   # shifts by 64                         # 0 to 63
@abs(n)                       # abs, which is no function            # min, max
@max(1)                       # gives max 1 argument                 # two numbers
has(@n) ? 1 : 0               # without a @When                      # overlay
count(@n)                     # what is no array                     # an array
size(@ripe)                   # which has none of its own            # Name a slot
size(@1)                      # a value where a slot is needed       # name of a slot
sum8(0, @81)                  # a bound outside 0 to 80              # left out
sum8(4, @3)                   # ends a sum before its start          # left out
n & 1 @== 1 ? 1 : 0           # compares before it applies &         # (a & 1) == 1
crop == @Crop.WHEAT ? 1 : 0   # names the enum                       # Write just WHEAT
(@int) n                      # has a cast                           # every number is a long
Math.@abs(n)                  # calls a method                       # bare name
a[@sum8(raw)]                 # outside the value of a @Checksum     # ``
crc(@65, 1, 0, true, 0, raw)  # a CRC of 65 bits                     # 1 to 64
crc(8, @0x107, 0, true, 0, raw) # more than 8 bits                   # leaves out its highest bit
crc(8, 7, @n, true, 0, raw)   # computes a parameter                 # as a number
""")
  void mistakeIsNamedAtItsPlace(String marked, String fault, String remedy) {
    ExpressionException error = refusal(marked.replace("@", ""));

    assertThat(error).hasMessageThat().contains(fault);
    assertThat(error.remedy()).contains(remedy);
    assertThat(error.index()).isEqualTo(marked.indexOf('@'));
  }

  @Test
  void checksumMayShiftByAnyNumberAsJavaDoes() {
    assertThat(check("1 << 64"))
        .isEqualTo(
            new Term.Binary(
                Operator.SHIFT_LEFT,
                new Term.Literal(1, false),
                new Term.Literal(64, false),
                true));
  }

  @Test
  void lengthIsLimitedToAThousandCharacters() {
    assertThat(check(" ".repeat(999) + "7")).isEqualTo(new Term.Literal(7, false));
    assertThat(refusal(" ".repeat(1000) + "7"))
        .hasMessageThat()
        .isEqualTo("has 1001 characters; the limit is 1000");
  }

  @ParameterizedTest
  @CsvSource({"(, )", "~, ''", "'', +n", "a[, ]", "'min(1,', )", "on?1:, ''"})
  void depthIsLimitedToSixtyFour(String before, String after) {
    assertThat(check(before.repeat(64) + "n" + after.repeat(64)).isTruth()).isFalse();
    assertThat(refusal(before.repeat(65) + "n" + after.repeat(65)))
        .hasMessageThat()
        .isEqualTo("is more than 64 operations deep");
  }

  private static ExpressionException refusal(String text) {
    return assertThrows(ExpressionException.class, () -> check(text));
  }

  private static Term check(String text) {
    return new TypeChecker(Scope.of(EveryKind.LAYOUT).wrapping(true))
        .number(ExpressionParser.parse(text));
  }
}
