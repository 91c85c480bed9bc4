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

/**
 * Sees that a room has a host who is there. The role is only lent while its owner is away. A bot
 * account has it only at a table that it opened, and only until a person sits down there.
 */
public record HostRole(RoomState state, EventRecorder recorder, Viewers viewers) {
    /** Whether the role has to be given to someone. */
    public boolean needsOwner() {
        String owner = state.seating().owner();
        return owner == null
                || (state.seating().isBotAccount(owner) && state.seating().hasPersonSeated());
    }

    /** Gives the role to the person with the best claim, and says whether there was one. */
    public boolean chooseOwner() {
        Optional<String> heir = bestClaim(user -> true);
        heir.ifPresent(user -> recorder.record(new RoomEvent.HostChosen(user)));
        return heir.isPresent();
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
        } else if (!plays(requireNonNull(state.seating().host()))) {
            bestClaim(user -> plays(user) && viewers.isOnline(user)).ifPresent(this::lendTo);
        }
    }

    private void lendTo(String user) {
        recorder.record(new RoomEvent.HostLent(user));
    }

    /** Players come before spectators, then those online, then whoever has been here longest. */
    private Optional<String> bestClaim(Predicate<String> eligible) {
        return state.seating().members().stream()
                .filter(member -> !member.automated())
                .map(User::id)
                .filter(eligible)
                .min(Comparator.comparing((String user) -> !plays(user))
                        .thenComparing(user -> !viewers.isOnline(user)));
    }

    private boolean plays(String user) {
        return state.isPlayer(user)
                || (state.tournament() != null
                        && !state.isUnderWay()
                        && state.queue().has(user));
    }
}
