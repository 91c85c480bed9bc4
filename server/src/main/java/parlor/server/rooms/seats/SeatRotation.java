package parlor.server.rooms.seats;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.RoomState;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Shares the seats out when more want to play than a game has room for. */
public record SeatRotation(
        RoomState state, EventRecorder recorder, Viewers viewers, SeatAssigner seats) {
    /** Puts a spectator in the queue: at this place, or else at the back unless they are in it. */
    public void enqueue(String user, @Nullable Integer place) {

        if (state.seating().seatOf(user) != null) {
            throw new Refusal("bad_user", "Only someone who is watching can wait for a seat.");
        }
        int back = state.queue().waiting().size() - (state.queue().has(user) ? 1 : 0);
        if (place != null && (place < 0 || place > back)) {
            throw new Refusal(
                    "bad_place",
                    "The places in the queue are 0 to %d, so there is no place %d."
                            .formatted(back, place));
        }
        if (place != null || !state.queue().has(user)) {
            recorder.record(new RoomEvent.Queued(user, requireNonNullElse(place, back)));
        }
    }

    public void dequeue(String user) {
        if (state.queue().has(user)) {
            recorder.record(new RoomEvent.Queued(user, null));
        }
    }

    /** Between matches a seat that comes free goes to the queue, before a newcomer can take it. */
    public void fillOpenSeats() {
        if (state.isPlaying()) {
            return;
        }
        for (String user : state.queue().waiting()) {
            if (isHere(user)) {
                seats.findFor(user).ifPresent(seat -> seats.seat(user, seat));
            }
        }
    }

    /** Who would have the seats after {@link #rotate}. */
    public List<String> nextPlayers() {
        return claims().stream().limit(seatsForPeople()).toList();
    }

    /** Seats those whose turn it is, and queues the rest. Whoever can keep their own seat does. */
    public void rotate() {
        List<String> next = nextPlayers();
        for (String user : claims()) {
            if (!next.contains(user) && !state.queue().has(user)) {
                recorder.record(new RoomEvent.Seated(user, null));
                enqueue(user, null);
            }
        }
        for (String user : next) {
            Integer seat = state.seating().seatOf(user);
            if (seat == null || seat >= state.seating().capacity()) {
                seats.seat(user, seats.findFor(user).orElseThrow());
            }
        }
    }

    /**
     * Everyone who wants to play, the best claim first: those who are here, then people before bot
     * accounts, then those who have played the fewest matches in a row. Among equals players keep
     * their seats, and the queue its order. Someone who is away is not preferred to a bot.
     */
    private List<String> claims() {
        return Stream.concat(
                        state.seating().players().values().stream(),
                        state.queue().waiting().stream()
                                .filter(user ->
                                        isHere(user) || state.seating().bots().isEmpty()))
                .sorted(Comparator.comparing((String user) -> !isHere(user))
                        .thenComparing(state.seating()::isBotAccount)
                        .thenComparingInt(state.queue()::streak))
                .toList();
    }

    private boolean isHere(String user) {
        return state.schedule().isDaily() || viewers.isOnline(user);
    }

    private int seatsForPeople() {
        return state.seating().capacity()
                - (state.settings().botTakeover() ? 0 : state.seating().bots().size());
    }
}
