package dev.slotwise.cli.inspector;

import dev.slotwise.cli.inspector.view.Analysis;
import dev.slotwise.inspect.Document;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;

/** Checks the newest document in the background, since that walks the whole file. */
final class Analyst implements AutoCloseable {
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final Runnable onResult;
  private final Consumer<RuntimeException> bugs;
  private Future<?> running = CompletableFuture.completedFuture(0);
  private Optional<Analysis> result = Optional.empty();
  private long started;

  Analyst(Runnable onResult, Consumer<RuntimeException> bugs) {
    this.onResult = onResult;
    this.bugs = bugs;
  }

  synchronized void start(Document document) {
    running.cancel(true);
    result = Optional.empty();
    long number = ++started;
    running =
        thread.submit(
            () -> {
              try {
                if (accept(number, Analysis.of(document))) {
                  onResult.run();
                }
              } catch (RuntimeException bug) {
                bugs.accept(bug);
              }
            });
  }

  synchronized Optional<Analysis> result() {
    return result;
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }

  private synchronized boolean accept(long number, Analysis analysis) {
    result = number == started ? Optional.of(analysis) : result;
    return number == started;
  }
}
