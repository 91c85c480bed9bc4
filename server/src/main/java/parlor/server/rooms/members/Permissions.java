package parlor.server.rooms.members;

import parlor.protocol.User;
import parlor.server.errors.Refusal;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.state.Seating;

/** Checks a member's role. Each method throws the {@link Refusal} that says what they lack. */
public final class Permissions {
    private Permissions() {}

    public static User requireMember(Seating seating, String user) {
        User member = seating.member(user);
        if (member == null) {
            throw RoomCodes.notMember();
        }
        return member;
    }

    public static void requireHostOrSeated(Seating seating, String user) {
        if (!seating.isHost(user)) {
            seating.requireSeatOf(user);
        }
    }
}
