package parlor.server.rooms.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.ListsLegalMoves;
import parlor.games.api.Question;
import parlor.protocol.Move;
import parlor.protocol.server.Idleness;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Schedule;
import parlor.server.time.Uptime;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * The clock of a daily match. It is kept in the journal, in the time that Parlor has been running,
 * so it goes on while the room is out of memory and stands still while no server is up.
 */
public final class DailyTurns {
    /** After this many in a row, a player has left. */
    public static final int MOST_LAPSES = 3;

    private static final Duration NUDGE_AFTER = Duration.ofHours(1);

    /** The room makes a bot's move at once. If it dies first, it is woken after this long. */
    private static final Duration UNATTENDED_STEP = Duration.ofSeconds(30);

    private final RoomState state;
    private final EventRecorder recorder;
    private final Uptime uptime;

    public DailyTurns(RoomState state, EventRecorder recorder, Uptime uptime) {
        this.state = state;
        this.recorder = recorder;
        this.uptime = uptime;
    }

    /** Whether a daily match has anyone to go on for. */
    boolean keepsGoing() {
        return state.schedule().isDaily()
                && state.isPlaying()
                && !state.seating().players().isEmpty();
    }

    /** Whether this question has hours, and not the game's own limit. */
    boolean times(Question question) {
        return state.schedule().isDaily() && !question.seats().isEmpty();
    }

    Duration limit() {
        return Duration.ofHours(state.schedule().turnHours());
    }

    /** How long the current question of a daily match has been open; zero at a live table. */
    long elapsedMillis() {
        return state.schedule().turn() == null
                ? 0
                : Math.max(0, uptime.runningMillis() - turn().askedAt());
    }

    /** Whether this seat has but one move, which is then made for its player. */
    public boolean isForced(int seat) {
        return state.schedule().isDaily()
                && state.game().rules() instanceof ListsLegalMoves<Object, Move, ?> lists
                && lists.legalMoves(requireNonNull(state.match()).state(), seat).size() == 1;
    }

    /** Records whom the match now waits for, and until when, if that has changed. */
    void review() {
        Question question = state.question();
        if (!state.schedule().isDaily() || question == null) {
            return;
        }
        RoomEvent.TurnTimed before = state.schedule().turn();
        long now = uptime.runningMillis();
        boolean same = before != null && before.question() == question.number();
        long askedAt = same ? requireNonNull(before).askedAt() : now;
        long movedAt = before == null ? now : before.movedAt();
        List<Integer> people = question.seats().stream()
                .filter(seat -> state.seating().playerAt(seat) != null && !isForced(seat))
                .sorted()
                .toList();
        boolean lapsed = same && requireNonNull(before).lapsed();
        boolean unattended =
                lapsed || people.isEmpty() || people.size() < question.seats().size();
        long wait = unattended
                ? UNATTENDED_STEP
                        .plus(
                                question.seats().isEmpty()
                                        ? requireNonNullElse(question.limit(), Duration.ZERO)
                                        : Duration.ZERO)
                        .toMillis()
                : limit().toMillis();
        long expiry = movedAt + Schedule.DAILY_LIFETIME.toMillis();
        var after = new RoomEvent.TurnTimed(
                question.number(),
                askedAt,
                unattended ? List.of() : people,
                keepsGoing() ? Math.min(askedAt + wait, expiry) : expiry,
                lapsed,
                same ? requireNonNull(before).nudged() : List.of(),
                movedAt,
                before == null ? Map.of() : before.lapses());
        if (!after.equals(before)) {
            recorder.record(after);
        }
    }

    /** A person has made a move of their own. */
    public void noteMove(int seat) {
        if (state.schedule().turn() != null) {
            recorder.record(turn().withLapses(seat, 0).withMoveAt(uptime.runningMillis()));
        }
    }

    /** Counts a lapse for each seat that is awaited and gives those seats, once for a question. */
    public List<Integer> lapse() {
        RoomEvent.TurnTimed before = state.schedule().turn();
        if (before == null || before.lapsed() || before.awaited().isEmpty()) {
            return List.of();
        }
        RoomEvent.TurnTimed after = before.asLapsed();
        for (int seat : before.awaited()) {
            after = after.withLapses(seat, before.lapsesOf(seat) + 1);
        }
        recorder.record(after);
        return before.awaited();
    }

    /** Whether no person has moved for so long that the table expires. */
    public boolean isAbandoned() {
        return state.schedule().turn() != null
                && uptime.runningMillis() >= turn().movedAt() + Schedule.DAILY_LIFETIME.toMillis();
    }

    @Nullable
    Idleness idleness(int seat) {
        RoomEvent.TurnTimed turn = state.schedule().turn();
        if (turn == null
                || !turn.awaited().contains(seat)
                || elapsedMillis() < NUDGE_AFTER.toMillis()) {
            return null;
        }
        return turn.nudged().contains(seat) ? Idleness.NUDGED : Idleness.IDLE;
    }

    void nudge(int seat) {
        recorder.record(turn().withNudge(seat));
    }

    private RoomEvent.TurnTimed turn() {
        return requireNonNull(state.schedule().turn());
    }
}
