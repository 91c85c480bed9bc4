package parlor.server.rooms;

import parlor.server.messaging.Caller;
import parlor.server.messaging.RoomCommand;
import parlor.server.messaging.UserCommand;
import parlor.server.messaging.UserPost;
import parlor.server.rooms.state.RoomState;

/** Receives those who have accepted an invite, and reports whether they got in. */
final class Invitees {
    private final RoomState state;
    private final Door door;
    private final Rotation rotation;
    private final SeatAsking asking;
    private final Programme programme;
    private final UserPost users;

    Invitees(
            RoomState state,
            Door door,
            Rotation rotation,
            SeatAsking asking,
            Programme programme,
            UserPost users) {
        this.state = state;
        this.door = door;
        this.rotation = rotation;
        this.asking = asking;
        this.programme = programme;
        this.users = users;
    }

    /** A guest was asked to play, so one who finds the seats gone joins the queue. */
    void admit(Caller guest, RoomCommand.Invitation invitation) {
        door.joinByInvite(guest, invitation.inviter());
        if (state.isQuick()) {
            return;
        }
        String user = guest.user().id();
        if (state.seating().seatOf(user) == null) {
            rotation.enqueue(user, null);
            asking.askIfAllowed(user);
        } else {
            programme.startIfFull();
        }
    }

    void report(Caller guest, RoomCommand.Invitation invitation, boolean admitted) {
        users.send(
                invitation.inviter(),
                new UserCommand.InviteUsed(invitation.invite(), guest.user().id(), admitted));
    }
}
