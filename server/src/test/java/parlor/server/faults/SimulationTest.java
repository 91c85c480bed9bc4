package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import static java.util.Objects.requireNonNullElse;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.AppenderBase;

import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;

import parlor.protocol.Codec;
import parlor.server.catalog.GameCatalog;
import parlor.server.history.MatchRecords;
import parlor.server.history.MatchRepository;
import parlor.server.rooms.journal.EffectRepository;
import parlor.server.storage.Database;
import parlor.server.testing.TestPostgres;
import parlor.server.testing.TestServer;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * Runs the {@link Simulation} from {@code -Dparlor.simulation.seed}, for as many seeds as
 * {@code -Dparlor.simulation.runs}.
 */
class SimulationTest {
    private static final Long CHOSEN_SEED = Long.getLong("parlor.simulation.seed");
    private static final int RUNS =
            Integer.getInteger("parlor.simulation.runs", CHOSEN_SEED == null ? 2 : 1);
    private static final Duration STORM = Duration.ofMinutes(6);

    private final ch.qos.logback.classic.Logger roomLog =
            (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("parlor.server.rooms");
    private final List<Throwable> roomFailures = new ArrayList<>();

    @Test
    void theInvariantsHoldAtEveryStepAndASeedRepeatsExactly() {
        long first = requireNonNullElse(CHOSEN_SEED, 1L);
        var totals = new TreeMap<String, Integer>();
        try (Database database = Database.open(TestPostgres.newMigratedDatabase(), 1)) {
            Simulation.Stage stage = stage(database.jdbi());
            Simulation.Summary last = null;
            for (long seed = first; seed < first + RUNS; seed++) {
                last = new Simulation(stage, seed, roomFailures).run(STORM);
                last.counts().forEach((what, count) -> totals.merge(what, count, Integer::sum));
            }
            assertThat(new Simulation(stage, first + RUNS - 1, roomFailures).run(STORM))
                    .as("the last seed, once more")
                    .isEqualTo(last);
            System.out.printf(
                    "%d simulation(s), the last with fingerprint %x: %s%n",
                    RUNS, last.fingerprint(), totals);
        }
        if (CHOSEN_SEED == null) {
            assertThat(totals)
                    .containsKeys(
                            "the server crashes",
                            "a socket stalls",
                            "someone goes away",
                            "an entrant goes away");
            assertThat(totals.get("moves for the absent or late")).isPositive();
        }
    }

    private static Simulation.Stage stage(Jdbi database) {
        // The pool has one connection, and no simulated crash reaches the disk.
        database.useHandle(handle -> handle.execute("SET synchronous_commit = off"));
        // Without the experts, which are slow and think for longer on a quiet machine.
        var games = new GameCatalog(TestServer.BUILT_IN.stream()
                .map(game -> TestServer.withExpert(game, null))
                .toList());
        var records = new MatchRecords(games);
        return new Simulation.Stage(
                database, new EffectRepository(new MatchRepository(records)), games, new Codec());
    }

    /** A room that fails only logs it, and is loaded again. */
    @BeforeEach
    void collectRoomFailures() {
        Thread simulating = Thread.currentThread();
        var appender = new AppenderBase<ILoggingEvent>() {
            @Override
            protected void append(ILoggingEvent event) {
                if (Thread.currentThread().equals(simulating)
                        && event.getThrowableProxy() instanceof ThrowableProxy thrown) {
                    roomFailures.add(thrown.getThrowable());
                }
            }
        };
        appender.start();
        roomLog.addAppender(appender);
        roomLog.setAdditive(false);
    }

    @AfterEach
    void restoreTheLog() {
        roomLog.detachAndStopAllAppenders();
        roomLog.setAdditive(true);
    }
}
