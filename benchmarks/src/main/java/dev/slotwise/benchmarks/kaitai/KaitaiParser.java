package dev.slotwise.benchmarks.kaitai;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Kaitai's own compiler and JavaScript runtime, in a Node process that serves many specs. */
final class KaitaiParser implements AutoCloseable {
  private static final List<String> SCRIPTS =
      List.of("main.js", "runtime.js", "bits.js", "parser.js", "tree.js", "hints.js", "draw.js");

  enum Origin {
    SAMPLE,
    MUTATED,
    DRAWN
  }

  /** A file that Kaitai read. */
  record Parse(Origin origin, String name, String base64, Reading root) {
    byte[] bytes() {
      return Base64.getDecoder().decode(base64);
    }
  }

  /**
   * How far the files took the parser.
   *
   * @param fields the number of fields and instances in the spec, without its imports
   * @param unreached those that had a value in no file, as {@code type.id}
   * @param refusals the samples on which Kaitai failed, or the spec, each with the reason
   */
  record Summary(int fields, List<String> unreached, List<String> refusals) {}

  private record Request(String spec, List<String> samples, int drawn, int seed) {}

  private record Answer(Parse parse, Summary summary) {}

  private final Gson gson = new Gson();
  private final Process node;
  private final BufferedWriter requests;
  private final BufferedReader answers;

  /** Starts it. The home is where npm put the compiler, and the folder gets the scripts. */
  KaitaiParser(Path home, Path folder) throws IOException {
    for (String script : SCRIPTS) {
      try (InputStream in =
          Objects.requireNonNull(KaitaiParser.class.getResourceAsStream(script))) {
        Files.copy(in, folder.resolve(script));
      }
    }
    ProcessBuilder builder = new ProcessBuilder("node", folder.resolve("main.js").toString());
    builder.environment().put("KAITAI_HOME", home.toAbsolutePath().toString());
    node = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    requests = node.outputWriter(StandardCharsets.UTF_8);
    answers = node.inputReader(StandardCharsets.UTF_8);
  }

  /** Parses the samples, at most so many drawn files, and as many mutated samples. */
  Summary read(Path spec, List<Path> samples, int drawn, int seed, Consumer<Parse> action)
      throws IOException {
    List<String> files = samples.stream().map(Path::toString).toList();
    requests.write(
        gson.toJson(new Request(spec.toAbsolutePath().toString(), files, drawn, seed)) + "\n");
    requests.flush();
    for (String line = answers.readLine(); line != null; line = answers.readLine()) {
      Answer answer = gson.fromJson(line, Answer.class);
      if (answer.summary() != null) {
        return answer.summary();
      }
      action.accept(answer.parse());
    }
    throw new IOException("Node ended while it read " + spec);
  }

  @Override
  public void close() {
    node.destroy();
  }
}
