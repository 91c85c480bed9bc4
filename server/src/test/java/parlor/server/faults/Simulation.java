package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Codec;
import parlor.protocol.User;
import parlor.protocol.http.Session;
import parlor.server.catalog.GameCatalog;
import parlor.server.faults.SimulatedWriter.Fate;
import parlor.server.rooms.journal.EffectRepository;
import parlor.server.rooms.journal.Write;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Minutes of bad luck at a table of each game and at an event, in a second or so. A seed fixes
 * every deal, delay and fault, and the invariants are checked after every step.
 */
final class Simulation implements SimulatedWriter.Fortune {
    private static final Habits UNHURRIED = new Habits(500, 0.004, 5000);
    private static final long SHORTEST_TURN_MILLIS = 15_000;
    private static final long LATEST_TIMEOUT_MILLIS = 30_000;
    private static final long LONGEST_MATCH_MILLIS = Duration.ofMinutes(40).toMillis();
    private static final int STEPS_IN_A_REPORT = 40;
    private static final List<Fate> MISHAPS =
            List.copyOf(EnumSet.complementOf(EnumSet.of(Fate.COMMITTED)));

    /** What lasts from one simulation to the next. */
    record Stage(Jdbi database, EffectRepository effects, GameCatalog catalog, Codec codec) {}

    /**
     * What happened.
     *
     * @param fingerprint a hash of every step that anyone saw, and its time
     * @param counts of faults by kind, and of moves, matches and steps
     */
    record Summary(long fingerprint, Map<String, Integer> counts) {}

    private final Stage stage;
    private final long seed;
    private final List<Throwable> roomFailures;
    private final SplittableRandom random;
    private final Agenda agenda = new Agenda();
    private final long began = agenda.nowMillis();
    private final SimulatedNetwork network;
    private final List<Party> parties;
    private final EventParty night;
    private final Deque<String> trace = new ArrayDeque<>();
    private final Map<String, Integer> counts = new TreeMap<>();
    private SimulatedServer server;
    private long startedAt;
    private long fingerprint;
    private int steps;
    private boolean calm;

    /** The list is where the exceptions that stop rooms turn up. */
    Simulation(Stage stage, long seed, List<Throwable> roomFailures) {
        this.stage = stage;
        this.seed = seed;
        this.roomFailures = roomFailures;
        random = new SplittableRandom(seed);
        stage.database()
                .useHandle(
                        handle -> handle.execute(
                                "DELETE FROM journal; DELETE FROM journal_tail; DELETE FROM pending_result; DELETE FROM room; DELETE FROM event; DELETE FROM match; DELETE FROM account"));
        network = new SimulatedNetwork(agenda, stage.codec(), random.split(), this::note);
        parties = Party.ofEachGame(
                TestServer.STRATEGIES,
                Math.floorMod(seed, 2),
                this::register,
                network,
                UNHURRIED,
                random);
        night = new EventParty(this::register, network, UNHURRIED, random);
    }

    private Session register(int number) {
        var user = new User(new UUID(0, number).toString(), "player" + number);
        stage.database()
                .useHandle(handle -> handle.createUpdate("""
                INSERT INTO account (id, name, username, username_key, email, email_key,
                                     password_hash, created_at)
                VALUES (CAST(:id AS uuid), :name, :name, :name, :name, :name, '', now())""").bindMethods(user).execute());
        return new Session(null, user, false);
    }

    /** Faults strike for this long. Then all is well, and every table must finish a match. */
    Summary run(Duration storm) {
        try {
            start();
            misfortune();
            agenda.after(storm.toMillis(), () -> calm = true);
            stepUntil(() -> calm);
            awaitEndings();
            var settled = new AtomicBoolean();
            agenda.after(5000, () -> settled.set(true));
            stepUntil(settled::get);
            stage.database().useHandle(handle -> {
                parties.forEach(party -> party.witness.auditInFull(handle));
                night.tableWitnesses().forEach(table -> table.auditInFull(handle));
                night.witness.audit(handle);
                Tallies.audit(handle);
                assertThat(Tallies.oldestPending(handle))
                        .as("a result that was never counted")
                        .isEmpty();
                assertThat(handle.createQuery("SELECT count(*) FROM room WHERE kind = 'TABLE'")
                                .mapTo(Integer.class)
                                .one())
                        .as("rooms")
                        .isEqualTo(parties.size());
            });
        } catch (AssertionError | RuntimeException failure) {
            throw new AssertionError(
                    "%s%nIt came at step %d, and -Dparlor.simulation.seed=%d replays it. Just before:%n%s"
                            .formatted(failure.getMessage(), steps, seed, String.join("\n", trace)),
                    failure);
        }
        counts.put("steps", steps);
        counts.put("events", night.witness.finishedEvents());
        counts.put("moves at events", night.moves());
        for (Party party : parties) {
            counts.merge("moves", party.witness.moves(), Integer::sum);
            counts.merge("matches", party.witness.finishedMatches(), Integer::sum);
            counts.merge(
                    "moves for the absent or late",
                    party.hasBot ? 0 : party.witness.journal().botMoves(),
                    Integer::sum);
        }
        return new Summary(fingerprint, counts);
    }

    private void awaitEndings() {
        long giveUpAt = agenda.nowMillis() + LONGEST_MATCH_MILLIS;
        var unfinished = new LinkedHashMap<Party, Integer>();
        parties.forEach(party -> unfinished.put(party, party.witness.finishedMatches()));
        parties.forEach(party -> party.people.forEach(Regular::wake));
        night.people.forEach(Entrant::wake);
        int events = night.witness.finishedEvents();
        stepUntil(() -> {
            if (agenda.nowMillis() > giveUpAt) {
                throw new AssertionError(
                        "Stuck: " + (unfinished.isEmpty() ? night : unfinished.keySet()));
            }
            unfinished.entrySet().removeIf(table -> {
                boolean finished = table.getKey().witness.finishedMatches() > table.getValue();
                if (finished) {
                    table.getKey().people.forEach(person -> person.sleep(LONGEST_MATCH_MILLIS));
                }
                return finished;
            });
            boolean eventEnded = night.witness.finishedEvents() > events;
            if (eventEnded) {
                night.people.forEach(person -> person.sleep(LONGEST_MATCH_MILLIS));
            }
            return unfinished.isEmpty() && eventEnded;
        });
    }

    private void stepUntil(BooleanSupplier done) {
        while (!done.getAsBoolean()) {
            steps++;
            agenda.step();
            checkInvariants();
        }
    }

    private void checkInvariants() {
        night.tableWitnesses().forEach(Witness::compare);
        for (Party party : parties) {
            party.witness.compare();
            long botMovedAfter = party.witness.journal().lastBotMoveAt() - startedAt;
            if (!party.hasBot && botMovedAfter > 0 && botMovedAfter < SHORTEST_TURN_MILLIS) {
                throw new AssertionError("A restart cost someone a turn at " + party);
            }
            if (server != null
                    && agenda.nowMillis() > server.databaseBackAt() + LATEST_TIMEOUT_MILLIS) {
                for (Regular person : party.people) {
                    if (person.overdueMillis() > LATEST_TIMEOUT_MILLIS) {
                        throw new AssertionError("A clock ran out to no effect at " + party);
                    }
                }
            }
        }
        if (server != null && roomFailures.size() > server.failuresCaused()) {
            throw new AssertionError("A room failed", roomFailures.get(roomFailures.size() - 1));
        }
    }

    private void misfortune() {
        if (calm) {
            return;
        }
        agenda.after(random.nextInt(6000), this::misfortune);
        List<Regular> people = parties.get(random.nextInt(parties.size())).people;
        int luck = server == null ? -1 : random.nextInt(40);
        if (luck < 0) {
            return;
        } else if (luck < 14) {
            strike("a socket breaks", network::breakOne);
        } else if (luck < 24) {
            strike("a socket stalls", network::stallOne);
        } else if (luck < 27) {
            strike(
                    "an entrant goes away",
                    () -> night.people.get(random.nextInt(night.people.size())).sleep(aWhile(2)));
        } else if (luck < 36) {
            strike(
                    "someone goes away",
                    () -> people.get(random.nextInt(people.size())).sleep(aWhile(6)));
        } else if (luck < 38) {
            long absence = aWhile(3);
            strike(
                    "a whole table goes away",
                    () -> people.forEach(person -> person.sleep(absence)));
        } else if (luck == 38) {
            strike("the database goes away", () -> server.loseDatabase(aWhile(1)));
        } else {
            crash();
        }
    }

    /** As likely to be seconds as minutes. */
    private long aWhile(int mostMinutes) {
        return (long) (500 * Math.pow(mostMinutes * 120, random.nextDouble()));
    }

    private void strike(String fault, Runnable action) {
        counts.merge(fault, 1, Integer::sum);
        note(fault);
        action.run();
    }

    /**
     * The commit that ends a match or an event, or begins a round, is far more likely to go wrong
     * than any other.
     */
    @Override
    public Fate fateOf(List<Write> batch, String lane) {
        if (calm || random.nextInt(endsAMatch(batch) || movesAnEventOn(batch) ? 4 : 120) > 0) {
            return Fate.COMMITTED;
        }
        Fate fate = MISHAPS.get(random.nextInt(MISHAPS.size()));
        strike(lane + " commit is " + fate, () -> {});
        return fate;
    }

    private static boolean endsAMatch(List<Write> batch) {
        return batch.stream().anyMatch(Write::endsAMatch);
    }

    private static boolean movesAnEventOn(List<Write> batch) {
        return batch.stream()
                .flatMap(write -> write.effects().stream())
                .anyMatch(effect ->
                        effect instanceof Write.OpenRoom || effect instanceof Write.KeepTournament);
    }

    @Override
    public void stored(List<Write> batch) {
        stage.database().useHandle(handle -> {
            Stream.concat(parties.stream().map(party -> party.witness), night.tableWitnesses())
                    .filter(witness -> batch.stream().map(Write::room).anyMatch(witness::isOf))
                    .forEach(witness -> witness.audit(handle));
            if (endsAMatch(batch)) {
                Tallies.audit(handle);
            }
        });
    }

    @Override
    public void crash() {
        strike("the server crashes", server::crash);
        network.lead(null);
        server = null;
        agenda.after(aWhile(1), this::start);
    }

    private void start() {
        note("the server starts");
        roomFailures.clear();
        startedAt = agenda.nowMillis();
        server = new SimulatedServer(agenda, stage, network, random.split(), this);
        network.lead(server);
    }

    private void note(String happening) {
        String line = (agenda.nowMillis() - began) + " ms: " + happening;
        fingerprint = fingerprint * 31 + line.hashCode();
        trace.addLast(line);
        if (trace.size() > STEPS_IN_A_REPORT) {
            trace.removeFirst();
        }
    }
}
