package parlor.server.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

import parlor.server.catalog.HostedGame;
import parlor.server.files.Resources;
import parlor.server.testing.Javac;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Parlor keeps to its {@link Borders}, and a breach of each that is planted here is found. */
class ArchitectureTest {
    private static final Path ROOT = Path.of("..");
    private static final JavaClasses PARLOR = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("parlor");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @EnumSource
    void parlorKeepsTo(Borders border) {
        border.rule.check(PARLOR);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GAMES_DO_NO_IO_AND_USE_ONLY_THE_API           | games.dice     | Object f() { return new java.io.File("x"); }
            GAMES_DO_NO_IO_AND_USE_ONLY_THE_API           | games.dice     | parlor.server.errors.Refusal r;
            GAMES_TAKE_TIME_AND_CHANCE_FROM_THEIR_CONTEXT | games.dice     | long f() { return System.nanoTime(); }
            GAMES_TAKE_TIME_AND_CHANCE_FROM_THEIR_CONTEXT | games.dice     | Object f() { return java.time.LocalDate.now(); }
            GAMES_TAKE_TIME_AND_CHANCE_FROM_THEIR_CONTEXT | games.dice     | double f() { return Math.random(); }
            GAMES_TAKE_TIME_AND_CHANCE_FROM_THEIR_CONTEXT | games.dice     | Object f() { return new java.util.SplittableRandom(); }
            GAMES_TAKE_TIME_AND_CHANCE_FROM_THEIR_CONTEXT | games.dice     | void f() { java.util.Collections.shuffle(null); }
            GAMES_DO_NOT_KNOW_EACH_OTHER                  | games.dice     | parlor.games.other.Neighbour n;
            THE_PLATFORM_KNOWS_GAMES_ONLY_BY_THE_API      | server.cli     | parlor.games.other.Neighbour n;
            THE_PLATFORM_KNOWS_GAMES_ONLY_BY_THE_API      | server.memes   | parlor.games.tricks.Seats s;
            ROOMS_ARE_REACHED_ONLY_THROUGH_MESSAGES       | server.social  | parlor.server.rooms.state.Seating s;
            A_ROOMS_STATE_HAS_NO_SOCKETS_CLOCKS_OR_SQL    | server.rooms.state | parlor.server.time.Alarm a;
            ONLY_THE_NETWORK_KNOWS_NETTY                  | server.rooms   | io.netty.channel.Channel c;
            ONLY_THE_CLUSTER_KNOWS_PEKKO                  | server.rooms   | org.apache.pekko.Done d;
            ONLY_THE_WIRING_KNOWS_THE_CLUSTER             | server.social  | parlor.server.cluster.Node n;
            THE_SERVERS_PACKAGES_FORM_NO_CYCLE            | server.rooms.play | parlor.server.rooms.other.Neighbour n;
            STATIC_FIELDS_ARE_FINAL                       | server.text    | static int count;
            NO_CONSTRUCTOR_TAKES_A_BAG_OF_DEPENDENCIES    | server.text    | record Bag(Planted a, Planted b, Planted c, Planted d, Planted e, Planted f, Planted g, Planted h, Planted i) {}
            """)
    void aPlantedBreachIsFound(Borders border, String in, String members) throws IOException {
        Predicate<JavaClasses> breaks =
                classes -> border.rule.allowEmptyShould(true).evaluate(classes).hasViolation();

        assertThat(breaks.test(plant(in, members))).isTrue();
        assertThat(breaks.test(plant(in, ""))).as("without the breach").isFalse();
    }

    @Test
    void eachPackageUsesOnlyWhatItSaysItMay() throws IOException {
        assertThat(PackageNotes.faults(PARLOR, Path.of("src/main/java"))).isEmpty();
    }

    @Test
    void aPackageThatSaysNothingOrUsesMoreIsFound() throws IOException {
        assertThat(PackageNotes.faults(
                        plant("server.errors", "parlor.server.time.Alarm a;"),
                        Path.of("src/main/java")))
                .containsExactly(
                        "parlor.server.errors may not use [time]",
                        "parlor.server.rooms.other does not say what it may use");
    }

    /** Then a game's folder can be deleted, and the rest still compiles. */
    @Test
    void thePlatformsSourceAndTestsNameNoGame() throws IOException {
        for (String source : List.of(
                "protocol/src/main",
                "loadtest/src/main",
                "server/src/main/java",
                "web-client/src/main/web")) {
            assertThat(naming(ROOT.resolve(source), "\"(%s)\""))
                    .as("files that quote a game's id")
                    .isEmpty();
        }
        assertThat(naming(Path.of("src/test/java"), "parlor\\.games\\.(%s)\\b"))
                .as("tests that use a game's classes")
                .isEmpty();
    }

    @Test
    void aFileThatNamesAGameIsFound() throws IOException {
        Path planted = Files.writeString(
                folder.resolve("Planted.java"),
                "if (id.equals(\"" + TestServer.BUILT_IN.get(0).id() + "\"))");

        assertThat(naming(folder, "\"(%s)\"")).containsExactly(planted);
    }

    private static List<Path> naming(Path sources, String form) throws IOException {
        Pattern name = Pattern.compile(form.formatted(
                TestServer.BUILT_IN.stream().map(HostedGame::id).collect(Collectors.joining("|"))));
        var found = new ArrayList<Path>();
        for (Path file : Resources.list(sources)) {
            // A suit is named like a game.
            if (file.toString().matches(".*(?<!cards)\\.(java|tsx?)")
                    && name.matcher(Files.readString(file)).find()) {
                found.add(file);
            }
        }
        return found;
    }

    /**
     * Compiles a class with these members, beside a neighbour in another game and one in a package
     * that uses it.
     */
    private JavaClasses plant(String in, String members) throws IOException {
        Path classes = Files.createTempDirectory(folder, "classes");
        Javac.compile(
                classes,
                Map.of(
                        "parlor." + in + ".Planted",
                        "package parlor.%s; public class Planted { %s }".formatted(in, members),
                        "parlor.games.other.Neighbour",
                        "package parlor.games.other; public class Neighbour {}",
                        "parlor.server.rooms.other.Neighbour",
                        "package parlor.server.rooms.other; public class Neighbour { %s }"
                                .formatted(
                                        in.equals("server.rooms.play")
                                                ? "parlor.server.rooms.play.Planted p;"
                                                : "")));
        return new ClassFileImporter().importPath(classes);
    }
}
