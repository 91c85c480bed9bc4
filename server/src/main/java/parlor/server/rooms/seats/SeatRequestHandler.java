package parlor.server.rooms.seats;

import parlor.protocol.server.SeatRequest;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.state.RoomState;

import java.util.Optional;

/** Spectators' requests to play in a match under way. Each check comes before any change. */
public record SeatRequestHandler(RoomState state, EventRecorder recorder, SeatRotation rotation) {
    /** Whoever asks wants to play, so they also wait for the next game. */
    public void ask(String user) {
        objection(user).ifPresent(refusal -> {
            throw refusal;
        });
        rotation.enqueue(user, null);
        recorder.record(new RoomEvent.SeatAsked(user, true));
    }

    /** For someone who was invited to play, and finds the match begun. */
    public void askIfAllowed(String user) {
        if (objection(user).isEmpty() && !state.seating().bots().isEmpty()) {
            ask(user);
        }
    }

    private Optional<Refusal> objection(String user) {
        Refusal refusal = null;
        if (!state.isPlaying()) {
            refusal = new Refusal("not_playing", "No game is being played at this table.");

        } else if (state.seating().seatOf(user) != null) {
            refusal = new Refusal("bad_user", "You have a seat already.");
        } else if (state.isPlayingRated()) {
            refusal = new Refusal("rated_game", "No seat changes hands in a rated game.");
        } else if (state.requests().of(user) == SeatRequest.DECLINED) {
            refusal = new Refusal("declined", "The host has said not in this game.");
        }
        return Optional.ofNullable(refusal);
    }

    public void withdraw(String user) {
        if (state.requests().of(user) == SeatRequest.ASKING) {
            recorder.record(new RoomEvent.SeatAsked(user, false));
        }
    }

    public void decline(String user) {
        if (state.requests().of(user) == null) {
            throw new Refusal("bad_user", "They are not asking for a seat.");
        }
        recorder.record(new RoomEvent.SeatDeclined(user));
    }
}
