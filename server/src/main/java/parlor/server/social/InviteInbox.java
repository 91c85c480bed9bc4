package parlor.server.social;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.InviteOutcome;
import parlor.protocol.server.LastingInvite;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.InviteEnded;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.protocol.server.ServerMessage.InviteSent;
import parlor.server.messaging.client.Caller;
import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.time.TimeSource;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;

/** The invites that one person has been told of, and what there is to tell when they change. */
final class InviteInbox {
    private record Notified(Invite invite, @Nullable InviteOutcome outcome) {}

    private final String user;
    private final TimeSource time;
    private final RoomSender rooms;

    /** Gives a connection as it is now, or nothing once it has closed. */
    private final Function<Caller, Optional<Caller>> asNow;

    private final Map<String, Caller> senders = new HashMap<>();
    private Map<String, Notified> notified = Map.of();

    InviteInbox(
            String user,
            TimeSource time,
            RoomSender rooms,
            Function<Caller, Optional<Caller>> asNow) {
        this.asNow = asNow;
        this.rooms = rooms;
        this.user = user;
        this.time = time;
    }

    /** Notes the connection that sent an invite. The invite may already have ended by now. */
    void noteSender(String invite, Caller sender) {
        Notified known = notified.get(invite);
        if (known == null || known.outcome() == null) {
            senders.put(invite, sender);
        } else if (known.outcome() == InviteOutcome.ACCEPTED) {
            showRoom(sender, known.invite());
        }
    }

    /** Takes the stored invites, and returns a message for each change. */
    List<ServerMessage> update(List<Invite> stored) {
        var news = new ArrayList<ServerMessage>();
        var current = new LinkedHashMap<String, Notified>();
        for (Invite invite : stored) {
            Notified before = notified.get(invite.id());
            InviteOutcome outcome = invite.outcome(time.now());
            current.put(invite.id(), new Notified(invite, outcome));
            if (before == null || (outcome == null && !invite.offersTheSameAs(before.invite()))) {
                news.add(opening(invite));
            }
            if (outcome != null && (before == null || before.outcome() != outcome)) {
                news.add(ending(invite, outcome));
                Caller sender = senders.remove(invite.id());
                if (sender != null && outcome == InviteOutcome.ACCEPTED) {
                    showRoom(sender, invite);
                }
            }
        }
        notified.forEach((id, before) -> {
            if (before.outcome() == null && !current.containsKey(id)) {
                senders.remove(id);
                news.add(ending(before.invite(), InviteOutcome.EXPIRED));
            }
        });
        notified = current;
        return news;
    }

    /** For a new connection, which may have missed an ending while it was reconnecting. */
    List<ServerMessage> summary() {
        return notified.values().stream()
                .map(each -> each.outcome() == null
                        ? opening(each.invite())
                        : ending(each.invite(), each.outcome()))
                .toList();
    }

    /** Empty when no invite is open. */
    OptionalLong millisToNextExpiry() {
        return notified.values().stream()
                .filter(each -> each.outcome() == null)
                .mapToLong(each -> remainingMillis(each.invite()))
                .min();
    }

    /** Takes a sender who is waiting for a live game to its table. */
    private void showRoom(Caller sender, Invite accepted) {
        if (!accepted.isLate(time.now()) && accepted.turnHours() == null) {
            asNow.apply(sender)
                    .ifPresent(open -> rooms.send(
                            requireNonNull(accepted.room()), new RoomCommand.Show(open)));
        }
    }

    private ServerMessage opening(Invite invite) {
        return invite.sender().id().equals(user)
                ? new InviteSent(
                        invite.id(),
                        invite.recipient(),
                        invite.game(),
                        remainingMillis(invite),
                        lasting(invite, invite.room()))
                : new InviteReceived(
                        invite.id(),
                        invite.sender(),
                        invite.game(),
                        remainingMillis(invite),
                        lasting(invite, null));
    }

    private @Nullable LastingInvite lasting(Invite invite, @Nullable String room) {
        Instant startsAt = invite.startsAt();
        return invite.lastingSince() == null
                ? null
                : new LastingInvite(
                        Math.max(0, time.nowMillis() - invite.lastingSince().toEpochMilli()),
                        room,
                        invite.turnHours(),
                        startsAt == null ? null : startsAt.toEpochMilli());
    }

    private static InviteEnded ending(Invite invite, InviteOutcome outcome) {
        return new InviteEnded(
                invite.id(), outcome, outcome == InviteOutcome.ACCEPTED ? invite.room() : null);
    }

    private long remainingMillis(Invite invite) {
        return Math.max(0, invite.givenUpAt().toEpochMilli() - time.nowMillis());
    }
}
