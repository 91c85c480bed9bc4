package parlor.server.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.conditions.ArchConditions.have;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.constructors;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaConstructor;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.syntax.elements.GivenClassesConjunction;

import java.time.Clock;
import java.util.Date;
import java.util.Random;

/**
 * The rules that hold between Parlor's packages. {@link ArchitectureTest} shows that each of them
 * can fail.
 */
@SuppressWarnings(
        "ImmutableEnumChecker") // ArchUnit's rules never change, though they do not say so.
enum Borders {
    GAMES_DO_NO_IO_AND_USE_ONLY_THE_API(games().should()
            .dependOnClassesThat()
            .resideOutsideOfPackages(
                    "parlor.games..",
                    "parlor.protocol..",
                    "java.lang",
                    "java.lang.annotation",
                    "java.lang.reflect",
                    "java.util",
                    "java.util.function",
                    "java.util.random",
                    "java.util.regex",
                    "java.util.stream",
                    "java.util.zip",
                    "java.math",
                    "java.text",
                    "java.time",
                    "java.nio.charset",
                    "com.fasterxml.jackson.annotation",
                    "com.fasterxml.jackson.databind",
                    "com.fasterxml.jackson.databind.annotation",
                    "com.fasterxml.jackson.databind.util",
                    "org.apache.commons.text.similarity",
                    "org.jspecify..")),

    GAMES_TAKE_TIME_AND_CHANCE_FROM_THEIR_CONTEXT(games().should()
            .dependOnClassesThat(belongToAnyOf(
                    Thread.class,
                    System.class,
                    Runtime.class,
                    Clock.class,
                    Random.class,
                    Date.class))
            .orShould()
            .callCodeUnitWhere(
                    describe("reads a clock, or chance of its own", Borders::isUnrepeatable))),

    GAMES_DO_NOT_KNOW_EACH_OTHER(slices().matching("parlor.games.(*)..")
            .should()
            .notDependOnEachOther()
            .ignoreDependency(
                    resideInAnyPackage("parlor.games.."),
                    resideInAnyPackage(
                            "parlor.games.api..",
                            "parlor.games.tricks..",
                            "parlor.games.words.."))),

    THE_PLATFORM_KNOWS_GAMES_ONLY_BY_THE_API(noClasses()
            .that()
            .resideInAnyPackage(
                    "parlor.server..",
                    "parlor.protocol..",
                    "parlor.loadtest..",
                    "parlor.games.api..",
                    "parlor.games.testkit..")
            .should()
            .dependOnClassesThat(resideInAnyPackage("parlor.games..")
                    .and(resideOutsideOfPackages("parlor.games.api..", "parlor.games.testkit..")))),

    ROOMS_ARE_REACHED_ONLY_THROUGH_MESSAGES(
            only("parlor.server.rooms..", "parlor.server", "parlor.server.rooms..")),

    A_ROOMS_STATE_HAS_NO_SOCKETS_CLOCKS_OR_SQL(noClasses()
            .that()
            .resideInAPackage("parlor.server.rooms.state")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                    "parlor.server.messaging..",
                    "parlor.server.time",
                    "parlor.server.concurrent",
                    "org.jdbi..",
                    "java.sql")),

    ONLY_THE_NETWORK_KNOWS_NETTY(only(
            "io.netty..",
            "parlor.server.cluster.links",
            "parlor.server.net",
            "parlor.server.http",
            "parlor.server.websocket",
            "parlor.server.webclient",
            "parlor.loadtest..")),

    ONLY_THE_CLUSTER_KNOWS_PEKKO(only("org.apache.pekko..", "parlor.server.cluster")),

    ONLY_THE_WIRING_KNOWS_THE_CLUSTER(only(
            "parlor.server.cluster",
            "parlor.server",
            "parlor.server.cli",
            "parlor.server.cluster")),

    THE_SERVERS_PACKAGES_FORM_NO_CYCLE(
            slices().matching("parlor.server.(**)").should().beFreeOfCycles()),

    STATIC_FIELDS_ARE_FINAL(fields().that().areStatic().should().beFinal()),

    NO_CONSTRUCTOR_TAKES_A_BAG_OF_DEPENDENCIES(constructors()
            .should(have(
                    describe("at most eight of the server's own types", Borders::takesFewParts))));

    final ArchRule rule;

    Borders(ArchRule rule) {
        this.rule = rule;
    }

    /** The two that are left out read a game's own jar, and write JSON. */
    private static GivenClassesConjunction games() {
        return noClasses()
                .that()
                .resideInAPackage("parlor.games..")
                .and()
                .resideOutsideOfPackage("parlor.games.testkit..")
                .and()
                .haveNameNotMatching("parlor\\.games\\.(api\\.Bundled|tricks\\.CardJson)");
    }

    private static ArchRule only(String used, String... users) {
        return noClasses()
                .that()
                .resideOutsideOfPackages(users)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(used);
    }

    private static boolean isUnrepeatable(JavaCall<?> call) {
        return call.getTarget()
                .getFullName()
                .matches(
                        "java\\.time\\.\\w+\\.now\\(.*|.*Math\\.random\\(\\)|.*\\.randomUUID\\(\\)|.*\\.shuffle\\(java\\.util\\.List\\)|.*SplittableRandom\\.<init>\\(\\)|.*RandomGenerator\\.(getDefault|of)\\(.*");
    }

    private static boolean takesFewParts(JavaConstructor constructor) {
        return constructor.getRawParameterTypes().stream()
                        .filter(type -> type.getPackageName().startsWith("parlor.server"))
                        .count()
                <= 8;
    }
}
