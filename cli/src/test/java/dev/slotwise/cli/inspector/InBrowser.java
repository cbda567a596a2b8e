package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/**
 * Drives the page in Chromium. A test also fails if a script throws or breaks the page's policy.
 */
abstract class InBrowser extends InTown {
  Page page;

  @BeforeEach
  void findBrowser() throws IOException, InterruptedException {
    page = Page.shared();
  }

  @AfterEach
  void leavePage() {
    // This runs for a test that was skipped, too.
    if (page != null) {
      assertWithMessage("errors in the browser's console").that(page.leave()).isEmpty();
    }
  }
}
