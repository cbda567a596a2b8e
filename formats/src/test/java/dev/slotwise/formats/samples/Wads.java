package dev.slotwise.formats.samples;

import dev.slotwise.testing.Tool;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Freedoom, and DeuTex to read and to write its archives. */
public final class Wads {
  /** Debian puts it where root's path does not look. */
  private static final Path IN_GAMES = Path.of("/usr/games/deutex");

  private static final Tool DEUTEX =
      new Tool(Files.exists(IN_GAMES) ? IN_GAMES.toString() : "deutex");

  private Wads() {}

  public static Path freedoom() {
    Path game =
        Path.of(
            System.getenv().getOrDefault("DOOMWADDIR", "/usr/share/games/doom"), "freedoom1.wad");
    return Files.exists(game) ? game : Tool.unavailable("this test needs " + game);
  }

  /** Returns a patch that holds Freedoom's smallest level. */
  public static Path patch(Path folder) throws Exception {
    deutex(folder, "-levels", "-xtract", freedoom().toString());
    return folder.resolve("levels/e2m8.wad");
  }

  /** Runs DeuTex in a folder, with Freedoom standing in for the game. */
  public static String deutex(Path folder, String... arguments) throws Exception {
    Path game = Files.createTempDirectory(folder, "game");
    Files.createSymbolicLink(game.resolve("doom.wad"), freedoom());
    return DEUTEX.run(
        Stream.concat(
                Stream.of("-doom", game.toString(), "-dir", folder.toString()),
                Stream.of(arguments))
            .toArray(String[]::new));
  }
}
