package dev.slotwise.processor.check;

import static com.google.common.truth.Truth.assertThat;

import dev.slotwise.processor.testing.Build;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One wrong member gives one error, on its line, with the cause and the way out. */
class PartMistakesTest {
  private static final String CRATE =
      """
      package p; import dev.slotwise.*; import java.nio.ByteBuffer; import java.util.*;
      @Layout(size = 2, order = Endian.LITTLE_ENDIAN) @Unsigned
      interface Crate {
        enum Kind { @Code(1) FIG, @Code(2) OIL }
        record Wrapped(ByteBuffer bytes) {}
        @Layout(size = 2) @Gap(offset = 1, size = 1) interface Jar { @Slot(offset = 0, size = 1) byte litres(); }
        @Layout(size = 1) @Gap(offset = 0, size = 1) interface Lid { @Given int width(); @Given Kind kind(); }
        @Layout(size = 1) @Gap(offset = 0, size = 1) interface Tag { @Given Jar jar(); }

        @Slot(offset = 0, size = 1) int n();
        @Slot(offset = 1, size = 1) Kind kind();
        @Part(size = "n") ByteBuffer data();
        @Part(at = "n", count = "n") List<? extends Jar> jars();
        %s // <- %s
      }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
"""
@Part(at = "0") List x();                          # type      # does not say of what        # List<? extends Name>
@Part(at = "0") List<?> x();                       # type      # does not say of what        # List<Integer>
@Part(at = "0") List<? super Jar> x();             # type      # does not say of what        # List<? extends Name>
@Part(at = "0") List<Jar> x();                     # type      # could not narrow            # List<? extends Jar>
@Part(at = "0") List<List<Integer>> x();           # type      # holds java.util.List        # a layout of size 0
@Part(at = "0") List<Optional<? extends Jar>> x(); # type      # never empty                 # List of the values
@Part(at = "0", each = "2") List<Character> x();   # type      # java.lang.Character         # a value that a slot can hold
@Part(at = "0") Collection<Jar> x();               # type      # holds java.util.Collection  # or a List of those
@Part(at = "0") Jar[] x();                         # type      # holds p.Crate.Jar[]         # Return a List
@Part(at = "0") void x();                          # type      # holds void                  # a ByteBuffer
@Part(at = "0") Wrapped x();                       # type      # java.nio.ByteBuffer         # the ByteBuffer itself
@Part(at = "0") Optional<? extends Jar> x();       # type      # never empty                 # @When
@Part(at = "0") <T> List<T> x();                   # type      # type parameters             # Remove them
@Part(at = "0") @When("n > 0") Optional<List<Integer>> x(); # type # holds java.util.List    # empty when it is absent
@Part(at = "0") @When("n > 0") Optional<?> x();    # type      # java.util.Optional          # ``
@Part(at = "0") @When("n > 0") Jar x();            # when      # may be absent               # Optional<? extends Name>
@Part(at = "0") Jar x(int index);                  # index     # takes no parameters         # return a List
@Part(at = "0") default Jar x() { return null; }   # misplaced # both a body and @Part       # Keep one
@Part(at = "0") @Count(2) Jar x();                 # misplaced # @Count means nothing        # give @Part a count
@Part(at = "0") @Given Jar x();                    # misplaced # @Part means nothing         # Remove @Part or @Given
@Part(at = "0", order = Endian.BIG_ENDIAN) Jar x(); # misplaced # byte order means nothing   # Remove order
@Part(at = "0") int x();                           # part      # its size is missing         # size = "4"
@Part(at = "0", size = "n") int x();               # part      # no plain number above 0     # a @When for each
@Part(at = "0", size = "-4") int x();              # part      # no plain number above 0     # size = "4"
@Part(at = "0", size = "-4") @Bits(from = 0, count = 3) int x(); # part # no plain number    # size = "4"
@Part(at = "0") @Bits(0x0F) int x();               # part      # its size is missing         # size = "4"
@Part(at = "0", size = "8") List<Integer> x();     # part      # its each is missing         # each = "4"
@Part(at = "0", size = "2000000000") int x();      # width     # at most 8                   # a List with each
@Part(at = "0", size = "4", count = "n") int x();  # part      # has count, but returns no List # Return a List
@Part(at = "0", after = "data") Jar x();           # part      # both after and at           # end(name)
@Part(after = "data") @Overlay Jar x();            # part      # is in the tail              # remove @Overlay
@Part(at = "0", count = "n", before = 0) List<? extends Jar> x(); # part # ends in two ways  # Keep one
@Part(at = "0", size = "4", before = 0) byte[] x(); # part     # by size and by before       # name it with in
@Part(at = "0", before = 256) byte[] x();          # part      # that is no byte             # 0 to 255
@Part(at = "0", before = 0) Jar x();               # part      # is no list, bytes or text   # Remove before
@Part(at = "0") List<byte[]> x();                  # part      # no length of their own      # each
@Part(at = "0", file = true) ByteBuffer x();       # part      # holds no layout             # Remove file
@Part(at = "0") @Text(charset = "US-ASCII", pad = Pad.SPACE) String x(); # part # nothing ends # Give it size
@Part(at = "0") String x();                        # text      # states no charset           # @Text
@Part(at = "0") @Text(charset = "Latin") String x(); # text    # is unknown                  # US-ASCII
@Part(at = "0", size = "3") @Text(charset = "UTF-16LE") String x(); # text # do not fill 3 bytes # multiple of 2
@Part(at = "0", each = "1") List<? extends Jar> x(); # nested-size # head of Crate.Jar takes 2 # Remove each
@Part(at = "0", size = "2") @Packed(3) int x();    # packed    # returns no List             # @Bits
@Part(at = "0") @Packed(0) List<Integer> x();      # packed    # 0 bits                      # ``
@Part(at = "0", each = "4") @Checksum("n") List<Integer> x(); # checksum # single integer    # ``
@Slot(offset = 0, size = 1) @Overlay Lid x();      # part      # only a part can pass        # Hold it in a @Part
@Part(size = "1") byte x();                        # tail      # both come straight after the head # after = "data"
@Part(after = "date", size = "1") byte x();        # tail      # no part of the tail         # Did you mean data?
@Part(after = "kind", size = "1") byte x();        # tail      # no part of the tail         # follows the whole head
@Part(after = "jars", size = "1") byte x();        # tail      # no part of the tail         # at = "end(jars)"
@Part(after = "x", size = "1") byte x();           # tail      # never lead back to the head # Remove after
@Part(at = "0") Lid x();                           # given     # nothing for the given width # with = "width = ..."
@Part(at = "0", with = "widht = 1") Lid x();       # given     # no given of Crate.Lid       # Did you mean width?
@Part(at = "0", with = "n") Lid x();               # given     # names no given              # name = value
@Part(at = "0", with = "width = 1, kind = FIG") Lid x(); # given # names several givens      # with = {
@Part(at = "0", with = {"width = 1", "width = 2"}) Lid x(); # given # passes width twice     # Remove one
@Given String x();                                 # given     # no expression can pass      # an enum or a layout
@Given List<? extends Jar> x();                    # given     # no expression can pass      # an enum or a layout
@Given Optional<Jar> x();                          # type      # never empty                 # always there
@Given @Unsigned int x();                          # misplaced # @Unsigned means nothing     # Remove @Unsigned
@Given int x(int index);                           # index     # takes no parameters         # Remove them
@Part(at = "-1") Jar x();                          # expression # The at of x is below 0     # subtract from fileSize()
@Part(at = "0", size = "-1") byte[] x();           # expression # The size of x is below 0   # subtract from rest()
@Part(at = "m") Jar x();                           # expression # no member of Crate         # declare it with @Given
@Part(at = "0", until = "litres == 0") List<? extends Jar> x(); # expression # no member of Crate # Write it.litres
@Part(at = "this.n") Jar x();                      # expression # names this                 # Name a member by itself
@Part(at = "it.litres") Jar x();                   # expression # names it                   # only in until
@Part(at = "0", size = "rest") byte[] x();         # expression # names rest                 # write rest()
@Part(at = "rest()") Jar x();                      # expression # where it has no meaning    # fileSize()
@Part(at = "index()") Jar x();                     # expression # where it has no meaning    # the with of a list
@Part(at = "data") Jar x();                        # expression # reads data                 # ``
@Part(at = "jars.litres") Jar x();                 # expression # the whole list jars        # jars[0]
@Part(at = "count(data)") Jar x();                 # expression # no array or list           # use size
@Part(at = "lastIndexOf(0x504B)") Jar x();         # expression # what is no byte            # 0 to 255
@Part(in = "first(jars)") Jar x();                 # expression # gives first 1 argument     # a number to order by
@Part(in = "first(jars, true, false)") Jar x();    # expression # where a number is needed   # ? 1 : 0
@Part(in = "n + 1") Jar x();                       # expression # The in of x has a value    # name of a slot
@Part(at = "0", until = "it.litres") List<? extends Jar> x(); # expression # true or false   # != 0
@Part(at = "0", with = "width = true") Lid x();    # expression # The with of x has true     # ? 1 : 0
@Part(at = "0", with = {"width = 1", "kind = 2"}) Lid x(); # expression # a Crate.Kind is needed # its constants
@Part(at = "0", with = "jar = this") Tag x();      # expression # a Crate.Jar is needed      # Name a member
@Part(at = "0") Tag x(); @Derived("n") int jar();  # expression # The implied with of x      # Name a member
@Part(in = "x") Jar x();                           # expression # without its own place      # what lies before it
@Part(at = "0", size = "end(x)") byte[] x();       # expression # without its own place      # rest()
@Part(at = "0", count = "count(x)") List<? extends Jar> x(); # expression # its own place    # ``
@Part(at = "0", with = "width = count(x)") List<? extends Lid> x(); # expression # its own place # earlier elements
@Part(at = "y") Jar x(); @Derived("end(x)") long y(); # expression # own place, through y    # ``
@Slot(offset = 0, size = 1) @Overlay @When("start(x) > 0") OptionalInt x(); # expression # needs its own value # ``
@Derived("n << 64") long x();                      # expression # shifts by 64               # 0 to 63
@Derived("n >>> -1") long x();                     # expression # shifts by -1               # 0 to 63
@Derived("align(n, 0)") long x();                  # expression # aligns to 0                # 1 or more
""")
  void mistakeIsOneErrorWithItsCause(String member, String code, String fault, String remedy) {
    String[] lines = Build.assertErrors(CRATE.formatted(member, code)).split("\n", 2);
    assertThat(lines[0]).contains(fault);
    assertThat(lines[1]).contains(remedy);
  }
}
