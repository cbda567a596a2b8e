package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.slotwise.cli.testing.Run.slotwise;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each test runs beside an unsaved edit, which no refused request may save, drop or add to. */
class RefusedRequestsTest extends InTown {
  private static final int MEBIBYTE = 1 << 20;
  private static final Map<String, String> CALLS =
      Map.of(
          "state", "{}",
          "bytes", "{\"from\": 0, \"count\": 40}",
          "write", "{\"offset\": 0, \"hex\": \"00\"}",
          "discard", "{}",
          "save", "{\"force\": true}");

  private Inspector inspector;
  private String root;
  private String host;

  @BeforeEach
  void startWithAnEdit() {
    inspector = inspect(file);
    inspector.call("write", "{offset: 36, hex: '11'}");
    root = inspector.address.getPath();
    host = "Host: " + inspector.address.getAuthority();
  }

  @AfterEach
  void nothingHasChanged() throws IOException {
    assertThat(onDisk()).isEqualTo(TOWN);
    assertThat(inspector.call("state").texts("edits")).containsExactly("offset 36 = 11");
  }

  @Test
  void listensOnLoopbackOnly() throws IOException {
    List<Path> tables = List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"));
    assumeTrue(Files.exists(tables.get(0)), "this test reads Linux's table of sockets");
    String port = ":%04X".formatted(inspector.address.getPort());
    List<String> listening = new ArrayList<>();
    for (Path table : tables.stream().filter(Files::exists).toList()) {
      Files.readAllLines(table).stream()
          .map(line -> line.strip().split(" +"))
          .filter(columns -> columns[1].endsWith(port) && columns[3].equals("0A"))
          .forEach(columns -> listening.add(columns[1]));
    }
    assertThat(listening).hasSize(1);
    // 127.0.0.1, by itself or as IPv6 writes it.
    assertThat(listening.get(0)).matches("(0{16}FFFF0000)?0100007F" + port);
  }

  @Test
  void eachRunHasALongTokenOfItsOwn() {
    assertThat(inspector.address.toString()).matches("http://127\\.0\\.0\\.1:\\d+/[0-9a-f]{32,}/");
    assertThat(inspect(file).address.getPath()).isNotEqualTo(root);
  }

  @Test
  void thePagesOwnRequestsAreServedUnderBothNamesOfThisMachine() throws IOException {
    for (String name : List.of("127.0.0.1", "localhost")) {
      String own = name + ":" + inspector.address.getPort();
      String answer =
          send(
              "POST " + root + "api/bytes",
              CALLS.get("bytes"),
              "Host: " + own,
              "Origin: http://" + own);
      assertThat(answer).startsWith("HTTP/1.1 200");
      assertThat(answer).contains("Ave Roma");
    }
  }

  @Test
  void noTokenIsRefused() throws IOException {
    assertAllForbidden("/", host);
    assertAllForbidden("/x//", host);
  }

  @Test
  void aWrongTokenIsRefused() throws IOException {
    String token = root.replace("/", "");
    String ofAnotherRun = inspect(file).address.getPath().replace("/", "");
    for (String wrong : List.of(ofAnotherRun, token.substring(1), token + "0", "x/" + token)) {
      assertAllForbidden("/" + wrong + "/", host);
    }
  }

  @Test
  void aWrongHostIsRefused() throws IOException {
    int port = inspector.address.getPort();
    assertAllForbidden(root, "Host: other.example:" + port);
    assertAllForbidden(root, "Host: 127.0.0.1.other.example:" + port);
    assertAllForbidden(root, "Host: 127.0.0.1");
    // Some JDKs refuse these two before the inspector sees them, with another status.
    assertThat(send("POST " + root + "api/save", "{}", host, "Host: other.example"))
        .startsWith("HTTP/1.1 40");
    assertThat(send("POST " + root + "api/save", "{}")).startsWith("HTTP/1.1 40");
  }

  @Test
  void aWrongOriginIsRefused() throws IOException {
    String own = inspector.address.getAuthority();
    for (String origin :
        List.of("http://other.example", "null", "https://" + own, "http://" + own + "0")) {
      assertAllForbidden(root, host, "Origin: " + origin);
    }
  }

  @Test
  void aWrongMethodIsRefused() throws IOException {
    for (String method : List.of("GET", "HEAD", "PUT", "DELETE", "OPTIONS")) {
      assertRefused(405, send(method + " " + root + "api/save", "", host));
    }
    assertRefused(405, send("POST " + root, "", host));
  }

  @Test
  void aRequestMayHaveOneMebibyteAndNoMore() {
    assertThat(inspector.post("state", "{}" + " ".repeat(MEBIBYTE - 2)).statusCode())
        .isEqualTo(200);
    HttpResponse<String> answer = inspector.post("save", "{}" + " ".repeat(MEBIBYTE - 1));
    assertThat(answer.statusCode()).isEqualTo(413);
    assertThat(answer.body()).contains("at most 1 MiB");
  }

  @Test
  void malformedJsonIsRefused() throws IOException {
    for (String body :
        List.of("", "{", "[]", "null", "{} {}", "{force: true}", "[".repeat(100_000))) {
      String answer = send("POST " + root + "api/save", body, host);
      assertRefused(400, answer);
      assertThat(answer).contains("no JSON");
    }
  }

  @Test
  void aFieldThatIsMissingOrOutOfRangeIsNamed() {
    for (String from : List.of("-1", "1.5", "'0'", "null", "[0]", "99999999999999999999")) {
      assertThat(inspector.refused("bytes", "{from: %s, count: 1}", from).text("error"))
          .contains("from should be a whole number");
    }
    assertThat(inspector.refused("bytes", "{from: 0, count: 16385}").text("error"))
        .contains("count should be a whole number from 0 to 16384");
    assertThat(inspector.refused("tree", "{open: 'x', from: 0, count: 1}").text("error"))
        .contains("open should be an array");
    assertThat(inspector.refused("node", "{}").text("error")).contains("id should be a string");
    assertThat(inspector.refused("erase", "{}").text("error")).contains("no such call");
  }

  @Test
  void noPathLeavesThePagesFolder() throws IOException {
    for (String path :
        List.of(
            "../Server.class",
            "..%2FServer.class",
            "%2e%2e/page/index.html",
            "../page/index.html",
            "..%5Cpage%5Cindex.html",
            "/dev/slotwise/cli/inspector/page/index.html",
            "index.html%00",
            "town.bin",
            file.toUri().getRawPath(),
            "../".repeat(20) + file.toUri().getRawPath())) {
      assertRefused(404, send("GET " + root + path, "", host));
    }
  }

  @Test
  void everyAnswerCarriesTheSecurityHeaders() throws IOException {
    for (String request : List.of("GET " + root, "POST " + root + "api/state", "GET /")) {
      String answer = send(request, request.startsWith("POST") ? "{}" : "", host);
      String head = answer.substring(0, answer.indexOf("\r\n\r\n")).toLowerCase(Locale.ROOT);
      assertThat(head.lines().toList())
          .containsAtLeast(
              "x-content-type-options: nosniff",
              "cache-control: no-store",
              "referrer-policy: same-origin",
              "cross-origin-resource-policy: same-origin");
      assertThat(head).contains("content-security-policy: default-src 'none'; script-src 'self';");
      assertThat(head).contains("frame-ancestors 'none'");
      assertThat(head).doesNotContainMatch("unsafe-|access-control-allow");
    }
  }

  @Test
  void aPortThatIsTakenOrImpossibleIsExplained() {
    int taken = inspector.address.getPort();
    assertThat(slotwise("inspect", file, "--no-browser", "--port", taken).trouble())
        .contains("cannot listen on port " + taken);
    assertThat(slotwise("inspect", file, "--no-browser", "--port", 65_536).trouble())
        .contains("from 0 to 65535");
  }

  private void assertAllForbidden(String start, String... headers) throws IOException {
    assertRefused(403, send("GET " + start, "", headers));
    for (Map.Entry<String, String> call : CALLS.entrySet()) {
      assertRefused(403, send("POST " + start + "api/" + call.getKey(), call.getValue(), headers));
    }
  }

  private void assertRefused(int status, String answer) {
    assertWithMessage("%s", answer).that(answer).startsWith("HTTP/1.1 " + status);
    assertThat(answer).doesNotContainMatch("TOWN|544f574e|town\\.bin|Exception");
    assertThat(answer).doesNotContain(root.replace("/", ""));
  }

  /** Speaks to the inspector over a bare socket, since an HTTP client puts such requests right. */
  private String send(String request, String body, String... headers) throws IOException {
    List<String> lines = new ArrayList<>(List.of(request + " HTTP/1.1"));
    lines.addAll(List.of(headers));
    lines.addAll(List.of("Connection: close", "Content-Length: " + body.length(), "", body));
    try (Socket socket = new Socket(inspector.address.getHost(), inspector.address.getPort())) {
      socket.setSoTimeout((int) Inspector.PATIENCE.toMillis());
      socket.getOutputStream().write(String.join("\r\n", lines).getBytes(UTF_8));
      return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
  }
}
