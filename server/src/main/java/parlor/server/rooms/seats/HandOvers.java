package parlor.server.rooms.seats;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.RoomStatus;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.state.RoomState;

/** The host's giving of a seat to someone else. Each check comes before any change. */
public record HandOvers(
        RoomState state,
        EventRecorder recorder,
        Viewers viewers,
        MatchRunner runner,
        SeatAssigner seats) {
    /**
     * In the lobby, someone in the queue may change places with any player, even one who is here.
     */
    public void give(int seat, String user) {
        String holder = state.seating().playerAt(state.seating().requireSeat(seat));
        int place = state.queue().waiting().indexOf(user);
        if (holder != null && place >= 0 && state.status() == RoomStatus.LOBBY) {
            recorder.record(new RoomEvent.Seated(user, seat));
            recorder.record(new RoomEvent.Queued(holder, place));
        } else if (state.seating().isOwner(user)
                && seats.isReplaced(user)
                && isKnownTo(user, seat)) {
            takeBack(seat, user);
        } else {
            giveUnattended(seat, holder, user);
        }
    }

    private boolean isKnownTo(String user, int seat) {
        return Integer.valueOf(seat).equals(state.seatKnownTo(user));
    }

    /** A stand-in may have given the host's own seat away, and the host can undo that. */
    private void takeBack(int seat, String owner) {
        seats.requireMayReturn(owner);
        runner.requireMayHandOver(seat, null);
        seats.seat(owner, seat);
    }

    /**
     * Whoever had the seat becomes a spectator. Where latecomers are seated, someone back on
     * another device has a new seat already, and gives that up.
     */
    private void giveUnattended(int seat, @Nullable String holder, String user) {
        if (state.isPlayingRated()) {
            throw new Refusal("rated_game", "No seat changes hands in a rated game.");
        }
        Integer known = state.seatKnownTo(user);
        Integer from = state.seating().seatOf(user);
        boolean reseating = from != null
                && from != seat
                && holder != null
                && state.isPlaying()
                && state.game().seatsLatecomers();
        if (!state.seating().isMember(user) || (from != null && !reseating)) {
            throw new Refusal("bad_user", "A seat can be handed only to someone who is watching.");
        }
        if (holder != null && state.isPlaying() && state.schedule().isDaily()) {
            throw new Refusal(
                    "seat_taken",
                    "At a daily table a player keeps their seat while they are away.");
        }
        if (holder != null && viewers.isOnline(holder)) {
            throw new Refusal("seat_taken", "That seat's player is still connected.");
        }
        if (known != null && known != seat && !reseating) {
            throw new Refusal("bad_user", "They have already played another seat in this game.");
        }
        if (state.seating().isFree(seat) && !seats.isOpenTo(user, seat)) {
            throw new Refusal("bad_seat", "That seat is not in this game.");
        }
        if (state.isPlaying()) {
            seats.requireMayReturn(user);
            requireFair(seat, user, from);
        }
        seats.seat(user, seat);
        if (from != null) {
            seats.vacated(from);
        }
    }

    /**
     * Where anyone can join and play, a seat is worth taking only for its score or its secrets. So
     * it goes to nobody who was there all along, nor to the host on their own say-so.
     */
    private void requireFair(int seat, String user, @Nullable Integer from) {
        if (state.game().seatsLatecomers() && state.seating().isHost(user)) {
            throw new Refusal("bad_user", "The host cannot take someone else's seat in this game.");
        }
        if (from != null && requireNonNull(state.match()).wasStartedBy(user)) {
            throw new Refusal("bad_user", "They have had a seat of their own since the start.");
        }
        runner.requireMayHandOver(seat, from);
    }
}
