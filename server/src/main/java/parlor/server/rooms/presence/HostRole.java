package parlor.server.rooms.presence;

import static java.util.Objects.requireNonNull;

import parlor.protocol.User;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.RoomState;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;

/** Sees that a room has a host who is there. The role is only lent while its owner is away. */
public record HostRole(RoomState state, EventRecorder recorder, Viewers viewers) {
    /** Gives a role that nobody owns to the member with the best claim. */
    public void ensureOwner() {
        if (state.seating().owner() == null) {
            bestClaim(user -> true)
                    .ifPresent(heir -> recorder.record(new RoomEvent.HostChosen(heir)));
        }
    }

    /** For when the host has been offline too long to wait for. */
    void lend() {
        bestClaim(viewers::isOnline).ifPresent(this::lendTo);
    }

    /** Returns a lent role to its owner, or moves it from a spectator to a player who is back. */
    void review() {
        if (!state.seating().isHostLent()) {
            return;
        }
        String owner = requireNonNull(state.seating().owner());
        if (viewers.isOnline(owner)) {
            recorder.record(new RoomEvent.HostChosen(owner));
        } else if (!isSeated(requireNonNull(state.seating().host()))) {
            bestClaim(user -> isSeated(user) && viewers.isOnline(user)).ifPresent(this::lendTo);
        }
    }

    private void lendTo(String user) {
        recorder.record(new RoomEvent.HostLent(user));
    }

    /** Players come before spectators, then those online, then whoever has been here longest. */
    private Optional<String> bestClaim(Predicate<String> eligible) {
        return state.seating().members().stream()
                .map(User::id)
                .filter(eligible)
                .min(Comparator.comparing((String user) -> !isSeated(user))
                        .thenComparing(user -> !viewers.isOnline(user)));
    }

    private boolean isSeated(String user) {
        return state.seating().seatOf(user) != null;
    }
}
