package dev.slotwise.caesar2.save;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.slotwise.caesar2.save.FactTables.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the model's Javadoc as honest as the tables about what is not known. */
class JavadocTest {
  private static final Path SOURCES = Path.of("src/main/java/dev/slotwise/caesar2/save");
  private static final Pattern DOCUMENTED_SLOT =
      Pattern.compile("/\\*\\*((?:[^*]|\\*(?!/))*+)\\*/\\s*@Slot[^;]*\\s(\\w+)\\([\\w, ]*\\);");

  @ParameterizedTest
  @MethodSource("dev.slotwise.caesar2.save.ExpectedModel#layouts")
  void everyFieldIsDocumentedAndEveryGuessIsMarked(String layout)
      throws IOException, ClassNotFoundException {
    Map<String, String> javadoc = javadocBySlot(JavaNames.modelClass(JavaNames.type(layout)));
    for (Field field : ExpectedModel.slotsOf(layout)) {
      String slot = JavaNames.method(field.name());
      assertThat(javadoc).containsKey(slot);
      assertWithMessage("%s is marked as a guess", slot)
          .that(javadoc.get(slot).contains("A guess from its name"))
          .isEqualTo(field.meaning().contains("from its name only"));
      if (field.meaning().contains("uncertain")) {
        assertWithMessage(slot).that(javadoc.get(slot)).contains("uncertain");
      }
    }
  }

  private static Map<String, String> javadocBySlot(Class<?> type) throws IOException {
    Map<String, String> javadoc = new HashMap<>();
    for (Class<?> topic : type.getInterfaces()) {
      javadoc.putAll(javadocBySlot(topic));
    }
    Matcher slots =
        DOCUMENTED_SLOT.matcher(Files.readString(SOURCES.resolve(type.getSimpleName() + ".java")));
    while (slots.find()) {
      javadoc.put(slots.group(2), slots.group(1).replaceAll("\\s*\n\\s*\\*?\\s*", " "));
    }
    return javadoc;
  }
}
