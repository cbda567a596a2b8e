package dev.slotwise.cli.inspector;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.google.gson.JsonParser;
import dev.slotwise.cli.Main;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A run of {@code slotwise inspect}, and a client for its calls. */
final class Inspector implements AutoCloseable {
  /** How long a test waits for something before it gives up. Only a failing test takes so long. */
  static final Duration PATIENCE = Duration.ofSeconds(60);

  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** Ends the run, and returns what it printed on standard error. */
  private interface Ending {
    String end() throws IOException, InterruptedException;
  }

  final URI address;
  private final Ending ending;

  private Inspector(String printed, Ending ending) {
    this.address = URI.create(printed.strip());
    this.ending = ending;
  }

  /** Starts the command in this JVM, with each argument's {@code toString}. */
  static Inspector start(Object... arguments) {
    CompletableFuture<String> printed = new CompletableFuture<>();
    StringWriter err = new StringWriter();
    StringWriter out =
        new StringWriter() {
          @Override
          public void flush() {
            if (toString().endsWith("\n")) {
              printed.complete(toString());
            }
          }
        };
    Thread command =
        new Thread(
            () -> {
              Main.run(commandOf(arguments).toArray(String[]::new), out, err, false);
              printed.completeExceptionally(new AssertionError("inspect ended: " + err));
            });
    command.start();
    return new Inspector(
        printed.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join(),
        () -> {
          command.interrupt();
          command.join();
          return err.toString();
        });
  }

  /** Starts the jar in a JVM of its own, in a folder. */
  static Inspector startJar(Path jar, List<String> javaOptions, Path folder, Object... arguments)
      throws IOException {
    Path err = folder.resolve("inspect.log");
    ProcessBuilder builder =
        new ProcessBuilder(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    builder.command().addAll(javaOptions);
    builder.command().addAll(List.of("-jar", jar.toAbsolutePath().toString()));
    builder.command().addAll(commandOf(arguments).toList());
    Process process = builder.directory(folder.toFile()).redirectError(err.toFile()).start();
    String printed = process.inputReader().readLine();
    assertWithMessage("the address; it said: %s", Files.readString(err)).that(printed).isNotNull();
    return new Inspector(
        printed,
        () -> {
          process.destroy();
          process.waitFor();
          return Files.readString(err);
        });
  }

  /** Makes a call that must succeed. The request is a format for JSON, with any or no quotes. */
  Reply call(String name, String request, Object... arguments) {
    HttpResponse<String> answer = post(name, strict(request, arguments));
    assertWithMessage("%s: %s", name, answer.body()).that(answer.statusCode()).isEqualTo(200);
    return new Reply(JsonParser.parseString(answer.body()));
  }

  Reply call(String name) {
    return call(name, "{}");
  }

  /** Makes a call that must be refused as the user's mistake. */
  Reply refused(String name, String request, Object... arguments) {
    HttpResponse<String> answer = post(name, strict(request, arguments));
    assertWithMessage("%s: %s", name, answer.body()).that(answer.statusCode() / 100).isEqualTo(4);
    assertThat(answer.body()).doesNotContain("Exception");
    return new Reply(JsonParser.parseString(answer.body()));
  }

  HttpResponse<String> post(String name, String body) {
    HttpRequest request =
        HttpRequest.newBuilder(address.resolve("api/" + name))
            .timeout(PATIENCE)
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    return CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
  }

  /** Follows the revisions, as the page does, and returns the first state that is wanted. */
  Reply await(Predicate<Reply> isWanted) {
    Instant end = Instant.now().plus(PATIENCE);
    Reply state = call("state");
    while (!isWanted.test(state)) {
      assertWithMessage("still waiting, at %s", state).that(Instant.now()).isLessThan(end);
      state = call("state", "{since: %s}", state.number("revision"));
    }
    return state;
  }

  String valueOf(String id) {
    return call("node", "{id: '%s'}", id).text("row.value");
  }

  Reply set(String id, String value) {
    return call("set", "{id: '%s', value: '%s'}", id, value);
  }

  /** Ends the run, which must have printed no stack trace. */
  @Override
  public void close() throws IOException, InterruptedException {
    assertThat(ending.end()).doesNotContainMatch("at [\\w.$/]+\\(\\w+\\.java");
  }

  private static String strict(String request, Object... arguments) {
    return JsonParser.parseString(request.formatted(arguments)).toString();
  }

  private static Stream<String> commandOf(Object... arguments) {
    return Stream.concat(
        Stream.of("inspect", "--no-browser"), Stream.of(arguments).map(String::valueOf));
  }
}
