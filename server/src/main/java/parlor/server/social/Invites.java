package parlor.server.social;

import org.jdbi.v3.core.Jdbi;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.protocol.Relation;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.InviteAnswer;
import parlor.protocol.client.InviteCancel;
import parlor.protocol.client.InviteSend;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.server.Ack;
import parlor.protocol.server.InviteOutcome;
import parlor.server.concurrent.WorkerPool;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.client.MessageHandler;
import parlor.server.messaging.client.Replies;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.room.RoomStore;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.text.Text;
import parlor.server.text.Uuids;
import parlor.server.time.TimeSource;

import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/**
 * Sends, answers and cancels invites. The database decides every race, and a message that is sent
 * again finds what it did the first time and only finishes what was left.
 */
public final class Invites implements MessageHandler {
    private static final Logger LOG = LoggerFactory.getLogger(Invites.class);

    private final Jdbi jdbi;
    private final InviteRepository repository;
    private final RoomStore register;
    private final RoomSender rooms;
    private final UserSender users;
    private final Replies replies;
    private final WorkerPool sql;
    private final RateLimits limits;
    private final TimeSource time;

    public Invites(
            Jdbi jdbi,
            RoomStore register,
            RoomSender rooms,
            UserSender users,
            Replies replies,
            WorkerPool sql,
            RateLimits limits,
            TimeSource time) {
        this.jdbi = jdbi;
        this.repository = new InviteRepository(jdbi, time);
        this.register = register;
        this.rooms = rooms;
        this.users = users;
        this.replies = replies;
        this.sql = sql;
        this.limits = limits;
        this.time = time;
    }

    public static boolean takes(ClientMessage message) {
        return message instanceof InviteSend
                || message instanceof InviteAnswer
                || message instanceof InviteCancel;
    }

    @Override
    public void handle(Caller caller, ClientMessage message) {
        if (message instanceof InviteSend send) {
            limits.spend(Rate.INVITES, caller.user().id());
            // By way of the recipient, as only there is it known whether they are online.
            users.send(
                    Uuids.parse(send.to()).orElseThrow(Invites::notFriends).toString(),
                    new UserCommand.InviteOffered(caller, send));
        } else if (message instanceof InviteAnswer answer) {
            run(
                    caller,
                    message,
                    () -> end(
                            caller.user(),
                            answer.invite(),
                            answer.accept() ? InviteOutcome.ACCEPTED : InviteOutcome.DECLINED,
                            answer.id()));
        } else if (message instanceof InviteCancel cancel) {
            run(
                    caller,
                    message,
                    () -> end(
                            caller.user(), cancel.invite(), InviteOutcome.CANCELLED, cancel.id()));
        }
    }

    @Override
    public void refuse(Caller caller, ClientMessage message, Refusal refusal) {
        User me = caller.user();
        run(
                caller,
                message,
                () -> doneBefore(repository.involving(me.id()), me, message.id())
                        .orElseThrow(() -> refusal));
    }

    void offer(Caller caller, InviteSend send, boolean recipientOnline) {
        run(caller, send, () -> send(caller.user(), send, recipientOnline));
    }

    private void run(Caller caller, ClientMessage message, Supplier<Invite> change) {
        sql.run(
                change,
                invite -> conclude(caller, message, invite),
                failure -> replies.fail(caller, message, failure));
    }

    private Invite send(User me, InviteSend send, boolean recipientOnline) {
        Optional<Invite> already = doneBefore(repository.involving(me.id()), me, send.id());
        if (already.isPresent()) {
            return already.get();
        }
        String game = register.requireGame(send.game());
        RoomSummary table = send.room() == null ? null : register.requireSeat(me, send.room());
        if (table != null && !table.game().equals(game)) {
            throw new Refusal(
                    "wrong_game", "That table is for " + table.game() + ", not " + game + ".");
        }
        return UserPair.locked(jdbi, me, UUID.fromString(send.to()), pair -> {
            List<Invite> between = repository.between(pair);
            return doneBefore(between, me, send.id()).orElseGet(() -> {
                if (pair.relation() != Relation.FRIEND) {
                    throw notFriends();
                }
                Invite open = between.stream()
                        .filter(invite ->
                                invite.isAnswerable(time.now()) && invite.game().equals(game))
                        .findFirst()
                        .orElse(null);
                if (open != null && open.isFrom(me)) {
                    throw new Refusal(
                            "already_invited",
                            "You have already invited "
                                    + Text.isolated(open.recipient().name()) + " to that game.");
                } else if (open != null && (table == null || open.room() != null)) {
                    return end(pair, open, InviteOutcome.ACCEPTED, send.id());
                } else if (!recipientOnline) {
                    throw new Refusal(
                            "friend_offline",
                            Text.isolated(pair.them().orElseThrow().name()) + " is offline.");
                }
                if (open != null) {
                    // Theirs was to a new table, and this one is to a table that is already
                    // waiting.
                    repository.end(pair, open, InviteOutcome.CANCELLED, null);
                }
                return repository.add(pair, game, table == null ? null : table.room(), send.id());
            });
        });
    }

    private static Optional<Invite> doneBefore(List<Invite> invites, User me, String messageId) {
        return invites.stream()
                .filter(invite -> (invite.isFrom(me) && invite.messageId().equals(messageId))
                        || invite.wasEndedBy(me, messageId))
                .findFirst();
    }

    private Invite end(User me, String id, InviteOutcome outcome, String messageId) {
        boolean asSender = outcome == InviteOutcome.CANCELLED;
        Invite seen = repository.involving(me.id()).stream()
                .filter(invite -> invite.id().equalsIgnoreCase(id) && invite.isFrom(me) == asSender)
                .findFirst()
                .orElseThrow(Invites::gone);
        if (outcome == InviteOutcome.ACCEPTED && seen.isAnswerable(time.now())) {
            requireSenderStillSeated(seen);
        }
        return UserPair.locked(
                jdbi,
                me,
                UUID.fromString((asSender ? seen.recipient() : seen.sender()).id()),
                pair -> {
                    Invite invite = repository.find(pair, seen.id());
                    if (invite.wasEndedBy(me, messageId)) {
                        return invite;
                    }
                    if (!invite.isAnswerable(time.now())) {
                        throw gone();
                    }
                    return end(pair, invite, outcome, messageId);
                });
    }

    /** Withdraws an invite to a table that its sender has left, so it is not taken for accepted. */
    private void requireSenderStillSeated(Invite invite) {
        if (invite.room() == null) {
            return;
        }
        try {
            register.requireSeat(invite.sender(), invite.room());
        } catch (Refusal left) {
            UserPair.locked(
                    jdbi,
                    invite.recipient(),
                    UUID.fromString(invite.sender().id()),
                    pair -> repository.end(pair, invite, InviteOutcome.CANCELLED, null));
            tellBoth(invite);
            throw new Refusal("room_gone", "Your friend has left that table.");
        }
    }

    private Invite end(UserPair pair, Invite invite, InviteOutcome outcome, String messageId) {
        Invite ended = repository.end(pair, invite, outcome, messageId);
        if (outcome == InviteOutcome.ACCEPTED) {
            // Two people go to one game, whatever else they had invited each other to.
            pair.cancelOpenInvites(time.now());
        }
        return ended;
    }

    /** Answers the message and tells both people, or leaves both to the room that it leads to. */
    private void conclude(Caller caller, ClientMessage message, Invite invite) {
        if (invite.answer() == InviteOutcome.ACCEPTED && !invite.isFrom(caller.user())) {
            try {
                rooms.send(
                        roomFor(invite),
                        new RoomCommand.Request(
                                caller,
                                message,
                                new RoomCommand.Invitation(
                                        invite.id(), invite.sender().id())));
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
            replies.ack(caller, new Ack(message.id(), null, invite.id(), null, null));
        } else {
            replies.ack(caller, Ack.of(message.id()));
        }
        tellBoth(invite);
    }

    /**
     * Tells both how an accepted invite ended. It is cancelled if the room turned its guest away.
     */
    void settle(String sender, UserCommand.InviteUsed used) {
        if (used.admitted()) {
            tellBoth(sender, used.guest());
            return;
        }
        sql.run(
                () -> repository.cancelAccepted(used.invite()),
                cancelled -> tellBoth(sender, used.guest()),
                failure -> LOG.warn("Cannot cancel a refused invite: {}", failure.toString()));
    }

    private void tellBoth(Invite invite) {
        tellBoth(invite.sender().id(), invite.recipient().id());
    }

    private void tellBoth(String sender, String recipient) {
        users.send(sender, new UserCommand.Refresh());
        users.send(recipient, new UserCommand.Refresh());
    }

    private String roomFor(Invite accepted) {
        if (accepted.room() != null) {
            return accepted.room();
        }
        String room = register.open(accepted.sender(), accepted.id(), accepted.game());
        repository.setRoom(accepted, room);
        return room;
    }

    /** Blocks. */
    List<Invite> involving(String user) {
        return repository.involving(user);
    }

    /** Deletes the invites that are long over. Blocks. */
    public void forgetOld() {
        repository.forgetOld();
    }

    private static Refusal notFriends() {
        return new Refusal("not_friends", "You can invite only your friends.");
    }

    private static Refusal gone() {
        return new Refusal(
                "invite_gone", "That invite has been answered, cancelled or has expired.");
    }
}
