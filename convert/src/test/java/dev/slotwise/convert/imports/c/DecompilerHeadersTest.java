package dev.slotwise.convert.imports.c;

import static com.google.common.truth.Truth.assertThat;
import static dev.slotwise.convert.imports.c.Importer.layout;
import static dev.slotwise.convert.imports.c.Importer.lines;

import dev.slotwise.convert.imports.Imported;
import dev.slotwise.schema.Layout;
import dev.slotwise.schema.Slot;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Headers in the styles of Ghidra and IDA import as they are. */
class DecompilerHeadersTest {
  @TempDir Path folder;

  @BeforeAll
  static void requireClang() throws Exception {
    Importer.requireClang();
  }

  private static final String GHIDRA =
      """
      typedef unsigned char   undefined;
      typedef unsigned int    undefined3;
      typedef unsigned short    byte;
      typedef struct Ship Ship, *PShip;
      struct Ship {
          undefined field0_0x0;
          undefined4 field1_0x1;
          undefined3 field2_0x5;
          dword tons; byte own;
          int field5_0xe;
          pointer next;
          Ship *32 __((image-base-relative)) last;
      };
      """;

  @Test
  void ghidrasFillerBecomesGapsAndTheHeadersOwnTypesCount() throws IOException {
    assertThat(lines(importer().pack(1).main(GHIDRA)))
        .containsExactly(
            "@Slot(offset = 8, size = 4) @Unsigned long tons();",
            "@Slot(offset = 12, size = 2) @Unsigned int own();",
            "@Slot(offset = 14, size = 4) int field0xe();",
            "@Slot(offset = 18, size = 4) @Unsigned @Hex long next();",
            "@Slot(offset = 22, size = 4) @Unsigned long last();",
            "@Gap(offset = 0, size = 8)")
        .inOrder();
  }

  @Test
  void anOffsetInANameThatDisagreesSuggestsPacking() {
    assertThat(importer().refusal(GHIDRA))
        .startsWith(
            "ship.h:7: field1_0x1 is named for the offset 0x1, but clang puts it at 0x4.\nTry --pack 1");
    assertThat(importer().refusal("struct ship { char field_0; int field_1; };"))
        .contains("Try --pack 1");
  }

  @Test
  void ghidrasTypedefsOfBuiltInNamesAreNoErrorsAndOnlyMissingWordsAreReported() throws IOException {
    Imported imported =
        importer()
            .target("msvc32")
            .read(
                """
    typedef unsigned char   undefined;
    typedef unsigned char    bool;
    typedef bool _Bool;
    typedef unsigned long    ulong;
    typedef ulong size_t;
    struct Ship { size_t length; ulong tons; dword crew; };
    """);
    assertThat(layout(imported, "Ship").size()).isEqualTo(12);
    assertThat(imported.remarks())
        .containsExactly("These words were given their usual meaning: dword, size_t.");
  }

  @Test
  void anEmptyClassTakesAByteAsAMemberAndNoneAsABase() throws IOException {
    Layout ship =
        importer()
            .target("msvc32")
            .main(
                """
    struct __cppobj Empty
    {
    };
    struct __cppobj Hollow : Empty {};
    struct __cppobj Ship : Hollow
    {
      Empty tag;
      char mark;
      void (__thiscall *~Ship)(Ship *this);
    };
    """);
    assertThat(lines(ship))
        .containsExactly(
            "@Slot(offset = 0, size = 1) Empty tag();",
            "@Slot(offset = 1, size = 1) @Signed int mark();",
            "@Slot(offset = 4, size = 4) @Unsigned @Hex long destroyShip();",
            "@Gap(offset = 2, size = 2)");
  }

  @Test
  void numberedMembersAndALonePadAreNoFiller() throws IOException {
    Layout ship =
        importer()
            .main("struct ship { int field_1, field_2; short pad, _padding; char pad2[4]; };");
    assertThat(ship.slots().stream().map(Slot::name)).containsExactly("field1", "field2", "pad");
  }

  @ParameterizedTest
  @CsvSource({"i386", "msvc32"})
  void idasWordsTagsAndBaseClassesAreUnderstood(String target) throws IOException {
    Imported imported =
        importer()
            .target(target)
            .read(
                """
        /* 1 */
        enum Hull::Rig : __int16
        {
          NO_RIG = 0xFFFF,
        };
        /* 2 */
        struct __cppobj __unaligned __declspec(align(2)) Hull::Part
        {
          unsigned __int8 kind;
          _BYTE gap1[2];
          _DWORD dword3;
          __int32 field_7;
        };
        struct __cppobj Ship : Hull::Part
        {
          Hull::Rig rig;
          __unaligned __declspec(align(1)) _DWORD tons;
          void (__fastcall *sail)(Ship *this);
        };
        """);
    assertThat(layout(imported, "HullPart").doc()).isEmpty();
    assertThat(lines(layout(imported, "HullPart")))
        .containsExactly(
            "@Slot(offset = 0, size = 1) @Unsigned int kind();",
                "@Slot(offset = 7, size = 4) int field7();",
            "@Gap(offset = 1, size = 6)", "@Gap(offset = 11, size = 1)");
    assertThat(lines(layout(imported, "Ship")))
        .containsExactly(
            "@Slot(offset = 0, size = 12) HullPart baseHullPart();",
            "@Slot(offset = 12, size = 2) @Signed Optional<HullRig> rig();",
            "@Slot(offset = 14, size = 4) @Unsigned long tons();",
            "@Slot(offset = 20, size = 4) @Unsigned @Hex long sail();",
            "@Gap(offset = 18, size = 2)");
  }

  @Test
  void membersMayBeCalledNearAndFar() throws IOException {
    Layout view = importer().main("struct view { dword id; float near; float far; };");
    assertThat(view.slots().stream().map(Slot::name)).containsExactly("id", "near", "far");
  }

  private Importer importer() {
    return new Importer(folder);
  }
}
