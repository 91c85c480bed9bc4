package parlor.server.rooms.members;

import static java.util.Objects.requireNonNull;

import parlor.protocol.User;
import parlor.protocol.server.RoomStatus;
import parlor.server.errors.Refusal;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Seating;

/** Who may do what in a room. Each method throws the {@link Refusal} that says why not. */
public final class Permissions {
    private final RoomState state;
    private final Seating seating;
    private final Viewers viewers;

    public Permissions(RoomState state, Viewers viewers) {
        this.state = state;
        this.seating = state.seating();
        this.viewers = viewers;
    }

    public User requireMember(String user) {
        User member = seating.member(user);
        if (member == null) {
            throw RoomCodes.notMember();
        }
        return member;
    }

    public int requireSeated(String user) {
        Integer seat = seating.seatOf(user);
        if (seat == null) {
            throw new Refusal("not_seated", "Only a seated player can do that.");
        }
        return seat;
    }

    public void requireHost(String user) {
        if (!seating.isHost(user)) {
            throw new Refusal(
                    "not_host",
                    state.isQuick()
                            ? "A quick table has no host, so nobody can do that."
                            : "Only the host can do that.");
        }
    }

    /** A spectator who has been lent the role may be any stranger, and has no say over players. */
    public void requireSayOverPlayers(String host) {
        if (seating.isHostLent() && seating.seatOf(host) == null) {
            throw new Refusal(
                    "not_seated",
                    "You are only standing in as host, so that has to wait for a player.");
        }
    }

    /** For what the absent host could not undo, such as opening the table to strangers. */
    public void requireOwnRole() {
        if (seating.isHostLent()) {
            throw new Refusal(
                    "not_host", "You are only standing in, so that has to wait for the host.");
        }
    }

    public void requireHostOrSeated(String user) {
        if (!seating.isHost(user)) {
            requireSeated(user);
        }
    }

    /**
     * The host starts a match. A rematch is also either of two players', or any if the host is
     * away.
     */
    public void requireMayStart(String user) {
        boolean needsNoHost =
                seating.capacity() == 2 || !viewers.isOnline(requireNonNull(seating.host()));
        if (state.status() == RoomStatus.FINISHED && needsNoHost) {
            requireHostOrSeated(user);
        } else {
            requireHost(user);
        }
    }
}
