package parlor.loadtest.swarm;

import com.fasterxml.jackson.databind.JsonNode;

import io.netty.channel.EventLoop;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.games.SeenView;
import parlor.loadtest.games.Strategy;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.http.Session;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.RoomClosed;
import parlor.protocol.server.ServerMessage.RoomInfo;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** Players who open a room, play a match to its end, and start another. */
class Table {
    private static final long WATCH_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long LONGEST_LULL_NANOS = TimeUnit.SECONDS.toNanos(60);

    final Run run;
    private final int number;
    final Strategy game;
    final EventLoop loop;
    final SplittableRandom random;
    final Counters.GameCounts counts;
    final List<SimulatedPlayer> players = new ArrayList<>();
    private @Nullable SimulatedPlayer host;
    private @Nullable RoomInfo info;
    private @Nullable String finishedMatch;
    private boolean starting;
    private boolean playingRated;
    private int matches;
    private long stuckAtNanos;
    private OptionalLong waitingSince = OptionalLong.empty();

    Table(Run run, int number, Strategy game, SplittableRandom random) {
        this.run = run;
        this.number = number;
        this.game = game;
        this.random = random;
        this.loop = run.connector.loops.next();
        this.counts = run.counters.of(game.game());
    }

    final void arrive(List<Session> sessions, long dueNanos) {
        waitingSince = number < run.plan.rooms() ? OptionalLong.of(dueNanos) : OptionalLong.empty();
        sessions.forEach(session -> players.add(
                new SimulatedPlayer(this, session, run.plan.targetOf(number, players.size()))));
        for (SimulatedPlayer player : players) {
            player.connection.connect();
            churn(player);
        }
        expectProgress(0);
        after(around(WATCH_NANOS), this::watch);
        open();
    }

    /** Gets the players a room. */
    void open() {
        SimulatedPlayer first = players.get(0);
        first.send(
                new RoomCreate(first.newId(), game.game(), run.plan.optionsOf(game), null, null));
    }

    /** Whether the server, in its own time, joins this player to the room, which repeats a view. */
    boolean joinsUnasked(SimulatedPlayer player) {
        return false;
    }

    void matchEnded() {
        startIfReady();
    }

    void heard(SimulatedPlayer player, ServerMessage message) {
        if (message instanceof RoomClosed closed && closed.reason() != CloseReason.LEFT) {
            run.counters.errors.add("room_closed", "Room " + closed.room() + " was closed.");
        }
    }

    /** The player has a new socket. */
    void connected(SimulatedPlayer player) {}

    /** Someone is sending a move. */
    void moving() {}

    void heardOfEvent(SimulatedPlayer player, JsonNode info) {}

    /** Hears of each message but a move; {@code room} is the ack's room or event, or empty. */
    void acknowledged(SimulatedPlayer player, ClientMessage message, String room) {
        if (message instanceof RoomCreate || message instanceof InviteAnswer) {
            info = null;
            players.forEach(each -> each.sit(room));
        } else if (message instanceof RoomStart) {
            starting = false;
        }
        startIfReady();
    }

    void refused(ClientMessage message, ErrorReply error) {
        if (Set.of("bad_option", "unknown_game").contains(error.code())) {
            run.fatal = "The server cannot set up " + game.game() + ": " + error.message();
        }
        run.counters.errors.add(error.code(), error.message());
        if (message instanceof RoomStart) {
            starting = false;
        }
    }

    final void hostLearned(SimulatedPlayer player, RoomInfo latest) {
        host = player;
        info = latest;
        if (latest.status() == RoomStatus.PLAYING) {
            playingRated = Boolean.TRUE.equals(latest.rated());
        }
        if (latest.status() == RoomStatus.FINISHED
                && !Objects.equals(latest.matchId(), finishedMatch)) {
            finishedMatch = latest.matchId();
            counts.matches().increment();
            counts.ratedMatches().add(playingRated ? 1 : 0);
            countMatch();
            matchEnded();
        }
    }

    /** Counts one towards {@code --matches}. */
    final void countMatch() {
        if (++matches == run.plan.matches()) {
            run.tablesDone.incrementAndGet();
        }
    }

    /** Whether it is for the host to start a match in a room with this status. */
    boolean needsStart(RoomStatus status) {
        return status != RoomStatus.PLAYING;
    }

    private void startIfReady() {
        if (starting
                || info == null
                || !needsStart(info.status())
                || !players.stream().allMatch(SimulatedPlayer::isSeated)) {
            return;
        }
        starting = true;
        waitingSince.ifPresent(run.counters::noteSeated);
        waitingSince = OptionalLong.empty();
        String room = info.room();
        after(thinkNanos(), () -> {
            if (host != null && !run.windingDown) {
                start(host, room);
            }
        });
    }

    void start(SimulatedPlayer starter, String room) {
        starter.send(new RoomStart(starter.newId(), room));
    }

    boolean isPlaying() {
        return info != null && info.status() == RoomStatus.PLAYING;
    }

    void finish() {
        players.forEach(SimulatedPlayer::finish);
    }

    void progressed(SimulatedPlayer player, SeenView view) {
        run.counters.views.increment();
        Countdown clock = view.clock();
        expectProgress(clock == null ? 0 : TimeUnit.MILLISECONDS.toNanos(clock.remainingMillis()));
    }

    private void expectProgress(long clockNanos) {
        stuckAtNanos = System.nanoTime()
                + clockNanos
                + LONGEST_LULL_NANOS
                + 5 * run.plan.think().toNanos();
    }

    private void watch() {
        players.forEach(SimulatedPlayer::checkTimeouts);
        if (System.nanoTime() - stuckAtNanos > 0) {
            run.counters.errors.add(
                    "stuck", "A table of " + game.game() + " made no progress for a minute.");
            expectProgress(0);
        }
        startIfReady();
        after(WATCH_NANOS, this::watch);
    }

    private void churn(SimulatedPlayer player) {
        if (run.plan.churn() > 0) {
            after(
                    (long) (random.nextExponential()
                            * TimeUnit.MINUTES.toNanos(1)
                            / run.plan.churn()),
                    () -> {
                        if (!run.windingDown) {
                            player.connection.drop();
                            churn(player);
                        }
                    });
        }
    }

    final long thinkNanos() {
        return around(run.plan.think().toNanos());
    }

    /** From half to one and a half times as long, so that tables do not fall into step. */
    final long around(long nanos) {
        return (long) (nanos * (0.5 + random.nextDouble()));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure is counted below.
    final void after(long nanos, Runnable task) {
        if (run.over) {
            return;
        }
        loop.schedule(
                () -> {
                    try {
                        if (!run.over) {
                            task.run();
                        }
                    } catch (RuntimeException failure) {
                        run.counters.errors.add("generator_failed", failure.toString());
                    }
                },
                nanos,
                TimeUnit.NANOSECONDS);
    }
}
