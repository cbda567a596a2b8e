package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import org.junit.jupiter.api.Test;

/** What a real browser sends, where {@link RefusedRequestsTest} writes the headers by hand. */
class PageRefusalsTest extends InBrowser {
  @Test
  void anAddressWithoutItsTokenShowsNothingOfTheFile() {
    Inspector inspector = inspect(file);
    for (String path : new String[] {"/", "/" + "0".repeat(48) + "/"}) {
      page.open(inspector.address.resolve(path));
      page.mentions("body", "Open the whole address");
      page.lacks("#hex");
    }
  }

  @Test
  void anotherSitesNameForThisMachineIsRefusedEvenWithTheToken() {
    String address = inspect(file).address.toString();
    page.open(URI.create(address.replace("127.0.0.1", Page.OTHER_SITE)));
    page.mentions("body", "another host");
    page.lacks("#hex");
  }

  @Test
  void aFormOnAnotherSiteCannotSaveEvenWithTheToken() throws IOException {
    Inspector inspector = inspect(file);
    inspector.call("write", "{offset: 36, hex: '11'}");
    // Sent as plain text, this field reads {"a":"="}.
    byte[] form =
        """
        <form method=post enctype=text/plain action='%sapi/save'>
        <input name='{"a":"' value='"}'><button>Send</button></form>
        """
            .formatted(inspector.address)
            .getBytes(UTF_8);
    HttpServer site = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    site.createContext(
        "/",
        request -> {
          try (request) {
            request.getResponseHeaders().set("Content-Type", "text/html");
            request.sendResponseHeaders(200, form.length);
            request.getResponseBody().write(form);
          }
        });
    site.start();
    try {
      page.open(URI.create("http://127.0.0.1:" + site.getAddress().getPort()));
      page.click("button");
      page.mentions("body", "another site");
    } finally {
      site.stop(0);
    }
    assertThat(onDisk()).isEqualTo(TOWN);
  }

  @Test
  void aValuePastTheSizeLimitIsRefusedBesideItsField() {
    page.open(inspectTown());
    page.goTo("motto");
    page.driver.executeScript("document.getElementById('edit-value').value = 'x'.repeat(1 << 20)");
    page.click("#edit-apply");
    page.mentions("#edit-error", "at most 1 MiB");
    page.has("#save:disabled");
  }
}
