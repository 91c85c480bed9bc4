package parlor.server.rooms;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.SeatQueue;
import parlor.server.rooms.state.Seating;
import parlor.server.support.Refusal;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Shares the seats out when more want to play than a game has room for. */
final class Rotation {
    private final RoomState state;
    private final Seating seating;
    private final SeatQueue queue;
    private final Ledger ledger;
    private final Audience audience;
    private final Usher usher;

    Rotation(RoomState state, Ledger ledger, Audience audience, Usher usher) {
        this.state = state;
        this.seating = state.seating();
        this.queue = state.queue();
        this.ledger = ledger;
        this.audience = audience;
        this.usher = usher;
    }

    /** Puts a spectator in the queue: at this place, or else at the back unless they are in it. */
    void enqueue(String user, @Nullable Integer place) {
        if (state.isQuick()) {
            throw new Refusal("quick_table", "A quick table has no queue for its seats.");
        }
        if (seating.seatOf(user) != null) {
            throw new Refusal("bad_user", "Only someone who is watching can wait for a seat.");
        }
        int back = queue.waiting().size() - (queue.has(user) ? 1 : 0);
        if (place != null && (place < 0 || place > back)) {
            throw new Refusal(
                    "bad_place",
                    "The places in the queue are 0 to %d, so there is no place %d."
                            .formatted(back, place));
        }
        if (place != null || !queue.has(user)) {
            ledger.record(new RoomEvent.Queued(user, requireNonNullElse(place, back)));
        }
    }

    void dequeue(String user) {
        if (queue.has(user)) {
            ledger.record(new RoomEvent.Queued(user, null));
        }
    }

    /** Between matches a seat that comes free goes to the queue, before a newcomer can take it. */
    void fillOpenSeats() {
        if (state.isPlaying()) {
            return;
        }
        for (String user : queue.waiting()) {
            if (audience.isOnline(user)) {
                usher.findFor(user).ifPresent(seat -> usher.seat(user, seat));
            }
        }
    }

    /** Who would have the seats after {@link #rotate}. */
    List<String> nextPlayers() {
        return claims().stream().limit(seatsForPeople()).toList();
    }

    /** Seats those whose turn it is, and queues the rest. Whoever can keep their own seat does. */
    void rotate() {
        List<String> next = nextPlayers();
        for (String user : claims()) {
            if (!next.contains(user) && !queue.has(user)) {
                ledger.record(new RoomEvent.Seated(user, null));
                enqueue(user, null);
            }
        }
        for (String user : next) {
            Integer seat = seating.seatOf(user);
            if (seat == null || seat >= seating.capacity()) {
                usher.seat(user, usher.findFor(user).orElseThrow());
            }
        }
    }

    /**
     * Everyone who wants to play, the best claim first: those who are here, then those who have
     * played the fewest matches in a row. Among equals players keep their seats, and the queue its
     * order. Someone who is away is not preferred to a bot.
     */
    private List<String> claims() {
        return Stream.concat(
                        seating.players().values().stream(),
                        queue.waiting().stream()
                                .filter(user -> audience.isOnline(user)
                                        || seating.bots().isEmpty()))
                .sorted(Comparator.comparing((String user) -> !audience.isOnline(user))
                        .thenComparingInt(queue::streak))
                .toList();
    }

    private int seatsForPeople() {
        return seating.capacity()
                - (state.settings().botTakeover() ? 0 : seating.bots().size());
    }
}
