package parlor.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

import parlor.loadtest.report.Report;
import parlor.loadtest.report.Thresholds;
import parlor.loadtest.swarm.LoadTest;
import parlor.protocol.Codec;
import parlor.protocol.http.GuestForm;
import parlor.server.storage.DatabaseAddress;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Http;
import parlor.server.testing.Player;
import parlor.server.testing.Relay;
import parlor.server.testing.TestServer;
import parlor.server.time.SystemTime;
import parlor.server.time.TimeSource;

import picocli.CommandLine;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicInteger;

/** The load tester against a real server, for correctness alone. */
class LoadTestCommandTest {
    private record Outcome(int exit, String output) {}

    /** Six times as fast, so that games with clocks end soon. */
    private static final class FastTime implements TimeSource {
        private static final int PACE = 6;
        private final SystemTime real = SystemTime.shared();
        private final long start = real.nowMillis();

        @Override
        public long nowMillis() {
            return start + (real.nowMillis() - start) * PACE;
        }

        @Override
        public long steadyMillis() {
            return real.steadyMillis() * PACE;
        }

        @Override
        public Timer schedule(long delayMillis, ScheduledExecutorService executor, Runnable task) {
            return real.schedule(delayMillis / PACE + 1, executor, task);
        }
    }

    @TempDir
    Path scratch;

    @Test
    void eventsArePlayedThroughChurnAndEachChangeOfRoundIsTimed() throws IOException {
        try (TestServer server = new TestServer().withGameTime(new FastTime()).start()) {
            String flags = "--url " + server.uri()
                    + " --rooms 0 --events 2 --event-rounds 3 --event-hands 1 --think 2ms --ramp 0 --duration 1m --matches 1 --churn 10 --event-format Rotation --event-size 9";
            Outcome outcome = load(flags + " --game euchre");

            assertThat(outcome.exit()).as(outcome.output()).isZero();
            assertThat(outcome.output()).contains("Next table", "no gap, no double, nothing lost");
            Report report =
                    Report.read(Files.readString(scratch.resolve("r.json"))).orElseThrow();
            assertThat(report.totals().eventsFinished())
                    .isBetween(2L, (long) server.count("event"));
            assertThat(report.measured().roundChanges().samples()).isGreaterThanOrEqualTo(4);
            assertThat(load(flags + " --game hearts").output())
                    .contains("The server cannot hold this event");
        }
    }

    @Test
    void everyGameAndFriendsPlayThroughChurnThenLeaveNoTrace() throws IOException {
        int games = TestServer.BUILT_IN.size();
        try (TestServer server =
                new TestServer().withMetrics().withGameTime(new FastTime()).start()) {
            Player ann = server.user("Ann");
            ann.create("spades", Map.of());
            Outcome outcome =
                    load("--url " + server.uri() + ",ws://127.0.0.1:" + server.port() + "/ws"
                            + " --spread --rated 100 --metrics-url "
                            + server.parlor().metricsUrl() + " --rooms " + games
                            + " --friends 1 --think 2ms --ramp 0 --duration 2m --matches 2 --churn 20"
                            + " --option spades.target=100 --option euchre.target=5 --option speedmath.seconds=30"
                            + " --option hearts.players=3 --option hearts.target=25"
                            + " --option meme.rounds=2 --option guesswhat.rounds=3");

            assertThat(outcome.exit()).as(outcome.output()).isZero();
            assertThat(outcome.output()).contains("no gap, no double, nothing lost", "PASSED");
            Report report = new Codec()
                    .decodeResponse(Files.readAllBytes(scratch.resolve("r.json")), Report.class);
            assertThat(report.totals().games()).hasSize(games).allSatisfy((game, played) -> {
                assertThat(played.moves()).as(game).isPositive();
                assertThat(server.count("match WHERE game = '" + game + "'"))
                        .as(game)
                        .isGreaterThanOrEqualTo(2);
            });
            assertThat(report.totals().reconnects().samples()).isPositive();
            assertThat(report.totals().invitesAccepted()).isGreaterThanOrEqualTo(2);
            assertThat(report.totals().presenceUpdates()).isPositive();
            assertThat(report.totals().games().get("euchre").ratedMatches()).isPositive();
            assertThat(server.count("rating_point")).isPositive();
            assertThat(report.measured().games()).hasSize(games);
            assertThat(List.of(report.measured().invites(), report.measured().presence()))
                    .allMatch(latency -> latency.samples() > 0);
            assertThat(report.servers())
                    .singleElement()
                    .satisfies(side -> assertThat(List.of(
                                    side.cpu().microsPerMove(),
                                    (double) side.heap().mostUsedMb(),
                                    side.commits().meanMillis(),
                                    (double) side.loopLag().samples()))
                            .allMatch(figure -> figure > 0));
            assertThatTheRunComparesWithItselfAndASlowerOne();
            assertThat(scratch.resolve("r.html"))
                    .content()
                    .contains("<svg", "Passed")
                    .doesNotContain("<script", "NaN");

            assertThat(server.count("standing")).isPositive();
            assertThat(server.count("standing WHERE listed")).isZero();
            assertThat(new Http(server.uri())
                            .get("/api/leaderboards/wavelength")
                            .text())
                    .contains("Ann")
                    .doesNotContain("tester");

            int testers = report.signUp().players();
            assertThat(clean(server)).startsWith("Removed " + testers + " load testers");
            assertThat(List.of("account", "room", "(SELECT DISTINCT room_id FROM journal) j"))
                    .allMatch(table -> server.count(table) == 1);
            assertThat(List.of("match", "standing", "friendship"))
                    .allMatch(table -> server.count(table) == 0);
            ann.start();
        }
    }

    private void assertThatTheRunComparesWithItselfAndASlowerOne() throws IOException {
        Path run = scratch.resolve("r.json");
        Path slower = Files.writeString(
                scratch.resolve("slower.json"),
                Files.readString(run).replaceAll("(\"p99Millis\"):[\\d.E]+", "$1:1e6"));
        assertThat(run("loadtest", "compare", "" + run, "" + run, "--max-regression", "0")
                        .exit())
                .isZero();
        Outcome regression =
                run("loadtest", "compare", "" + run, "" + slower, "--max-regression", "10%");
        assertThat(regression.output()).contains("slower.json", "FAILED", "Latency p99 went from");
        assertThat(regression.exit()).isEqualTo(3);
        assertThat(run("loadtest", "compare", "" + run, "" + slower, "--html", "" + run)
                        .output())
                .contains("one of the two runs");
        assertThat(run("loadtest", "compare", "" + run, "" + scratch.resolve("r.html"))
                        .output())
                .contains("r.html is not the JSON");
    }

    @Test
    void aSearchForCapacitySaysHowManyRoomsHeldOrWhatGaveOut() {
        try (TestServer server = new TestServer().start()) {
            String flags =
                    "loadtest capacity --url %s --game spades --rated 0 --rooms 1 --think 5ms --ramp 0 --duration 1s --json %s --html %s "
                            .formatted(
                                    server.uri(),
                                    scratch.resolve("c.json"),
                                    scratch.resolve("c.html"));

            Outcome held = run((flags + "--max-rooms 2 --max-p99 1m").split(" ", -1));
            assertThat(held.output()).contains("It holds at least 2 rooms, with 8 players");
            assertThat(held.exit()).isZero();
            assertThat(scratch.resolve("c.html")).content().contains("<svg").doesNotContain("NaN");
            assertThat(run(flags.strip().split(" ", -1)).output()).contains("--max-p99 50ms");
        }
    }

    @Test
    void aLoadTesterCannotVoidAPersonsResultAndTheirRoomOutlivesThem() {
        try (TestServer server = new TestServer().start()) {
            Player ann = server.user("Ann");
            Player tester = server.connect(new Http(server.uri())
                    .post("/api/guests", new GuestForm("Tester", true))
                    .session());
            ann.join(tester.create("wavelength", Map.of()));
            tester.start();
            ann.awaitView(0);
            tester.ok(tester.moving(new Word("sea")));
            ann.ok(ann.moving(new Word("sea")));

            assertThat(server.count("standing WHERE week = 0 AND wins = 1")).isEqualTo(2);
            assertThat(server.count("standing WHERE week = 0 AND listed")).isEqualTo(1);
            assertThat(clean(server)).startsWith("Removed 1 load testers and 0 rooms");
            assertThat(List.of("account", "room", "match", "match_player"))
                    .allMatch(table -> server.count(table) == 1);
        }
    }

    @Test
    void aStallIsNotHiddenAndALostMoveIsCaught() throws Exception {
        try (TestServer server = new TestServer().start();
                var relay = new Relay(server.port())) {
            var options = new LoadOptions(1, Duration.ofMinutes(2));
            new CommandLine(options)
                    .parseArgs(("--url " + relay.uri()
                                    + " --game spades --option target=1000 --option floor=false --rooms 1 --think 10ms --ramp 0 --duration 2m")
                            .split(" ", -1));
            var test =
                    new LoadTest(options.plan(), new Thresholds(Duration.ofMillis(500), 0, 0, 0));
            var stage = new AtomicInteger();

            // A stage is at least a second long.
            Report report = test.run(signedUp -> {}, sample -> {
                if (stage.get() == 0 && sample.movesPerSecond() > 5) {
                    relay.holdReplies();
                    stage.set(1);
                } else if (stage.get() == 1 && sample.movesPerSecond() == 0) {
                    relay.cut();
                    relay.releaseReplies();
                    server.stop();
                    server.jdbi()
                            .useHandle(
                                    handle -> handle.execute(
                                            "DELETE FROM journal_tail; DELETE FROM journal WHERE last_position > 10"));
                    server.start();
                    relay.restore();
                    stage.set(2);
                } else if (stage.get() == 2 && sample.connected() == 4) {
                    test.stop();
                }
            });

            Report.Measured measured = report.measured();
            assertThat(measured.latency().samples()
                            - measured.uncorrectedLatency().samples())
                    .isGreaterThan(90);
            assertThat(measured.latency().p99Millis()).isGreaterThan(500);
            assertThat(report.violations()).containsKey("lost");
            assertThat(report.errors()).containsKey("disconnected");
            assertThat(String.join("\n", report.failures()))
                    .contains("Verification failed", "--max-p99", "--max-errors");
        }
    }

    @Test
    void mistakesLimitsAndThresholdsSayWhatToDo() {
        assertThat(load("--rooms 1"))
                .isEqualTo(
                        new Outcome(
                                2,
                                "parlor: Name the server to test with --url. See 'parlor loadtest --help'.\n"));
        try (TestServer server = new TestServer().withRateLimits().start()) {
            String url = "--url " + server.uri() + " --ramp 0 ";
            expect(2, "Choose from spades, euchre", url + "--game chess");
            expect(2, "Say which game", url + "--option target=5");
            expect(2, "not a time such as", url + "--think 5");
            expect(
                    1,
                    "The server cannot set up euchre",
                    url + "--rooms 1 --game euchre --option target=99");
            expect(3, "below --min-rate", url + "--rooms 1 --duration 100ms --min-rate 1000000");
            expect(1, "--no-rate-limits", url + "--rooms 80 --game spades");
        }
    }

    private void expect(int exit, String words, String flags) {
        Outcome outcome = load(flags);
        assertThat(outcome.output()).contains(words);
        assertThat(outcome.exit()).isEqualTo(exit);
    }

    private Outcome load(String flags) {
        var arguments = new ArrayList<>(List.of(
                "loadtest",
                "--json",
                scratch.resolve("r.json").toString(),
                "--html",
                scratch.resolve("r.html").toString()));
        arguments.addAll(List.of(flags.split(" ", -1)));
        return run(arguments.toArray(String[]::new));
    }

    private static String clean(TestServer server) {
        DatabaseAddress database = server.database();
        return run(
                        "loadtest",
                        "clean",
                        "--database-url",
                        database.jdbcUrl() + "?user=postgres&password=" + database.password())
                .output();
    }

    private static Outcome run(String... arguments) {
        var output = new StringWriter();
        var writer = new PrintWriter(output, true);
        int exit = Main.commandLine(Map.of()).setOut(writer).setErr(writer).execute(arguments);
        return new Outcome(exit, output.toString());
    }
}
