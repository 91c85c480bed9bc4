package parlor.server.social;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.InviteCancel;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.server.InviteOutcome;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.MessageHandler;
import parlor.server.messaging.client.Replies;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.text.Uuids;

import java.util.function.Supplier;

/** Handles the messages that send, answer and cancel invites, and tells both people the outcome. */
public record Invites(
        InviteService service,
        RoomSender rooms,
        UserSender users,
        Replies replies,
        WorkerPool sql,
        RateLimits limits)
        implements MessageHandler {
    private static final Logger LOG = LoggerFactory.getLogger(Invites.class);

    public static boolean takes(ClientMessage message) {
        return message instanceof InviteSend
                || message instanceof InviteAnswer
                || message instanceof InviteCancel;
    }

    @Override
    public void handle(Caller caller, ClientMessage message) {
        if (message instanceof InviteSend send) {
            limits.spend(Rate.INVITES, caller.user().id());
            // Only the recipient's node knows whether they are online.
            users.send(
                    Uuids.parse(send.to())
                            .orElseThrow(InviteService::notFriends)
                            .toString(),
                    new UserCommand.InviteOffered(caller, send));
        } else if (message instanceof InviteAnswer answer) {
            run(
                    caller,
                    message,
                    () -> service.end(
                            caller.user(),
                            answer.invite(),
                            answer.accept() ? InviteOutcome.ACCEPTED : InviteOutcome.DECLINED,
                            answer.id()));
        } else if (message instanceof InviteCancel cancel) {
            run(
                    caller,
                    message,
                    () -> service.end(
                            caller.user(), cancel.invite(), InviteOutcome.CANCELLED, cancel.id()));
        }
    }

    @Override
    public void refuse(Caller caller, ClientMessage message, Refusal refusal) {
        User me = caller.user();
        run(caller, message, () -> service.doneBefore(me, message.id()).orElseThrow(() -> refusal));
    }

    void offer(Caller caller, InviteSend send, boolean recipientOnline) {
        run(caller, send, () -> service.send(caller.user(), send, recipientOnline));
    }

    private void run(Caller caller, ClientMessage message, Supplier<Invite> change) {
        sql.run(
                change,
                invite -> reply(caller, message, invite),
                failure -> replies.fail(caller, message, failure));
    }

    /** Answers the message and tells both people, or leaves both to the room that it leads to. */
    private void reply(Caller caller, ClientMessage message, Invite invite) {
        if (invite.answer() == InviteOutcome.ACCEPTED && !invite.isFrom(caller.user())) {
            var invitation = new RoomCommand.Invitation(
                    invite.id(), invite.sender().id(), service.isLate(invite));
            try {
                rooms.send(
                        service.roomFor(invite),
                        new RoomCommand.Request(caller, message, invitation, null));
            } catch (RuntimeException failure) {
                // It is accepted, so an error would be untrue. Sent again, the message finishes the
                // job.
                LOG.warn("Cannot make the room for an invite: {}", failure.toString());
                replies.drop(caller);
            }
            return;
        }
        if (message instanceof InviteSend) {
            users.send(caller.user().id(), new UserCommand.InviteMade(invite.id(), caller));
            replies.ack(caller, new Ack(message.id(), null, invite.id(), null, null, null, null));
        } else {
            replies.ack(caller, Ack.of(message.id()));
        }
        service.refreshBoth(invite);
    }

    /**
     * Tells both how an accepted invite ended. It is cancelled if the room turned its guest away.
     */
    void finishAccepted(String sender, UserCommand.InviteUsed used) {
        if (used.admitted()) {
            service.refreshBoth(sender, used.guest());
            return;
        }
        sql.run(
                () -> service.cancelAccepted(used.invite()),
                cancelled -> service.refreshBoth(sender, used.guest()),
                failure -> LOG.warn("Cannot cancel a refused invite: {}", failure.toString()));
    }

    /**
     * Deletes the invites that are long over, and has the open ones follow their tables. It blocks.
     */
    public void tidy() {
        service.tidy();
    }
}
