package dev.slotwise.caesar2.text;

import dev.slotwise.Given;
import dev.slotwise.Layout;
import dev.slotwise.Part;
import dev.slotwise.Text;
import dev.slotwise.When;
import java.util.List;

/** An entry in the table of {@code C2.ENG}, with the strings that it leads to. */
@Layout(size = 4)
public interface Group extends GroupEntry {
  /** The file that holds it. */
  @Given
  TextLayout file();

  /** Its place in the table. */
  @Given
  int number();

  /**
   * Its strings, empty ones too. They run up to the next group in the file, or else to the file's
   * last NUL.
   */
  @Part(
      in = "file.text",
      at = "textOffset - file.textStart",
      size =
          "has(first(file.groups, it.number > 0 && it.textOffset > textOffset, it.textOffset))"
              + " ? first(file.groups, it.number > 0 && it.textOffset > textOffset, it.textOffset).textOffset - textOffset"
              + " : max(1, lastIndexOf(0) + 1 - textOffset)")
  @When("number > 0")
  @Text(charset = "IBM437")
  List<String> strings();
}
