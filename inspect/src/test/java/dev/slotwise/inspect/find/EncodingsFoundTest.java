package dev.slotwise.inspect.find;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.inspect.io.Bytes;
import dev.slotwise.inspect.value.Value;
import dev.slotwise.schema.CharTable;
import dev.slotwise.schema.Slot;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each way to store a value is found, and every slot that is offered reads that value. */
class EncodingsFoundTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          250;17;99 | fa;11;63 | unsigned integer of 1 byte
          -5;17;-100 | fb;11;9c | signed integer of 1 byte
          250;300;7 | fa00;2c01;0700 | unsigned integer of 2 bytes, little-endian
          -2;300;7 | fffe;012c;0007 | signed integer of 2 bytes, big-endian
          70000;300;7 | 011170;00012c;000007 | unsigned integer of 3 bytes, big-endian
          250;300;7 | fa000000;2c010000;07000000 | signed integer of 4 bytes, little-endian
          0xDEADBEEF;1;2 | deadbeef;00000001;00000002 | unsigned integer of 4 bytes, big-endian
          0x0102030405;1;2 | 0504030201;0100000000;0200000000 | unsigned integer of 5 bytes, little-endian
          18446744073709551615;1;2 | ffffffffffffffff;0000000000000001;0000000000000002 | unsigned integer of 8 bytes, big-endian
          -9223372036854775808;-1;2 | 0000000000000080;ffffffffffffffff;0200000000000000 | signed integer of 8 bytes, little-endian
          1000;513;77 | 47ff;0f30;6de2 | unsigned bit field of 10 bits in 2 bytes, little-endian
          1000;513;77 | ff47;300f;e26d | unsigned bit field of 10 bits in 2 bytes, big-endian
          -1000;513;77 | 87c1;1f20;d404 | signed bit field of 12 bits in 2 bytes, little-endian
          98.6;-1.5;1000 | 3333c542;0000c0bf;00007a44 | float of 4 bytes, little-endian
          98.6;0;1e3 | 4058a66666666666;0000000000000000;408f400000000000 | double of 8 bytes, big-endian
          3.14;2.72;-1.41 | db0f4940;54f82d40;f304b5bf | float of 4 bytes, little-endian, rounded to the typed digits
          1.5;-2.25;98.6 | 3e00;c080;562a | half float of 2 bytes, big-endian
          98.6;-1.5;1000 | 333342c5;0000bfc0;0000447a | float with swapped words of 4 bytes, big-endian
          2175;587;999999 | 002175;000587;999999 | BCD of 3 bytes, big-endian
          2175;587;31 | 7521;8705;3100 | BCD of 2 bytes, little-endian
          257;16384;5 | 00000201;00010000;00000005 | seven-bit integer of 4 bytes, big-endian
          -300;200;-7 | 812c;00c8;8007 | sign and magnitude of 2 bytes, big-endian
          250;9;1875 | 323530202020;392020202020;313837352020 | decimal text of 6 bytes
          250;9;1875 | 202020323530;202020202039;202031383735 | decimal text of 6 bytes
          420;493;0o600 | 3030303036343400;3030303037353500;3030303036303000 | octal text of 8 bytes
          21.5;-4;100.1 | d700;d8ff;e903 | signed integer of 2 bytes, little-endian, in tenths
          19.99;5;0.25 | 000007cf;000001f4;00000019 | unsigned integer of 4 bytes, big-endian, in hundredths
          19.99;5;10.25 | 1999;0500;1025 | BCD of 2 bytes, big-endian, in hundredths
          1.5;2.25;98.6 | 00018000;00024000;0062999a | unsigned integer of 4 bytes, big-endian, fixed point with 16 bits of fraction
          1.5;2.25;100.75 | 8001;4002;c064 | unsigned integer of 2 bytes, little-endian, fixed point with 8 bits of fraction
          2001-09-09T01:46:40Z;1970-01-02 01:00:00+01:00 | 3b9aca00;00015180 | unsigned integer of 4 bytes, big-endian, a time in seconds since 1970
          2001-09-09T01:46:40Z;2001-09-09T01:46:41Z | 000000e8d4a5107b;000000e8d4a513e8 | unsigned integer of 8 bytes, big-endian, a time in milliseconds since 1970
          2001-09-09T01:46:40Z | 0080ff44d138c101 | unsigned integer of 8 bytes, little-endian, a time in ticks of 100 ns since 1601
          2001-09-09T01:46:40Z | 303733343635343530303000 | octal text of 12 bytes, a time in seconds since 1970
          2001-02-03T04:05:06 | a320432a | DOS time of 4 bytes, little-endian
          Alice;Bob; | 416c696365000000;426f620000000000;0000000000000000 | text of 8 bytes in US-ASCII
          Alice;Bob | 416c696365;426f620065 | text of 5 bytes in US-ASCII
          Alice;Bob | 416c696365202020;426f622020202020 | text of 8 bytes in US-ASCII, padded with spaces
          Zoë;Bob | 5a6fc3ab00;426f620000 | text of 5 bytes in UTF-8
          Zoë;Bob | 5a6feb00;426f6200 | text of 4 bytes in windows-1252
          Zoë;Bob | 5a6f8900;426f6200 | text of 4 bytes in IBM437
          Zoë;Al | 5a006f00eb000000;41006c0000000000 | text of 8 bytes in UTF-16LE
          Zoë;Al | 005a006f00eb0000;0041006c00000000 | text of 8 bytes in UTF-16BE
          JOB;AT | d1d6c24040;c1e3404040 | text of 5 bytes in IBM037, padded with spaces
          Red 2;Ann 10 | 91a4a37ff8505050;80adad7ff7f65050 | text of 8 bytes in an alphabet of its own
          """)
  void theRightReadingComesFirst(String typed, String hex, String reading) {
    List<String> values = List.of(typed.split(";", -1));
    List<Bytes> files = Planted.inNoise(1, Stream.of(hex.split(";")).map(Planted::bytes).toList());

    List<Match> matches = Finder.find(files, values).matches();

    assertThat(matches.get(0).offset() + " " + matches.get(0).reading())
        .isEqualTo(Planted.OFFSET + " " + reading);
    for (Match match : matches.stream().flatMap(one -> one.readings().stream()).toList()) {
      for (int file = 0; file < files.size(); file++) {
        Value read = Planted.read(match, files.get(file)).get();
        assertWithMessage("%s reads %s", match, read)
            .that(TypedValue.of(values.get(file)).is(read))
            .isTrue();
      }
    }
  }

  @Test
  void flagIsFoundAsOneBit() {
    Found found =
        Finder.find(Planted.files("ff 14", "ff 10", "00 0c"), List.of("true", "FALSE", "true"));

    assertThat(found.places()).isEqualTo(1);
    assertThat(found.matches().get(0).offset()).isEqualTo(1);
    assertThat(found.matches().get(0).slot().mask().orElseThrow()).isEqualTo(0x04);
  }

  @Test
  void alphabetHasItsRunsAndItsEnd() {
    List<Bytes> files = Planted.files("91a4a37ff8 50 00 00 01", "80adad7ff7f6 50 00 02");

    Slot slot = Finder.find(files, List.of("Red 2", "Ann 10")).matches().get(0).slot();

    CharTable table = slot.text().table().orElseThrow();
    assertThat(table.runs())
        .containsExactly(
            "7F= ABCDEFGHIJKLMNOPQRSTUVWXYZ", "A0=abcdefghijklmnopqrstuvwxyz", "F6=0123456789");
    assertThat(table.end().orElseThrow()).isEqualTo(0x50);
    assertThat(slot.span().size()).isEqualTo(8);
  }

  @Test
  void alphabetMustBeTheSameInEveryFile() {
    assertThat(Finder.find(Planted.files("918483", "928584"), List.of("RED", "RED")).places())
        .isEqualTo(0);
  }

  @Test
  void floatThatRoundsToOtherDigitsIsNotFound() {
    // 3.1449 and 3.1451, as doubles.
    assertThat(
            Finder.find(Planted.files("400928c154c985f0"), List.of("3.14"))
                .matches()
                .get(0)
                .reading())
        .startsWith("double");
    assertThat(Finder.find(Planted.files("4009292a30553261"), List.of("3.14")).places())
        .isEqualTo(0);
  }
}
