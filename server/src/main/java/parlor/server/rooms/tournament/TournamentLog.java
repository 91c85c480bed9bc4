package parlor.server.rooms.tournament;

import static java.util.Objects.requireNonNull;

import parlor.protocol.server.RoomStatus;
import parlor.server.errors.Refusal;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.state.RoomState;
import parlor.server.tournaments.Planner;
import parlor.server.tournaments.Tournament;
import parlor.server.tournaments.TournamentChange;

/** A room's tournament, and the way to change it. */
record TournamentLog(RoomState state, EventRecorder recorder) {
    Tournament tournament() {
        return requireNonNull(state.tournament());
    }

    Planner planner() {
        return new Planner(
                state.game(), state.settings().options(), tournament().arrangement());
    }

    void record(TournamentChange change) {
        recorder.record(new RoomEvent.TournamentChanged(change));
    }

    boolean hasBegun() {
        return tournament().status() != RoomStatus.LOBBY;
    }

    void requireLobby(String what) {
        if (hasBegun()) {
            throw new Refusal("event_begun", what + " cannot change once the event has begun.");
        }
    }

    void requireUnderWay() {
        if (tournament().status() != RoomStatus.PLAYING) {
            throw new Refusal(
                    "not_playing", hasBegun() ? "The event is over." : "The event has not begun.");
        }
    }

    void requireNotOver() {
        if (hasBegun()) {
            requireUnderWay();
        }
    }
}
