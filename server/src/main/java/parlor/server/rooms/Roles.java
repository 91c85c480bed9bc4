package parlor.server.rooms;

import static java.util.Objects.requireNonNull;

import parlor.protocol.User;
import parlor.protocol.server.RoomStatus;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Seating;
import parlor.server.support.Refusal;

/** Who may do what in a room. Each method throws the {@link Refusal} that says why not. */
final class Roles {
    private final RoomState state;
    private final Seating seating;
    private final Audience audience;

    Roles(RoomState state, Audience audience) {
        this.state = state;
        this.seating = state.seating();
        this.audience = audience;
    }

    User requireMember(String user) {
        User member = seating.member(user);
        if (member == null) {
            throw RoomCodes.notMember();
        }
        return member;
    }

    int requireSeated(String user) {
        Integer seat = seating.seatOf(user);
        if (seat == null) {
            throw new Refusal("not_seated", "Only a seated player can do that.");
        }
        return seat;
    }

    void requireHost(String user) {
        if (!seating.isHost(user)) {
            throw new Refusal(
                    "not_host",
                    state.isQuick()
                            ? "A quick table has no host, so nobody can do that."
                            : "Only the host can do that.");
        }
    }

    /** A spectator who has been lent the role may be any stranger, and has no say over players. */
    void requireSayOverPlayers(String host) {
        if (seating.isHostLent() && seating.seatOf(host) == null) {
            throw new Refusal(
                    "not_seated",
                    "You are only standing in as host, so that has to wait for a player.");
        }
    }

    /** For what the absent host could not undo, such as opening the table to strangers. */
    void requireOwnRole() {
        if (seating.isHostLent()) {
            throw new Refusal(
                    "not_host", "You are only standing in, so that has to wait for the host.");
        }
    }

    void requireHostOrSeated(String user) {
        if (!seating.isHost(user)) {
            requireSeated(user);
        }
    }

    /**
     * The host starts a match. A rematch is also either of two players', or any if the host is
     * away.
     */
    void requireMayStart(String user) {
        boolean needsNoHost =
                seating.capacity() == 2 || !audience.isOnline(requireNonNull(seating.host()));
        if (state.status() == RoomStatus.FINISHED && needsNoHost) {
            requireHostOrSeated(user);
        } else {
            requireHost(user);
        }
    }
}
