package dev.slotwise.caesar2.text;

import dev.slotwise.Derived;
import dev.slotwise.Given;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Part;
import dev.slotwise.Text;
import dev.slotwise.When;
import java.util.Optional;

/** The record of a page in {@code HELP.ENG}, with the text that it leads to. */
@Layout(size = 58)
public interface Page extends HelpPage {
  /** Its place among the records. */
  @Given
  int number();

  /** The {@link #recordsEnd} of the page before. */
  @Given
  long limit();

  /** Where the records end at the latest: the lowest text offset up to this page. */
  @Derived("has(title) ? min(limit, textOffset) : limit")
  long recordsEnd();

  /** The first string, if the page has text. */
  @Part(at = "textOffset")
  @Overlay
  @When("number > 0 && textOffset != 0")
  @Text(charset = "IBM437")
  Optional<String> title();

  /**
   * The string after the title. As in the game, that is the next page's title if this page stores
   * only one string.
   */
  @Part(at = "end(title)")
  @Overlay
  @When("has(title) && end(title) <= lastIndexOf(0)")
  @Text(charset = "IBM437")
  Optional<String> body();
}
