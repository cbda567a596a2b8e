package dev.slotwise.cli.verbs;

import dev.slotwise.cli.inspector.Server;
import dev.slotwise.cli.inspector.Session;
import dev.slotwise.cli.layouts.BuiltIns;
import dev.slotwise.cli.layouts.LayoutOption;
import dev.slotwise.cli.naming.SourceWorkshop;
import dev.slotwise.cli.naming.Workshop;
import dev.slotwise.cli.terminal.BadInputException;
import dev.slotwise.cli.terminal.ExitStatus;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.cli.terminal.Verb;
import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code slotwise inspect}. */
@Command(
    name = "inspect",
    description =
        "Shows a file beside its layout in the browser. There you can name bytes, edit values, and watch the file change. Ends with Ctrl-C.",
    footer = {
      "  slotwise inspect ROME.SAV",
      "  slotwise inspect unknown.bin",
      "  slotwise inspect after.bin before.bin --layout Toll.java",
      "  slotwise inspect saves/*.sav"
    })
public final class InspectCommand implements Verb {
  private static final int LAST_PORT = 65_535;

  @Parameters(index = "0", paramLabel = "FILE", description = "The file to look at.")
  private Path file = Path.of("");

  @Parameters(
      index = "1..*",
      arity = "0..*",
      paramLabel = "OTHER",
      description =
          "More files of its format, to find values and draft slots with. The first is also compared with it.")
  private List<Path> others = List.of();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port on this machine. Without it, any that is free.")
  private int port;

  @Option(names = "--no-browser", description = "Only print the address.")
  private boolean noBrowser;

  @Mixin private final LayoutOption layout;
  private final BuiltIns builtIns;

  public InspectCommand(BuiltIns builtIns) {
    this.layout = new LayoutOption(builtIns);
    this.builtIns = builtIns;
  }

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    if (port < 0 || port > LAST_PORT) {
      throw new BadInputException("--port takes a number from 0 to " + LAST_PORT + ", not " + port);
    }
    Workshop workshop = new SourceWorkshop(layout.nameFor(file), layout.loader(), file);
    try (Session session = new Session(file, others, workshop, builtIns, terminal::bug);
        Server server = new Server(session, port, terminal::bug)) {
      layout.reportAssumption(terminal);
      terminal.println(server.address().toString());
      terminal.flush();
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(
                  () ->
                      session.unsavedEdits().forEach(edit -> terminal.note("Not saved: " + edit))));
      if (!noBrowser) {
        browse(server.address(), terminal);
      }
      new CountDownLatch(1).await();
    } catch (InterruptedException ended) {
      Thread.currentThread().interrupt();
    }
    return ExitStatus.FINE;
  }

  private static void browse(URI address, Terminal terminal) {
    try {
      Desktop.getDesktop().browse(address);
    } catch (IOException
        | UnsupportedOperationException
        | AWTError
        | UnsatisfiedLinkError noDesktop) {
      terminal.note("No browser could be started, so open that address yourself.");
    }
  }
}
