package dev.slotwise.convert.imports.c;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.convert.imports.c.Importer.layout;
import static dev.slotwise.convert.imports.c.Importer.lines;
import static dev.slotwise.convert.imports.c.Importer.member;

import dev.slotwise.convert.imports.Imported;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.convert.testing.Compiled;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import dev.slotwise.schema.Span;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each kind of C member becomes the slot that a person would write. The target is i386. */
class MembersBecomeSlotsTest {
  @TempDir Path folder;

  @BeforeAll
  static void requireClang() throws Exception {
    Importer.requireClang();
  }

  @Test
  void numbersKeepTheirSizeAndSignAndPaddingIsAGap() throws IOException {
    Layout ship =
        importer()
            .main(
                """
        #include <stdbool.h>
        #include <stdint.h>
        struct ship { char mark; uint16_t crew; bool afloat; uint32_t cargo_tons; int64_t id; float draught; double speed; struct ship *next; };
        """);
    assertThat(ship.size()).isEqualTo(36);
    assertThat(lines(ship))
        .containsExactly(
            "@Slot(offset = 0, size = 1) @Signed int mark();",
            "@Slot(offset = 2, size = 2) @Unsigned int crew();",
            "@Slot(offset = 4, size = 1) boolean afloat();",
            "@Slot(offset = 8, size = 4) @Unsigned long cargoTons();",
            "@Slot(offset = 12, size = 8) long id();",
            "@Slot(offset = 20, size = 4) float draught();",
            "@Slot(offset = 24, size = 8) double speed();",
            "@Slot(offset = 32, size = 4) @Unsigned @Hex long next();",
            "@Gap(offset = 1, size = 1)",
            "@Gap(offset = 5, size = 3)")
        .inOrder();
  }

  @Test
  void arraysAreTextBytesOrNumbers() throws IOException {
    Layout ship =
        importer()
            .charset("IBM437")
            .main(
                """
        typedef unsigned short WCHAR;
        struct ship { char name[4]; char crew[2][4]; unsigned char flag[4]; unsigned char deck[2][2]; WCHAR port[2];
          void (*hooks[2])(int); int (*row)[9]; short hold[2][3][1][1][2]; };
        """);
    assertThat(lines(ship))
        .containsExactly(
            "@Slot(offset = 0, size = 4) @Text(charset = \"IBM437\") String name();",
            "@Slot(offset = 4, size = 8) @Count(2) @Text(charset = \"IBM437\") String crew(int index);",
            "@Slot(offset = 12, size = 4) byte[] flag();",
            "@Slot(offset = 16, size = 4) @Count({2, 2}) @Unsigned int deck(int row, int column);",
            "@Slot(offset = 20, size = 4) @Text(charset = \"UTF-16LE\") String port();",
            "@Slot(offset = 24, size = 8) @Count(2) @Unsigned @Hex long hooks(int index);",
            "@Slot(offset = 32, size = 4) @Unsigned @Hex long row();",
            "@Slot(offset = 36, size = 24) @Count({6, 1, 1, 2}) @Signed int hold(int block, int layer, int row, int column);")
        .inOrder();
    assertThat(member(ship, "hold").doc())
        .isEqualTo("In C it is short[2][3][1][1][2]. Its first 2 dimensions are one here.");
  }

  @Test
  void whatJavaCannotHoldIsBytesWithAComment() throws IOException {
    Layout ship =
        importer()
            .target("x86-64")
            .main(
                "struct ship { long double a; __int128 b; float c __attribute__((vector_size(16))); _Complex double d; };");
    assertThat(lines(ship))
        .containsExactly(
            "@Slot(offset = 0, size = 16) byte[] a();", "@Slot(offset = 16, size = 16) byte[] b();",
            "@Slot(offset = 32, size = 16) byte[] c();",
                "@Slot(offset = 48, size = 16) byte[] d();");
    assertThat(member(ship, "a").doc())
        .isEqualTo("In C it is long double, which has no Java type.");
  }

  @Test
  void theLongestMemberOfAUnionOwnsItsBytesAndAnonymousMembersJoinTheHolder() throws IOException {
    Layout ship =
        importer()
            .main(
                """
        #define BOTH struct { char x; } bow; struct { int y; } stern;
        struct ship { union { char tag; struct { short low, high; }; }; BOTH };
        #define bow no.such.member
        """);
    assertThat(lines(ship))
        .containsExactly(
            "@Slot(offset = 0, size = 1) @Signed @Overlay int tag();",
            "@Slot(offset = 0, size = 2) @Signed int low();",
            "@Slot(offset = 2, size = 2) @Signed int high();",
            "@Slot(offset = 4, size = 1) ShipBow bow();",
            "@Slot(offset = 8, size = 4) ShipStern stern();",
            "@Gap(offset = 5, size = 3)");
  }

  @Test
  void enumsKeepTheirCodesAndTheFirstNameOfEach() throws IOException {
    Layout ship =
        importer()
            .main(
                """
        typedef enum { SUNK = -1, DOCKED, MOORED = 0, AT_SEA = 7 } state_t;
        struct ship { state_t state; enum { OAK, PINE } wood : 1; state_t narrow : 3; };
        """);
    assertThat(lines(ship))
        .containsExactly(
            "@Slot(offset = 0, size = 4) @Signed Optional<State> state();",
            "@Slot(offset = 4, size = 4) @Bits(0x1) Optional<ShipWood> wood();",
            "@Slot(offset = 4, size = 4) @Bits(0xE) @Signed int narrow();");
    assertThat(
            member(ship, "state").enumeration().constants().stream()
                .map(
                    constant ->
                        constant.name() + " " + constant.firstCode() + " " + constant.doc()))
        .containsExactly("SUNK -1 ", "DOCKED 0 Also named MOORED.", "AT_SEA 7 ")
        .inOrder();
    assertThat(member(ship, "narrow").doc())
        .isEqualTo("In C it is an enum that has AT_SEA = 7, which these bits cannot hold.");
  }

  @Test
  void anEnumMayUseAllSixtyFourBits() throws IOException {
    Layout ship =
        importer()
            .main(
                "enum id : unsigned long long { LAST = 0x8000000000000001 }; struct ship { enum id id; };");
    assertThat(member(ship, "id").enumeration().constants().get(0).firstCode())
        .isEqualTo(0x8000000000000001L);
  }

  @ParameterizedTest
  @CsvSource({"i386, 0, 0x7, 0, 0x1E0", "mips, 0, 0xE000, 0, 0x780", "msvc32, 0, 0x7, 0, 0x1E0"})
  void bitFieldsFollowTheTarget(
      String target, int offsetOfA, long maskOfA, int offsetOfB, long maskOfB) throws IOException {
    Layout ship =
        importer()
            .target(target)
            .main("struct ship { unsigned short a : 3, : 2, b : 4, : 0, c : 1; };");
    assertThat(member(ship, "a").span()).isEqualTo(new Span(offsetOfA, 2));
    assertThat(member(ship, "a").mask()).hasValue(maskOfA);
    assertThat(member(ship, "b").span()).isEqualTo(new Span(offsetOfB, 2));
    assertThat(member(ship, "b").mask()).hasValue(maskOfB);
    assertThat(member(ship, "c").span()).isEqualTo(new Span(2, 2));
  }

  @Test
  void aPackedBitFieldOverNineBytesIsCutInTwo() throws IOException {
    Layout ship =
        importer()
            .main("struct ship { char a : 3; long long b : 63; char c; } __attribute__((packed));");
    assertThat(lines(ship))
        .containsExactly(
            "@Slot(offset = 0, size = 1) @Bits(0x7) @Signed int a();",
            "@Slot(offset = 0, size = 8) @Bits(from = 3, count = 32) long bLow();",
            "@Slot(offset = 4, size = 5) @Bits(from = 3, count = 31) @Signed int bHigh();",
            "@Slot(offset = 9, size = 1) @Signed int c();");
  }

  @Test
  void aFlexibleMemberIsAPartWhereItsStructComesLast() throws IOException {
    Imported imported =
        importer()
            .read(
                """
        struct log { int count; char kind; short days[]; };
        struct note { int length; unsigned char data[0]; };
        struct last { int id; struct log log; };
        struct first { struct log log; int id; };
        """);
    assertThat(layout(imported, "Log").size()).isEqualTo(6);
    assertThat(lines(layout(imported, "Log")))
        .contains("@Part(each = \"2\") @Signed List<Integer> days();");
    assertThat(lines(layout(imported, "Note"))).contains("@Part ByteBuffer data();");
    assertThat(lines(layout(imported, "Last"))).contains("@Part Log log();");
    assertThat(lines(layout(imported, "First")))
        .contains("@Slot(offset = 0, size = 8) LogHead log();");
  }

  @Test
  void awkwardNamesAndCommentsCompile() throws IOException {
    Layout ship =
        importer()
            .main(
                """
        struct ship {
          int class; // @deprecated <b> \\u002a/ {@link X}
          int a_b, aB, size, to_string;
          unsigned long long all : 64;
          float heat, heat_raw;
          char rest[];
        };
        """);
    assertThat(ship.members().stream().map(Slot::name))
        .containsExactly(
            "classValue",
            "aB",
            "aBValue",
            "size",
            "toStringValue",
            "all",
            "heat",
            "heatRaw",
            "rest")
        .inOrder();
    assertThat(member(ship, "classValue").doc()).endsWith("Its original name is class.");
    Layout compiled =
        Compiled.source(folder, ship.name(), JavaPrinter.print(ship).get(ship.name()));
    assertThat(lines(compiled)).isEqualTo(lines(ship));
  }

  private Importer importer() {
    return new Importer(folder);
  }
}
