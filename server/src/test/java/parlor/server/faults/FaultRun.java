package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import static parlor.server.testing.Eventually.eventually;

import org.awaitility.core.ConditionTimeoutException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

import parlor.loadtest.games.Strategy;
import parlor.protocol.http.RegisterForm;
import parlor.protocol.http.Session;
import parlor.server.faults.Trap.Moment;
import parlor.server.testing.Http;
import parlor.server.testing.Relay;
import parlor.server.testing.TestServer;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Keeps every game going on a {@link Deployment} while faults strike it. After each, every table
 * must be in play again, and what people were told is compared with what is stored.
 */
final class FaultRun implements AutoCloseable {
    private static final Habits BRISK = new Habits(25, 0, 1500);
    private static final Duration STUCK_AFTER = Duration.ofSeconds(60);
    private static final int KILLS_BETWEEN_SLOW_FAULTS = 50;

    private final Deployment deployment;
    private final SplittableRandom random;
    private final RealNetwork network;
    private final List<Party> parties = new ArrayList<>();
    private final Map<String, Integer> struck = new TreeMap<>();
    private final long began = System.nanoTime();
    /** Null unless {@link #holdEvents} was called. */
    private EventParty night;

    private Duration longestStop = Duration.ZERO;

    /** Seats this many tables of each game at a running deployment. */
    FaultRun(Deployment deployment, long seed, int tablesPerGame) {
        this(deployment, seed, tablesPerGame, TestServer.STRATEGIES);
    }

    /** Seats one table of each of these games, since every table keeps the cores busy. */
    FaultRun(Deployment deployment, long seed, List<String> games) {
        this(
                deployment,
                seed,
                1,
                TestServer.STRATEGIES.stream()
                        .filter(each -> games.contains(each.game()))
                        .toList());
    }

    private FaultRun(Deployment deployment, long seed, int tablesPerGame, List<Strategy> games) {
        this.deployment = deployment;
        random = new SplittableRandom(seed);
        network = new RealNetwork(deployment);
        Trap.install(deployment.database());
        for (int set = 0; set < tablesPerGame; set++) {
            int variant = set;
            parties.addAll(network.ask(() -> Party.ofEachGame(
                    games, variant, this::register, network, BRISK, random.split())));
        }
    }

    /** Adds people who hold one event after another. */
    void holdEvents() {
        night = network.ask(() -> new EventParty(this::register, network, BRISK, random.split()));
    }

    /** Ordinary accounts, whose results reach ratings and leaderboards. */
    private Session register(int number) {
        String name = "player" + number;
        return new Http(deployment.site(deployment.ports().get(0)), deployment.http())
                .post(
                        "/api/users",
                        new RegisterForm(name, name + "@example.com", "correct horse", null, null))
                .session();
    }

    /** Kills a server so many times, with the other faults in between. */
    void rampage(int kills) {
        boolean hasLink = deployment.databaseLink().isPresent();
        for (int kill = 0; kill < kills; kill++) {
            strike(
                    any(Fault.KILL_SERVER, Fault.KILL_SERVER, Fault.KILL_SERVER, Fault.KILL_BOTH),
                    anyMoment());
            Fault lostCommit = hasLink ? Fault.CUT_DATABASE_LINK : Fault.END_SESSION;
            switch (kill % 4) {
                case 0 -> strike(Fault.KILL_DATABASE, anyMoment());
                case 1 -> strike(lostCommit, Moment.COMMIT);
                case 2 ->
                    strike(
                            any(Fault.DROP_CLIENTS, Fault.STALL_CLIENTS, Fault.DEAFEN_CLIENTS),
                            Moment.COMMIT);
                default -> strike(lostCommit, anyEnding());
            }
            if (kill % KILLS_BETWEEN_SLOW_FAULTS == 0) {
                strike(Fault.STOP_SERVER, Moment.ANY);
                if (hasLink) {
                    strike(Fault.SILENCE_DATABASE_LINK, Moment.COUNTING);
                    strike(Fault.STOP_SERVER_WITHOUT_DATABASE, Moment.COMMIT);
                }
            }
        }
    }

    Moment anyMoment() {
        return any(
                Moment.ANY,
                Moment.COMMIT,
                Moment.COUNTING,
                Moment.COMPACTION,
                Moment.NEW_ROUND,
                Moment.END_OF_EVENT,
                anyEnding(),
                anyEnding());
    }

    private Moment anyEnding() {
        return Moment.endOf(TestServer.STRATEGIES
                .get(random.nextInt(TestServer.STRATEGIES.size()))
                .game());
    }

    @SafeVarargs
    private <T> T any(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    void strike(Fault fault, Moment moment) {
        strike(fault, moment, () -> {});
    }

    /** The check runs after the fault, and before any server is started again. */
    void strike(Fault fault, Moment moment, Runnable check) {
        if (fault == Fault.STOP_SERVER || fault == Fault.STOP_SERVER_WITHOUT_DATABASE) {
            gatherEveryone();
        }
        strike(fault.toString(), moment, trap -> inflict(fault, trap), check);
    }

    /** The same for a fault that only one kind of deployment can have. */
    void strike(String fault, Moment moment, Consumer<Trap> inflict, Runnable check) {
        try (var trap = new Trap(deployment.database(), moment)) {
            await(moment.name(), trap::isSprung);
            inflict.accept(trap);
        }
        check.run();
        deployment.startServers();
        awaitPlay();
        struck.merge(fault, 1, Integer::sum);
        System.out.printf("%4d s: survived \"%s\" at %s%n", seconds(), fault, moment.name());
    }

    private void inflict(Fault fault, Trap trap) {
        Relay link = deployment.databaseLink().orElse(null);
        switch (fault) {
            case KILL_SERVER -> deployment.killServer(random);
            case KILL_DATABASE -> deployment.killDatabase(random);
            case KILL_BOTH -> {
                deployment.killDatabase(random);
                deployment.killServer(random);
                // A server does not start without a database that it cannot start itself.
                await("the database", () -> link == null || databaseAnswers());
            }
            case STOP_SERVER -> stop();
            case STOP_SERVER_WITHOUT_DATABASE -> {
                link.holdReplies();
                trap.release();
                stop();
                link.releaseReplies();
            }
            case END_SESSION -> trap.endCaughtSession();
            case CUT_DATABASE_LINK -> {
                link.loseReplies();
                trap.release();
                link.cut();
                link.restore();
            }
            case SILENCE_DATABASE_LINK -> link.stall();
            case DROP_CLIENTS -> {
                Relay relay = network.anyRelay(random);
                relay.cut();
                relay.restore();
            }
            case STALL_CLIENTS -> network.anyRelay(random).stall();
            case DEAFEN_CLIENTS -> network.anyRelay(random).loseReplies();
        }
    }

    private boolean databaseAnswers() {
        try {
            deployment.database().useHandle(handle -> handle.execute("SELECT 1"));
            return true;
        } catch (JdbiException stillDown) {
            return false;
        }
    }

    private void stop() {
        long start = System.nanoTime();
        deployment.stopServers();
        longestStop =
                Collections.max(List.of(longestStop, Duration.ofNanos(System.nanoTime() - start)));
        assertThat(deployment.log().lines().reduce("", (earlier, last) -> last))
                .contains("Stopped");
        awaitEach(
                "word of the restart",
                party -> party.people.stream()
                        .allMatch(person -> deployment.farewells().contains(person.farewell())));
    }

    private void gatherEveryone() {
        awaitEach("everyone", party -> party.people.stream().allMatch(Regular::holdOn));
    }

    /** Stops the servers for good, in the midst of play. */
    void stopServers() {
        gatherEveryone();
        stop();
    }

    /** Waits until each table has moved, unless it is watching a clock, and audits them all. */
    void awaitPlay() {
        await("the database", this::databaseAnswers);
        Map<Party, Integer> before = moves();
        long since = network.nowMillis();
        int atEvents = night == null ? 0 : network.ask(night::moves);
        awaitEach(
                "play to go on",
                party -> party.haveAllHeardSince(since)
                        && (party.witness.moves() > before.get(party) || party.waitsForAClock()));
        awaitEvents("the event to go on", () -> night.moves() > atEvents);
        audit(Witness::audit);
    }

    /** Ends the checks: every table must move again, and have played a match to its end. */
    void finish() {
        Map<Party, Integer> before = moves();
        awaitEach(
                "a last move",
                party -> party.witness.moves() > before.get(party)
                        && party.witness.finishedMatches() > 0);
        awaitEvents("an event to end", () -> night.witness.finishedEvents() > 0);
        audit(Witness::auditInFull);
    }

    private void awaitEvents(String what, BooleanSupplier condition) {
        try {
            await(what, () -> night == null || network.ask(condition::getAsBoolean));
        } catch (ConditionTimeoutException stuck) {
            throw new AssertionError(
                    "Stuck, waiting for " + what + ": " + network.ask(night::toString), stuck);
        }
    }

    @Override
    public String toString() {
        int moves = moves().values().stream().mapToInt(Integer::intValue).sum();
        int matches = network.ask(() -> parties.stream()
                .mapToInt(party -> party.witness.finishedMatches())
                .sum());
        int events = night == null ? 0 : network.ask(night.witness::finishedEvents);
        return String.format(
                "In %d s, %d tables made %d moves and finished %d matches, and %d events ended, through %s. The longest stop took %d ms.",
                seconds(), parties.size(), moves, matches, events, struck, longestStop.toMillis());
    }

    private Map<Party, Integer> moves() {
        return network.ask(() -> parties.stream()
                .collect(Collectors.toMap(party -> party, party -> party.witness.moves())));
    }

    /**
     * On the players' thread, so that nothing is acknowledged between the reading and the check. In
     * one snapshot, since clocks and bots go on ending matches.
     */
    private void audit(BiConsumer<Witness, Handle> check) {
        try (Handle database = deployment.database().open()) {
            network.ask(() -> {
                database.useTransaction(TransactionIsolationLevel.REPEATABLE_READ, snapshot -> {
                    parties.forEach(party -> check.accept(party.witness, snapshot));
                    if (night != null) {
                        night.tableWitnesses().forEach(table -> check.accept(table, snapshot));
                        night.witness.audit(snapshot);
                    }
                });
                return parties;
            });
            Tallies.audit(database);
            Tallies.oldestPending(database)
                    .ifPresent(oldest -> await(
                            "a result to be counted",
                            () -> !Tallies.oldestPending(database).equals(Optional.of(oldest))));
            assertThat(database.createQuery(
                                    "SELECT count(*) FROM room JOIN account a ON a.id = created_by WHERE kind = 'TABLE' AND a.username LIKE 'player%'")
                            .mapTo(Integer.class)
                            .one())
                    .as("rooms")
                    .isEqualTo(parties.size());
        }
    }

    private void awaitEach(String what, Predicate<Party> condition) {
        var waiting = new ArrayList<>(parties);
        try {
            await(
                    what,
                    () -> network.ask(() -> {
                        waiting.removeIf(condition);
                        return waiting.isEmpty();
                    }));
        } catch (ConditionTimeoutException stuck) {
            throw new AssertionError(
                    "Stuck, waiting for " + what + ": " + network.ask(waiting::toString), stuck);
        }
    }

    private void await(String what, BooleanSupplier condition) {
        eventually()
                .alias(what)
                .pollInterval(Duration.ofMillis(20))
                .atMost(STUCK_AFTER)
                .until(() -> {
                    network.throwAnyFailure();
                    return condition.getAsBoolean();
                });
    }

    private long seconds() {
        return Duration.ofNanos(System.nanoTime() - began).toSeconds();
    }

    @Override
    public void close() throws IOException {
        network.close();
    }
}
