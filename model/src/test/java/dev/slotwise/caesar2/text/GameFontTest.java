package dev.slotwise.caesar2.text;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.caesar2.fixtures.FactTable;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameFontTest {
  @Test
  void everyByteIsDecodedDrawnAndJudgedAsTheTableSays() {
    List<FactTable.Row> rows = FactTable.rows("font.tsv");
    assertThat(rows).hasSize(256);
    for (FactTable.Row row : rows) {
      byte[] stored = {(byte) row.number("byte")};
      String character = Character.toString(row.number("unicode"));
      boolean hasPicture = !row.text("draws").equals("-");
      String withoutPicture = row.text("drawn").equals("blank") ? " " : "";
      String name = row.text("byte");

      assertWithMessage(name).that(GameFont.decode(stored, 0, 1)).isEqualTo(character);
      assertWithMessage(name).that(GameFont.encode(character)).isEqualTo(stored);
      assertWithMessage(name)
          .that(GameFont.drawn(character))
          .isEqualTo(hasPicture ? Character.toString(row.number("draws")) : withoutPicture);
      assertWithMessage(name)
          .that(GameFont.lackingIn(TextKey.group(1, 0), character))
          .isEqualTo(hasPicture || "_#".contains(character) ? "" : character);
    }
  }

  @Test
  void dollarIsMarkupOnlyInABody() {
    assertThat(GameFont.lackingIn(TextKey.page(1, 1), "a$&&")).isEqualTo("&");
    assertThat(GameFont.lackingIn(TextKey.page(1, 0), "a$&&")).isEqualTo("$&");
  }
}
