package parlor.server.social;

import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Relation;
import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.http.Invitee;
import parlor.protocol.http.RoomSummary;
import parlor.protocol.server.InviteOutcome;
import parlor.server.errors.Refusal;
import parlor.server.messaging.room.RoomStore;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.text.Text;
import parlor.server.time.TimeSource;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/**
 * The rules for sending and ending invites. The database decides every race, and a message that is
 * sent again finds what it did the first time. Whatever reads or changes an invite blocks.
 */
public final class InviteService {
    private final Jdbi jdbi;
    private final InviteRepository repository;
    private final RoomStore roomStore;
    private final UserSender users;
    private final TimeSource time;

    public InviteService(Jdbi jdbi, RoomStore roomStore, UserSender users, TimeSource time) {
        this.jdbi = jdbi;
        this.repository = new InviteRepository(jdbi, time);
        this.roomStore = roomStore;
        this.users = users;
        this.time = time;
    }

    Invite send(User me, InviteSend send, boolean recipientOnline) {
        Optional<Invite> already = doneBefore(me, send.id());
        if (already.isPresent()) {
            return already.get();
        }
        String game = roomStore.requireGame(send.game());
        RoomSummary table = send.room() == null ? null : roomStore.requireSeat(me, send.room());
        if (table != null && !table.game().equals(game)) {
            throw new Refusal(
                    "wrong_game", "That table is for " + table.game() + ", not " + game + ".");
        }
        boolean lasting = Boolean.TRUE.equals(send.lasting());
        return UserPair.locked(jdbi, me, UUID.fromString(send.to()), pair -> {
            List<Invite> between = repository.between(pair);
            return doneBefore(between, me, send.id()).orElseGet(() -> {
                if (pair.relation() != Relation.FRIEND) {
                    throw notFriends();
                }
                // An older invite of mine to another table does not stand in the way of this one.
                Invite open = between.stream()
                        .filter(invite ->
                                invite.isAnswerable(time.now()) && invite.game().equals(game))
                        .filter(invite -> !invite.isLate(time.now())
                                || Objects.equals(
                                        invite.room(), table == null ? null : table.room())
                                || !invite.isFrom(me))
                        .max(Comparator.comparing(invite -> invite.isFrom(me)))
                        .orElse(null);
                if (open != null && open.isFrom(me)) {
                    throw new Refusal(
                            "already_invited",
                            "You have already invited "
                                    + Text.isolated(open.recipient().name()) + " to that game.");
                } else if (open != null
                        && (table == null || open.room() != null)
                        && !open.isLate(time.now())) {
                    return end(pair, open, InviteOutcome.ACCEPTED, send.id());
                } else if (!recipientOnline && !lasting) {
                    throw new Refusal(
                            "friend_offline",
                            Text.isolated(pair.them().orElseThrow().name()) + " is offline.");
                }
                if (open != null && open.room() == null) {
                    // Theirs was to a new table, and this one is to a table that is already
                    // waiting.
                    repository.end(pair, open, InviteOutcome.CANCELLED, null);
                }
                return repository.add(pair, game, table, send.id(), lasting);
            });
        });
    }

    /** The invite that this message has already sent or ended, if it is a repeat. */
    Optional<Invite> doneBefore(User me, String messageId) {
        return doneBefore(repository.involving(Set.of(me.id())), me, messageId);
    }

    private static Optional<Invite> doneBefore(List<Invite> invites, User me, String messageId) {
        return invites.stream()
                .filter(invite -> (invite.isFrom(me) && invite.messageId().equals(messageId))
                        || invite.wasEndedBy(me, messageId))
                .findFirst();
    }

    Invite end(User me, String id, InviteOutcome outcome, String messageId) {
        boolean asSender = outcome == InviteOutcome.CANCELLED;
        Invite seen = repository.involving(Set.of(me.id())).stream()
                .filter(invite -> invite.id().equalsIgnoreCase(id) && invite.isFrom(me) == asSender)
                .findFirst()
                .orElseThrow(InviteService::gone);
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
            roomStore.requireSeat(invite.sender(), invite.room());
        } catch (Refusal left) {
            cancel(invite);
            throw new Refusal("room_gone", "Your friend has left that table.");
        }
    }

    private void cancel(Invite invite) {
        UserPair.locked(
                jdbi,
                invite.recipient(),
                UUID.fromString(invite.sender().id()),
                pair -> repository.end(pair, invite, InviteOutcome.CANCELLED, null));
        refreshBoth(invite);
    }

    private Invite end(UserPair pair, Invite invite, InviteOutcome outcome, String messageId) {
        Invite ended = repository.end(pair, invite, outcome, messageId);
        if (outcome == InviteOutcome.ACCEPTED) {
            // Two people go to one game, whatever else they had just invited each other to.
            repository.between(pair).stream()
                    .filter(other -> other.isAnswerable(time.now())
                            && !other.isLate(time.now())
                            && !invite.isLate(time.now()))
                    .forEach(other -> repository.end(pair, other, InviteOutcome.CANCELLED, null));
        }
        return ended;
    }

    void refreshBoth(Invite invite) {
        refreshBoth(invite.sender().id(), invite.recipient().id());
    }

    void refreshBoth(String sender, String recipient) {
        for (String user : List.of(sender, recipient)) {
            users.send(user, new UserCommand.Refresh());
            users.send(user, new UserCommand.NoticesDue());
        }
    }

    String roomFor(Invite accepted) {
        if (accepted.room() != null) {
            return accepted.room();
        }
        String room = roomStore.open(accepted.sender(), accepted.id(), accepted.game());
        repository.setRoom(accepted, room);
        return room;
    }

    boolean cancelAccepted(String id) {
        return repository.cancelAccepted(id);
    }

    void tidy() {
        repository.forgetOld();
        repository.abandoned().forEach(this::cancel);
        repository.followGames().forEach(this::refreshBoth);
        repository.followPlans().forEach(this::refreshBoth);
    }

    List<Invitee> inviteesOf(User me, String code) {
        return repository.inviteesOf(roomStore.requireSeat(me, code));
    }

    boolean isLate(Invite invite) {
        return invite.isLate(time.now());
    }

    static Refusal notFriends() {
        return new Refusal("not_friends", "You can invite only your friends.");
    }

    private static Refusal gone() {
        return new Refusal(
                "invite_gone", "That invite has been answered, cancelled or has expired.");
    }
}
