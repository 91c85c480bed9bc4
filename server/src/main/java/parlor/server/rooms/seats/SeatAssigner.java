package parlor.server.rooms.seats;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.HasHostRole;
import parlor.games.api.Input;
import parlor.protocol.User;
import parlor.protocol.server.BotLevel;
import parlor.server.errors.Refusal;
import parlor.server.history.MatchRecord;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.state.RoomState;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Who may sit where, and the seating of people. Each check comes before any change. */
public record SeatAssigner(
        RoomState state, EventRecorder recorder, MatchRunner runner, BotSeats bots) {
    /** A match's record keeps every arrival, so there is a limit for each person and for all. */
    private static final int MAX_RETURNS = 50;

    private static final int MAX_ARRIVALS = 1000;

    /** An id that no user has. */
    private static final String NEWCOMER = "";

    /** The seat for someone who has none: a free one before a bot's. */
    public Optional<Integer> findFor(String user) {
        return state.seating().seats(seat -> isOpenTo(user, seat)).stream()
                .min(Comparator.comparing(seat -> !state.seating().isFree(seat)));
    }

    /** Moves the people among their seats by lot. */
    public void drawSeats() {
        List<Integer> seats = List.copyOf(state.seating().players().keySet());
        var people = new ArrayList<>(state.seating().players().values());
        Collections.shuffle(people);
        for (int i = 0; i < seats.size(); i++) {
            recorder.record(new RoomEvent.Seated(people.get(i), seats.get(i)));
        }
    }

    /** How many people who have never been here could sit down. */
    public int seatsForNewcomers() {
        return state.seating().seats(seat -> isOpenTo(NEWCOMER, seat)).size();
    }

    boolean isOpenTo(String user, int seat) {
        if (state.seating().playerAt(seat) != null
                || hasComeTooOften(user)
                || mustWatch(user)
                || state.tournament() != null) {
            return false;
        }
        if (state.duty() != null) {
            return isKeptFor(user, seat);
        }
        Integer known = state.seatKnownTo(user);
        if (known != null) {
            return known == seat;
        }
        if (state.seating().botAt(seat) != null) {
            // In a match the seat comes with a hand, so anyone else has to ask the host.
            return state.isPlaying()
                    ? state.seating().isOwner(user) && !state.isPlayingRated()
                    : state.settings().botTakeover() || state.seating().isHost(user);
        }
        return !state.isPlaying()
                || (state.game().seatsLatecomers()
                        && !state.isPlayingRated()
                        && !requireNonNull(state.match()).hasSeat(seat));
    }

    /**
     * A tournament says who sits where, so one can only come back to a seat that is still one's
     * own.
     */
    private boolean isKeptFor(String user, int seat) {
        User last = state.isPlaying() ? requireNonNull(state.match()).lastHolder(seat) : null;
        return last != null
                && last.id().equals(user)
                && requireNonNull(state.duty()).holders().get(seat) > 0;
    }

    /** Whether the match under way needs this person as a host who does not play. */
    private boolean mustWatch(String user) {
        return state.isPlaying()
                && state.seating().isOwner(user)
                && state.seatKnownTo(user) == null
                && state.game().rules() instanceof HasHostRole<?, ?, ?> hosted
                && hosted.hostObjection(
                                requireNonNull(state.match()).options(),
                                new HasHostRole.Host(true, false))
                        .isPresent();
    }

    private boolean hasComeTooOften(String user) {
        List<MatchRecord.Arrival> arrivals =
                state.isPlaying() ? requireNonNull(state.match()).arrivals() : List.of();
        return arrivals.size() >= MAX_RETURNS
                && (arrivals.size() >= MAX_ARRIVALS
                        || arrivals.stream()
                                        .filter(arrival -> arrival.user().equals(user))
                                        .count()
                                >= MAX_RETURNS);
    }

    public void requireMayReturn(String user) {
        if (hasComeTooOften(user)) {
            throw new Refusal(
                    "too_many_returns",
                    "In one game a person can sit down %d times, and everyone together %d. Watch until the next."
                            .formatted(MAX_RETURNS, MAX_ARRIVALS));
        }
    }

    /** Whether someone else now has the seat that this person had in the match under way. */
    public boolean isReplaced(String user) {
        Integer known = state.seatKnownTo(user);
        return known != null
                && state.seating().seatOf(user) == null
                && state.seating().playerAt(known) != null;
    }

    public void seat(String user, int seat) {
        recorder.record(new RoomEvent.Seated(user, seat));
        runner.tell(seat, Input.Change.JOINED);
    }

    /** Moves a member to a seat, or with null to the spectators. */
    public void sit(String user, @Nullable Integer seat) {
        Integer from = state.seating().seatOf(user);
        if (Objects.equals(seat, from)) {
            return;
        }
        if (from != null) {
            runner.requireBetweenMatches();
        }
        requireMayReturn(user);
        if (seat == null) {
            recorder.record(new RoomEvent.Seated(user, null));
        } else if (from != null) {
            swap(user, from, state.seating().requireSeat(seat));
        } else if (isOpenTo(user, state.seating().requireSeat(seat))) {
            seat(user, seat);
        } else {
            throw seatTaken();
        }
    }

    private void swap(String user, int from, int to) {
        String other = state.seating().playerAt(to);
        String bot = state.seating().botAt(to);
        BotLevel level = state.seating().botLevelAt(to);
        if (other != null && !state.seating().isHost(user)) {
            throw seatTaken();
        }
        recorder.record(new RoomEvent.Seated(user, to));
        if (other != null) {
            recorder.record(new RoomEvent.Seated(other, from));
        } else if (bot != null) {
            recorder.record(RoomEvent.BotSeated.of(from, bot, level));
        }
    }

    /** A seat's player has gone for good. In a match, a bot plays on if the game has one. */
    public void vacated(int seat) {
        if (state.isPlaying() && state.game().hasBots()) {
            bots.seat(seat);
        }
        runner.tell(seat, Input.Change.LEFT);
    }

    public static Refusal seatTaken() {
        return new Refusal("seat_taken", "That seat is not free.");
    }
}
