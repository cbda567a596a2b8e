package dev.slotwise.convert.imports.c;

import com.google.gson.Gson;
import dev.slotwise.convert.imports.ImportException;
import dev.slotwise.schema.text.Escapes;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Runs clang, within limits, in a temporary folder that lasts until this is closed. */
final class Clang implements AutoCloseable {
  /** The name under which clang's messages mention the source that it is given. */
  static final String SOURCE = "slotwise-import.c";

  private static final String OVERLAY = "overlay.json";
  private static final Duration TIME_LIMIT = Duration.ofMinutes(2);
  private static final int OUTPUT_MEBIBYTES = 512;
  private static final int MESSAGE_BYTES = 16 << 20;
  private static final int POLL_MILLISECONDS = 50;

  private final String program;
  private final List<String> flags;
  private final Path folder;
  private final Path output;
  private final Path messages;

  /** The entries of the overlay that tells clang which files to read in place of others. */
  private final List<Map<String, String>> replaced = new ArrayList<>();

  Clang(String program, List<String> flags) throws IOException {
    // A relative path would count from the temporary folder.
    boolean isPath = program.contains("/") || program.contains(File.separator);
    this.program = isPath ? new File(program).getAbsolutePath() : program;
    this.flags = flags;
    this.folder = Files.createTempDirectory("slotwise-import");
    this.output = folder.resolve("output");
    this.messages = folder.resolve("messages");
  }

  /** Lets clang find other bytes under the name of a file. The text has a character for each. */
  void replace(String file, String text) throws IOException {
    Path replacement =
        Files.writeString(
            folder.resolve("replacement" + replaced.size() + ".h"),
            text,
            StandardCharsets.ISO_8859_1);
    replaced.add(
        Map.of(
            "type",
            "file",
            "name",
            file,
            "external-contents",
            replacement.toAbsolutePath().toString()));
    String overlay =
        "{\"version\": 0, \"use-external-names\": false, \"roots\": %s}"
            .formatted(new Gson().toJson(replaced));
    Files.writeString(folder.resolve(OVERLAY), overlay);
  }

  /** Returns whether a source compiles. The options are for clang's front end. */
  boolean compiles(String source, String... options) throws IOException {
    Files.writeString(folder.resolve(SOURCE), source);
    List<String> command = new ArrayList<>(List.of(program));
    command.addAll(flags);
    if (!replaced.isEmpty()) {
      command.addAll(List.of("-ivfsoverlay", OVERLAY));
    }
    Stream.of(options).forEach(option -> command.addAll(List.of("-Xclang", option)));
    command.add(SOURCE);
    Process process = start(command);
    try {
      process.getOutputStream().close();
      await(process);
      return process.exitValue() == 0;
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("The import was interrupted.");
    } finally {
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly().onExit().join();
    }
  }

  /** Opens what the last run printed. */
  BufferedReader output() throws IOException {
    return new BufferedReader(
        new InputStreamReader(Files.newInputStream(output), StandardCharsets.UTF_8));
  }

  /** Returns the errors of the last run. */
  String messages() throws IOException {
    try (InputStream in = Files.newInputStream(messages)) {
      return new String(in.readNBytes(MESSAGE_BYTES), StandardCharsets.UTF_8);
    }
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  private Process start(List<String> command) {
    try {
      return new ProcessBuilder(command)
          .directory(folder.toFile())
          .redirectOutput(output.toFile())
          .redirectError(messages.toFile())
          .start();
    } catch (IOException missing) {
      throw new ImportException(
          "Importing C needs clang, but "
              + Escapes.quoted(program)
              + " cannot be run.\n"
              + "Install it with \"apt install clang\", \"dnf install clang\", \"xcode-select --install\" or \"winget install LLVM.LLVM\", or give its path with --clang.");
    }
  }

  private void await(Process process) throws IOException, InterruptedException {
    long start = System.nanoTime();
    boolean hasEnded = false;
    while (!hasEnded) {
      hasEnded = process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
      if (Files.size(output) + Files.size(messages) > (long) OUTPUT_MEBIBYTES << 20) {
        throw new ImportException(
            "Clang's account of the header is past the limit of %s MiB. Import a smaller header."
                .formatted(OUTPUT_MEBIBYTES));
      }
      if (!hasEnded && System.nanoTime() - start > TIME_LIMIT.toNanos()) {
        throw new ImportException(
            "Clang did not finish within %s seconds.".formatted(TIME_LIMIT.toSeconds()));
      }
    }
  }
}
