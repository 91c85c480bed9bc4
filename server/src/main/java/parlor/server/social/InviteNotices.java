package parlor.server.social;

import parlor.protocol.NoticeKind;
import parlor.protocol.server.InviteOutcome;
import parlor.server.notices.NewNotice;

import java.time.Duration;
import java.time.Instant;

/** The notices that an invite causes, for the transaction that changes it. */
final class InviteNotices {
    private static final Duration ANSWER_LIFETIME = Duration.ofHours(12);

    private InviteNotices() {}

    static NewNotice sent(Invite invite, Instant now) {
        return toRecipient(invite, NoticeKind.INVITE, now);
    }

    static NewNotice moved(Invite invite, Instant now) {
        return toRecipient(
                invite,
                invite.startsAt() == null ? NoticeKind.INVITE : NoticeKind.RESCHEDULED,
                now);
    }

    private static NewNotice toRecipient(Invite invite, NoticeKind kind, Instant now) {
        String sender = invite.sender().id();
        return new NewNotice(
                invite.recipient().id(),
                NewNotice.inviteTopic(sender),
                kind,
                sender,
                invite.game(),
                "/invites/" + invite.id(),
                invite.startsAt(),
                Duration.between(now, invite.expiresAt()));
    }

    /** The room tells the sender of an acceptance, once their friend is in it. */
    static void ended(UserPair pair, Invite invite, boolean newerOpen, Instant now) {
        String recipient = invite.recipient().id();
        // One sender's invites share a notice, which leads to the newest.
        if (!newerOpen) {
            pair.addNotice(
                    NewNotice.withdrawal(
                            recipient, NewNotice.inviteTopic(invite.sender().id())),
                    now);
        }
        if (invite.answer() == InviteOutcome.DECLINED) {
            pair.addNotice(
                    new NewNotice(
                            invite.sender().id(),
                            NewNotice.answerTopic(recipient),
                            NoticeKind.INVITE_DECLINED,
                            recipient,
                            invite.game(),
                            invite.room() == null ? "/friends" : "/r/" + invite.room(),
                            null,
                            ANSWER_LIFETIME),
                    now);
        }
    }
}
