package parlor.server.rooms;

import parlor.server.messaging.client.Caller;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.seats.SeatRequestHandler;
import parlor.server.rooms.seats.SeatRotation;
import parlor.server.rooms.setup.MatchSetup;
import parlor.server.rooms.state.RoomState;

/** Receives those who have accepted an invite, and reports whether they got in. */
final class Invitees {
    private final RoomState state;
    private final Membership membership;
    private final SeatRotation rotation;
    private final SeatRequestHandler asking;
    private final MatchSetup matchSetup;
    private final UserSender users;

    Invitees(
            RoomState state,
            Membership membership,
            SeatRotation rotation,
            SeatRequestHandler asking,
            MatchSetup matchSetup,
            UserSender users) {
        this.state = state;
        this.membership = membership;
        this.rotation = rotation;
        this.asking = asking;
        this.matchSetup = matchSetup;
        this.users = users;
    }

    /** A guest was asked to play, so one who finds the seats gone joins the queue. */
    void admit(Caller guest, RoomCommand.Invitation invitation) {
        membership.joinByInvite(guest, invitation.inviter());
        if (state.isQuick()) {
            return;
        }
        String user = guest.user().id();
        if (state.seating().seatOf(user) == null) {
            rotation.enqueue(user, null);
            asking.askIfAllowed(user);
        } else {
            matchSetup.startIfFull();
        }
    }

    void report(Caller guest, RoomCommand.Invitation invitation, boolean admitted) {
        users.send(
                invitation.inviter(),
                new UserCommand.InviteUsed(invitation.invite(), guest.user().id(), admitted));
    }
}
