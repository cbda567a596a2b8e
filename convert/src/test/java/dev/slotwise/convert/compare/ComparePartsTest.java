package dev.slotwise.convert.compare;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.schema.Layout;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Changes to parts, givens and a byte order that the file decides get the right verdict. */
class ComparePartsTest {
  private static final String CART =
      """
      import java.nio.ByteBuffer;
      import java.util.*;
      @Layout(size = 4, bigEndianWhen = "flag == 1") @Unsigned
      interface Cart {
        @Slot(offset = 0, size = 1) int flag();
        @Slot(offset = 1, size = 1) int length();
        @Slot(offset = 2, size = 2) int link();
        @Derived("length + 2") int wider();
        @Part(size = "length + 2") ByteBuffer data();
        @Part(after = "data", size = "2") int toll();
        @Part(at = "link", count = "length") List<? extends Sack> sacks();
        @Derived("start(first(sacks, true, 1))") int firstSack();
        @Part(in = "data", before = 0) @When("link > 16") Optional<byte[]> label();
        // more
        @Layout(size = 1, partial = true) interface Sack {
          @Given Cart cart();
          @Given int flag();
          @Part(at = "cart.link") Cart other();
        }
        @Layout(size = 1) interface Full extends Sack { @Slot(offset = 0, size = 1) byte weight(); }
      }
      """;

  @TempDir static Path folder;
  private static Layout cart;

  @BeforeAll
  static void compile() throws IOException {
    cart = Compiled.layout(folder, "Cart", CART);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      // more              | @Part(at = "9") byte[] rest();             | false | Cart.rest: new part at "9"
      // more              | @Part(in = "data") byte[] copy();          | false | Cart.copy: new part in "data"
      // more              | @Part(after = "toll") byte[] rest();       | true  | Cart.rest: new part after toll, which lengthens the tail
      // more              | @Part(at = "9", size = "1") @Checksum("sum8(0, 4)") int sum(); | true | Cart.sum: brings in a checksum
      @Part(after = "data", size = "2") int toll(); | ''                | true  | Cart.toll: removed
      int toll()           | int fee()                                  | true  | Cart.toll: renamed to fee
      after = "data"       | at = "end(data)"                           | true  | Cart.toll: moved: it was after data, and is at "end(data)"
      at = "link"          | at = "link + 1"                            | true  | Cart.sacks: moved: it was at "link", and is at "link + 1"
      in = "data"          | in = "toll"                                | true  | Cart.label: moved
      size = "2"           | size = "3"                                 | true  | Cart.toll: its size was "2", and is "3"
      size = "2"           | size = "2", order = Endian.BIG_ENDIAN      | true  | retyped from unsigned int to unsigned big-endian int
      int toll             | @Bits(0xFF) int toll                       | true  | Cart.toll: its bits were all, and are 0xFF
      count = "length"     | until = "it.flag == 1"                     | true  | Cart.sacks: its count was "length", and is none
      count = "length"     | count = "length", each = "2"               | true  | Cart.sacks: its each was none, and is "2"
      count = "length"     | count = "length", file = true              | true  | Cart.sacks: is now a file of its own
      count = "length"     | count = "length", with = "flag = 2"        | true  | Cart.sacks: its with was "flag = flag", and is "flag = 2"
      true, 1)             | true, -start(it))                          | true  | Cart.firstSack
      before = 0           | before = 1                                 | true  | Cart.label: its before was "00", and is "01"
      link > 16            | link >= 16                                 | true  | Cart.label: its condition was
      ByteBuffer data      | byte[] data                                | true  | Cart.data: retyped from ByteBuffer to byte[]
      extends Sack>        | extends Full>                              | false | narrowed from List<Cart.Sack> to List<Cart.Full>
      at = "cart.link"     | at = "cart.length"                         | true  | Cart.Sack.other: moved
      @Given int flag();   | @Given int flag(); @Given int length();    | false | Cart.Sack.length: new given
      @Given int flag();   | ''                                         | true  | Cart.Sack.flag: removed
      @Given int flag();   | @Given long flag();                        | true  | Cart.Sack.flag: retyped from int to long
      @Given int flag();   | @Derived("1") int flag();                  | true  | Cart.Sack.flag: was a given, and is a derived value
      flag == 1            | flag == 2                                  | true  | Cart: its bigEndianWhen was "flag == 1", and is "flag == 2"
      flag == 1            | (0x01 == flag)                             | false | ''
      link > 16            | 0x10 < link                                | false | ''
      size = "length + 2"  | size = "2+length"                          | false | ''
      size = "length + 2"  | size = "wider"                             | false | ''
      in = "data"          | in = "data", at = "0"                      | false | ''
      count = "length"     | count = "length", with = "cart = this"     | false | ''
      """)
  void aChangeGetsItsVerdict(String old, String changed, boolean breaking, String text)
      throws IOException {
    assertThat(CART).contains(old);

    Verdicts.assertVerdict(
        cart, Compiled.layout(folder, "Cart", CART.replace(old, changed)), breaking, text);
  }

  @Test
  void aFixedOrderInPlaceOfAConditionIsOneChange() throws IOException {
    Layout fixed =
        Compiled.layout(
            folder,
            "Cart",
            CART.replace("bigEndianWhen = \"flag == 1\"", "order = Endian.BIG_ENDIAN"));

    assertThat(Comparison.of(cart, fixed))
        .containsExactly(
            new Difference(true, "Cart", "its bigEndianWhen was \"flag == 1\", and is none"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @Part(at = "1") byte[] rest(); | Box: now has parts, so its bindings lose list and copyFrom
      @Given int depth();            | Box: now has givens, so only a holder can open it
      """)
  void theFirstPartOrGivenChangesHowALayoutIsOpened(String member, String text) throws IOException {
    String box = "@Layout(size = 1, partial = true) interface Box { %s }";

    Verdicts.assertVerdict(
        Compiled.layout(folder, "Box", box.formatted("")),
        Compiled.layout(folder, "Box", box.formatted(member)),
        true,
        text);
  }
}
