package parlor.server.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

import parlor.games.api.Game;
import parlor.server.cli.Host;
import parlor.server.files.Resources;
import parlor.server.testing.PlugIn;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** What a host or an author is told when a game cannot be written or hosted. */
class GameLoaderTest {
    private final Host host = new Host(Map.of());

    @TempDir
    private Path work;

    private Path games() {
        return work.resolve("games");
    }

    private String refusal() {
        return host.refused(
                "serve",
                "--games",
                games(),
                "--data",
                work.resolve("data"),
                "--host",
                "127.0.0.1",
                "--port",
                "0");
    }

    @Test
    void jarsAreHostedAfterTheBuiltInGamesAndOtherFilesAreIgnored() throws IOException {
        new PlugIn("zeta", work).packInto(games());
        new PlugIn("alpha", work).packInto(games());
        Files.move(games().resolve("zeta.jar"), games().resolve("Zeta (1).JAR"));
        Files.writeString(games().resolve("._alpha.jar"), "what macOS leaves");
        Files.writeString(games().resolve("notes.txt"), "");

        assertThat(GameLoader.load(games()))
                .map(HostedGame::id)
                .hasSize(TestServer.BUILT_IN.size() + 2)
                .endsWith("zeta", "alpha");
    }

    @Test
    void aFolderThatIsMissingOrADamagedJarIsNamed() throws IOException {
        assertThat(refusal()).contains("games is not a folder");

        Path jar = new PlugIn("cut", work).packInto(games()).resolve("cut.jar");
        Files.write(jar, Arrays.copyOf(Files.readAllBytes(jar), 500));
        assertThat(refusal()).contains("cut.jar: It is damaged, or is not a jar.");
        assertThat(work.resolve("data")).doesNotExist();
    }

    @Test
    void aClashingIdNamesBothOwners() throws IOException {
        new PlugIn("twin", work).packInto(games());
        Files.copy(games().resolve("twin.jar"), games().resolve("twin2.jar"));
        assertThat(refusal())
                .contains("twin2.jar: The id \"twin\" is taken by the game in twin.jar.");

        String builtIn = TestServer.BUILT_IN.get(0).id();
        new PlugIn("other", work)
                .replacing("of(\"other\"", "of(\"" + builtIn + "\"")
                .packInto(games());
        assertThat(refusal())
                .contains("other.jar: The id \"" + builtIn + "\" is taken by a built-in game.");
    }

    @Test
    void aGameForANewerApiIsNotEvenStarted() throws IOException {
        new PlugIn("future", work)
                .forApi("99")
                .replacing(
                        "public GameSpec spec() {",
                        "public GameSpec spec() { if (true) throw new NoSuchMethodError();")
                .packInto(games());

        assertThat(refusal())
                .contains(
                        "future.jar: It was built for version 99 of the game API, and this Parlor has version "
                                + Game.API_VERSION);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '@JsonTypeName("marked")' | ''                      | The event Marked needs a @JsonTypeName.
            .moves(Mark.class)        | ''                      | names no record that is a kind of move
            .players(2, 2)            | .players(2, 21)         | A game has 1 to 20 players, not 2 to 21.
            'of("bad"'                | 'of("Bad id"'           | not "Bad id"
            .players(2, 2)            | .players(2, 2 / SEATS.get(0)) | ArithmeticException: / by zero
            .players(2, 2)            | '.players(2, parlor.server.text.Text.length("ab"))' | parlor.server.text.Text
            """)
    void aMistakeInAGameIsNamed(String text, String replacement, String cause) throws IOException {
        new PlugIn("bad", work).replacing(text, replacement).packInto(games());

        assertThat(refusal()).contains("bad.jar: ").contains(cause);
    }

    @Test
    void aJarThatNamesNoGameOrAMissingOneIsNamed() throws IOException {
        String services = "META-INF/services/parlor.games.api.Game";
        new PlugIn("none", work).withResource(services, null).packInto(games());
        assertThat(refusal()).contains("none.jar: It names no game in " + services);

        new PlugIn("none", work).withResource(services, "games.Renamed").packInto(games());
        assertThat(refusal()).contains("none.jar: ").contains("games.Renamed");
    }

    @Test
    void theFoldersVariableReachesServeAndNotTheArenasCountOfGames() {
        var configured = new Host(Map.of("PARLOR_GAMES", games().toString()));

        assertThat(configured.refused("serve", "--data", work.resolve("data")))
                .contains("games is not a folder");
        assertThat(configured.refused("arena", "nothing")).contains("GAME must be");
    }

    @Test
    void aNewGameIsShortAndOverwritesNothing() throws IOException {
        Path project = work.resolve("my project");
        host.ok("new-game", "noughts", project);

        long lines = Resources.in(project).entrySet().stream()
                .filter(file -> !file.getKey().endsWith(".jar"))
                .mapToLong(file -> new String(file.getValue(), UTF_8).lines().count())
                .sum();
        assertThat(lines).isLessThan(200);
        assertThat(project.resolve("pom.xml"))
                .content()
                .contains("<Parlor-Game-Api>" + Game.API_VERSION + "<");
        assertThat(host.refused("new-game", "other", project)).contains("is not an empty folder");
        assertThat(host.refused("new-game", "Tic Tac", work.resolve("x")))
                .contains("lower-case letters and digits");
        assertThat(host.refused("new-game", TestServer.BUILT_IN.get(0).id(), work.resolve("x")))
                .contains("taken by a built-in game");
        assertThat(work.resolve("x")).doesNotExist();
    }
}
