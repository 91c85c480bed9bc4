package parlor.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;

import org.junit.jupiter.api.Test;

import parlor.server.testing.TestServer;

import java.time.Clock;
import java.time.Instant;
import java.util.Random;
import java.util.stream.Stream;

/** The borders between packages. */
class ArchitectureTest {
    private static final JavaClasses SERVER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("parlor.server");

    @Test
    void gamesAndBotsArePure() {
        noClasses()
                .that()
                .resideInAnyPackage("parlor.server.games..", "parlor.server.bots..")
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "parlor.server.games..",
                        "parlor.server.bots..",
                        "parlor.protocol..",
                        "java.lang..",
                        "java.util",
                        "java.util.function",
                        "java.util.random",
                        "java.util.regex",
                        "java.util.stream",
                        "java.math",
                        "java.text",
                        "java.time",
                        "com.fasterxml.jackson.annotation",
                        "org.apache.commons.text.similarity",
                        "org.jspecify..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, System.class, Clock.class, Instant.class, Random.class)
                .check(SERVER);
    }

    @Test
    void theSpineNamesNoGame() {
        String[] games = Stream.concat(
                        Stream.of("cards"),
                        TestServer.BUILT_IN.stream()
                                .map(game -> game.rules().spec().id()))
                .map(id -> "parlor.." + id + "..")
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..rooms..",
                        "..net..",
                        "..history..",
                        "..standings..",
                        "..review..",
                        "..messaging..",
                        "..social..",
                        "..tables..",
                        "..accounts..",
                        "..settings..",
                        "..cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(games)
                .check(SERVER);
    }

    @Test
    void roomsAreReachedOnlyThroughMessages() {
        noClasses()
                .that()
                .resideOutsideOfPackages("parlor.server", "parlor.server.rooms..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("parlor.server.rooms..")
                .check(SERVER);
    }

    @Test
    void onlyNetKnowsNetty() {
        noClasses()
                .that()
                .resideOutsideOfPackage("parlor.server.net")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.netty..")
                .check(SERVER);
    }

    @Test
    void onlyClusterKnowsPekkoAndOnlyTheWiringKnowsCluster() {
        noClasses()
                .that()
                .resideOutsideOfPackage("parlor.server.cluster")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.apache.pekko..", "scala..")
                .check(SERVER);
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "parlor.server", "parlor.server.cli", "parlor.server.cluster")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("parlor.server.cluster")
                .check(SERVER);
    }

    @Test
    void featuresFormNoCyclesAndKeepNoStaticState() {
        slices().matching("parlor.server.(*)..").should().beFreeOfCycles().check(SERVER);
        fields().that().areStatic().should().beFinal().check(SERVER);
    }
}
