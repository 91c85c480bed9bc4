package parlor.server.rooms.actions;

import org.jspecify.annotations.Nullable;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventCreate;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.policy.TablePolicy;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.presence.TableNotices;
import parlor.server.rooms.state.RoomState;

/** Attaches connections to a room, by whichever message they come, and detaches them. */
public record JoinHandler(
        String code,
        RoomState state,
        EventRecorder recorder,
        Viewers viewers,
        Membership membership,
        Absences absences,
        TablePolicy policy,
        TableNotices notices,
        UserSender users) {
    public void join(Caller caller, RoomJoin join) {
        if (state.tournament()
                != null) { // A wrong id is not counted as a guess, so it must learn nothing of the
            // code.
            membership.checks().requireThisRoom(join);
            throw new Refusal("is_event", "That code is an event's. Enter it with event.join.");
        }
        if (caller.tv()) {
            membership.joinAsTv(caller, join);
        } else {
            membership.join(caller, join);
            absences.returned(caller.user().id());
            membership.maskNames();
        }
    }

    public void joinEvent(Caller caller, EventJoin join) {
        policy.joinEvent(caller, join);
    }

    /** False if the sender could not be seated, and is to be matched again. */
    public boolean admitMatched(Caller caller, QuickJoin join) {
        return policy.admitMatched(caller, join);
    }

    /** For a message that does not name the room, whose ack therefore does. */
    public Ack enter(
            Caller caller, ClientMessage message, RoomCommand.@Nullable Invitation invitation) {
        if (invitation != null) {
            recorder.once(caller, message, () -> {
                membership.joinByInvite(caller, invitation.inviter());
                policy.welcomeInvited(caller.user().id(), invitation.late());
                notices.accepted(invitation.inviter(), caller.user().id());
            });
        }
        membership.maskNames();
        membership.show(caller);
        String invite = invitation == null ? null : invitation.invite();
        return message instanceof EventCreate
                ? new Ack(message.id(), null, null, null, null, null, code)
                : new Ack(message.id(), code, invite, null, null, null, null);
    }

    public void tellInviter(Caller guest, RoomCommand.Invitation invitation, boolean admitted) {
        users.send(
                invitation.inviter(),
                new UserCommand.InviteUsed(invitation.invite(), guest.user().id(), admitted));
    }

    public void setHidden(RoomCommand.Hidden page) {
        String user = viewers.userOf(page.connection());
        if (user != null && page.hidden() && viewers.isLooking(user)) {
            notices.noteLookingAway(user, false);
        }
        viewers.setHidden(page.connection(), page.hidden());
    }

    public void detach(Caller caller) {
        setHidden(new RoomCommand.Hidden(caller.connection(), true));
        viewers.detach(caller.connection());
    }

    public void disconnect(RoomCommand.Disconnected closed) {
        String user = viewers.userOf(closed.connection());
        if (user != null && viewers.isLooking(user)) {
            notices.noteLookingAway(user, closed.silentMillis() > 0);
        }
        viewers.detach(closed.connection());
        if (user != null) {
            absences.noteDisconnection(user, closed.silentMillis());
        }
    }
}
