package dev.slotwise.cli.inspector;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Does work that walks whole files in the background, and keeps the result of the newest. */
final class Analyst<R> implements AutoCloseable {
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final Runnable onResult;
  private final Consumer<RuntimeException> bugs;
  private Future<?> running = CompletableFuture.completedFuture(0);
  private Optional<R> result = Optional.empty();
  private long wanted;
  private boolean isStarted;

  Analyst(Runnable onResult, Consumer<RuntimeException> bugs) {
    this.onResult = onResult;
    this.bugs = bugs;
  }

  /** Gives up the work and its result, which are out of date. */
  synchronized void reset() {
    running.cancel(true);
    result = Optional.empty();
    wanted++;
    isStarted = false;
  }

  /** Starts the work, unless some has been started since the last reset. */
  synchronized void start(Supplier<R> work) {
    if (isStarted) {
      return;
    }
    isStarted = true;
    long number = wanted;
    running =
        thread.submit(
            () -> {
              try {
                if (accept(number, work.get())) {
                  onResult.run();
                }
              } catch (RuntimeException bug) {
                bugs.accept(bug);
              }
            });
  }

  synchronized Optional<R> result() {
    return result;
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }

  private synchronized boolean accept(long number, R found) {
    result = number == wanted ? Optional.of(found) : result;
    return number == wanted;
  }
}
