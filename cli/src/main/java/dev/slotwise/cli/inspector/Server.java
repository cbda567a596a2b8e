package dev.slotwise.cli.inspector;

import com.google.gson.JsonObject;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.slotwise.cli.files.Failures;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.inspect.InspectException;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Serves the page and its calls, on loopback only. */
public final class Server implements AutoCloseable {
  private static final int LARGEST_REQUEST = 1 << 20;
  private static final String CALLS = "api/";
  private static final Pattern PAGE_FILE = Pattern.compile("[a-z-]+\\.(html|js|css|svg)");
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html",
          "js",
          "text/javascript",
          "css",
          "text/css",
          "svg",
          "image/svg+xml",
          "json",
          "application/json");
  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
          "X-Content-Type-Options",
          "nosniff",
          "Referrer-Policy",
          "same-origin",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "Cache-Control",
          "no-store");

  private record Answer(int status, String type, String body) {}

  private final HttpServer http;
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Gate gate;
  private final Api api;
  private final Consumer<RuntimeException> bugs;

  /** Starts to serve. Port 0 stands for any that is free. */
  public Server(Session session, int port, Consumer<RuntimeException> bugs) throws IOException {
    // Without this, each small answer waits 40 ms for the packet before it to be acknowledged.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    try {
      this.http =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    } catch (BindException e) {
      throw new IOException(
          "cannot listen on port "
              + port
              + ": "
              + e.getMessage()
              + "; leave out --port to get a free one",
          e);
    }
    this.gate = new Gate(http.getAddress().getPort());
    this.api = new Api(session);
    this.bugs = bugs;
    http.createContext("/", this::handle);
    http.setExecutor(threads);
    http.start();
  }

  public URI address() {
    return gate.address();
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdownNow();
  }

  private void handle(HttpExchange request) throws IOException {
    try (request) {
      Answer answer = answerOrFailure(request);
      byte[] body = answer.body().getBytes(StandardCharsets.UTF_8);
      HEADERS.forEach(request.getResponseHeaders()::set);
      request
          .getResponseHeaders()
          .set("Content-Type", TYPES.get(answer.type()) + "; charset=utf-8");
      boolean hasBody = !request.getRequestMethod().equals("HEAD");
      request.sendResponseHeaders(answer.status(), hasBody ? body.length : -1);
      if (hasBody) {
        request.getResponseBody().write(body);
      }
    }
  }

  private Answer answerOrFailure(HttpExchange request) {
    try {
      return answer(request, gate.admit(request));
    } catch (Refusal e) {
      return failure(
          e.reason.status,
          String.valueOf(e.getMessage()),
          e.reason.name().toLowerCase(Locale.ROOT));
    } catch (BadInputException | InspectException e) {
      return failure(400, String.valueOf(e.getMessage()), "");
    } catch (IOException e) {
      return failure(400, Failures.describe(e), "");
    } catch (InternalError mappedFileShrank) {
      return failure(400, "The file became shorter while it was read.", "");
    } catch (RuntimeException bug) {
      bugs.accept(bug);
      return failure(500, "This is a fault in Slotwise; the terminal has the details.", "");
    }
  }

  private Answer answer(HttpExchange request, String asked) throws IOException {
    String method = asked.startsWith(CALLS) ? "POST" : "GET";
    if (!request.getRequestMethod().equals(method)) {
      throw new Refusal(Refusal.Reason.WRONG_METHOD, "Use " + method + " for this.");
    }
    if (!asked.startsWith(CALLS)) {
      return pageFile(asked.isEmpty() ? "index.html" : asked);
    }
    byte[] body = request.getRequestBody().readNBytes(LARGEST_REQUEST + 1);
    if (body.length > LARGEST_REQUEST) {
      throw new Refusal(Refusal.Reason.TOO_LARGE, "A request has at most 1 MiB.");
    }
    return new Answer(
        200,
        "json",
        api.call(asked.substring(CALLS.length()), new String(body, StandardCharsets.UTF_8)));
  }

  private static Answer pageFile(String name) throws IOException {
    Matcher file = PAGE_FILE.matcher(name);
    try (InputStream in =
        file.matches() ? Server.class.getResourceAsStream("page/" + name) : null) {
      if (in == null) {
        throw new Refusal(Refusal.Reason.NOT_FOUND, "The page has no such file.");
      }
      return new Answer(200, file.group(1), new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  private static Answer failure(int status, String message, String code) {
    JsonObject json = new JsonObject();
    json.addProperty("error", message);
    json.addProperty("code", code);
    return new Answer(status, "json", json.toString());
  }
}
