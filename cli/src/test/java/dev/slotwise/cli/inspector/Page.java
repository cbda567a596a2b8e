package dev.slotwise.cli.inspector;

import dev.slotwise.testing.Tool;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.ElementNotInteractableException;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;

/**
 * A headless Chromium, which all tests share. Elements are given as CSS selectors. Each method
 * waits for what it needs, and fails if that never comes.
 */
final class Page {
  /** A name that the browser takes to this machine, as another site can arrange for its own. */
  static final String OTHER_SITE = "other.example";

  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);
  private static final String VISIBLE_TEXTS =
      """
      return [...document.querySelectorAll(arguments[0])]
        .filter((found) => found.checkVisibility())
        .map((found) => found.matches('input, select') ? found.value : found.textContent);
      """;

  private static Optional<Page> shared = Optional.empty();

  final RemoteWebDriver driver;

  private Page(RemoteWebDriver driver) {
    this.driver = driver;
  }

  /** Returns the browser. Without Chromium, the test is skipped, or fails in CI. */
  static synchronized Page shared() throws IOException, InterruptedException {
    if (shared.isEmpty()) {
      shared = Optional.of(launch());
    }
    return shared.get();
  }

  void open(URI address) {
    driver.get(address.toString());
  }

  /** Opens an inspector's page, and waits for its bytes and its tree. */
  void open(Inspector inspector) {
    open(inspector.address);
    has("#byte-0:not(.absent)");
    has("#tree [data-id]");
  }

  /** Leaves the page, and returns the errors in its console, except for calls that were refused. */
  List<String> leave() {
    List<String> errors =
        driver.manage().logs().get(LogType.BROWSER).getAll().stream()
            .map(LogEntry::getMessage)
            .filter(message -> !message.contains("Failed to load resource"))
            .toList();
    driver.get("about:blank");
    return errors;
  }

  void click(String selector) {
    retry(
        () -> "a click on " + selector,
        () -> {
          WebElement element = find(selector);
          boolean isEnabled = element.isEnabled();
          if (isEnabled) {
            element.click();
          }
          return isEnabled;
        });
  }

  /** Replaces the text of a field. */
  void type(String selector, CharSequence... keys) {
    click(selector);
    driver.executeScript("document.activeElement.select()");
    press(keys);
  }

  /** Presses keys wherever the focus is. */
  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  void pressWith(Keys modifier, CharSequence... keys) {
    new Actions(driver).keyDown(modifier).sendKeys(keys).keyUp(modifier).perform();
  }

  /** Goes to a path, and waits until its details are shown. */
  void goTo(String path) {
    type("#goto", path, Keys.ENTER);
    shows("#node-path", path);
  }

  /** Selects bytes, and writes one of their readings into the source. */
  void name(long offset, int size, String shape, String reading, String name, String doc) {
    prepareName(offset, size, shape, reading, name, doc);
    click("#name-submit");
    mentions("#node-path", name);
  }

  /** Does all for a new name but the last click. */
  void prepareName(long offset, int size, String shape, String reading, String name, String doc) {
    type("#selection-offset", String.valueOf(offset));
    type("#selection-size", String.valueOf(size), Keys.ENTER);
    click("#name-selection");
    if (!shape.isEmpty()) {
      type("#name-shape", shape);
    }
    has("#name-submit:enabled");
    click("#readings [data-key='" + reading + "']");
    type("#name", name);
    type("#name-doc", doc);
  }

  /** Asserts the texts of all that is visible and matches; for a field, its value. */
  void shows(String selector, String... texts) {
    await(selector, "to be " + List.of(texts), List.of(texts)::equals);
  }

  void mentions(String selector, String words) {
    await(
        selector,
        "to mention " + words,
        texts -> texts.stream().anyMatch(text -> text.contains(words)));
  }

  void has(String selector) {
    await(selector, "to be visible", texts -> !texts.isEmpty());
  }

  void lacks(String selector) {
    await(selector, "to be gone", List::isEmpty);
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  static String treeRow(String id) {
    return "#tree [data-id='" + id + "']";
  }

  private void await(String selector, String wanted, Predicate<List<String>> isWanted) {
    retry(
        () -> "%s %s; it is %s".formatted(selector, wanted, textsOf(selector)),
        () -> isWanted.test(textsOf(selector)));
  }

  private List<String> textsOf(String selector) {
    return ((List<?>) driver.executeScript(VISIBLE_TEXTS, selector))
        .stream().map(String::valueOf).toList();
  }

  /** The page replaces a row when it changes, so an element may be gone by the time it is used. */
  private void retry(Supplier<String> wanted, Supplier<Boolean> attempt) {
    new WebDriverWait(driver, Inspector.PATIENCE, BETWEEN_LOOKS)
        .ignoring(StaleElementReferenceException.class, ElementNotInteractableException.class)
        .withMessage(() -> wanted.get() + "; the page says " + textsOf("#message, [role=alert]"))
        .until(unused -> attempt.get());
  }

  private static Page launch() throws IOException, InterruptedException {
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium"))
            .addArguments(
                "--headless",
                "--window-size=1280,900",
                "--disable-gpu",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--no-proxy-server",
                "--host-resolver-rules=MAP %s 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
                    .formatted(OTHER_SITE));
    options.setCapability("goog:loggingPrefs", Map.of(LogType.BROWSER, "SEVERE"));
    ChromeDriverService service =
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build();
    // Chromium does not start as root with its sandbox.
    if (new Tool("id").run("-u").strip().equals("0")) {
      options.addArguments("--no-sandbox");
    }
    service.start();
    try {
      RemoteWebDriver driver = new RemoteWebDriver(service.getUrl(), options, false);
      Runtime.getRuntime().addShutdownHook(new Thread(() -> end(driver, service)));
      return new Page(driver);
    } catch (RuntimeException e) {
      service.stop();
      throw e;
    }
  }

  private static void end(RemoteWebDriver driver, ChromeDriverService service) {
    try {
      driver.quit();
    } finally {
      // Closing the service would leave chromedriver running.
      service.stop();
    }
  }

  private static File onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst()
        .map(Path::toFile)
        .orElseGet(
            () ->
                Tool.unavailable(
                    "this test needs "
                        + program
                        + " on the path; Debian has it in chromium and chromium-driver"));
  }
}
