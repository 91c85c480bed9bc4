package parlor.server.clubs;

import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

import parlor.protocol.NoticeKind;
import parlor.protocol.PlannedTime;
import parlor.protocol.User;
import parlor.server.notices.NewNotice;
import parlor.server.notices.PendingNotices;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/**
 * Tells a club's members of its nights, in the transaction that gives cause. The next sweep of
 * notices sends them.
 */
public record ClubNotices(TimeSource time) {
    /** Which members, as a condition on {@code club_roster} for the night {@code :at}. */
    enum Audience {
        ALL("true"),
        UNDECIDED("coming_at IS DISTINCT FROM :at OR coming IS NULL"),
        NOT_REFUSED("coming_at IS DISTINCT FROM :at OR coming IS NOT FALSE");

        private final String condition;

        Audience(String condition) {
            this.condition = condition;
        }
    }

    /** The sender, if a member caused it, is not told. */
    void tell(
            Handle transaction,
            Night night,
            Instant at,
            NoticeKind kind,
            Audience audience,
            @Nullable User cause) {
        String name = transaction
                .select("SELECT name FROM club WHERE id = ?", night.club())
                .mapTo(String.class)
                .one();
        String path = kind == NoticeKind.REMINDER && night.room() != null
                ? "/r/" + night.room()
                : "/clubs/" + night.club();
        Duration lifetime = Duration.between(time.now(), at.plus(PlannedTime.LINGERS));
        PendingNotices.add(
                transaction,
                transaction
                        .createQuery(
                                "SELECT account_id FROM club_roster WHERE club_id = :club AND ("
                                        + audience.condition + ")")
                        .bind("club", night.club())
                        .bind("at", at)
                        .mapTo(String.class)
                        .list()
                        .stream()
                        .filter(user -> cause == null || !user.equals(cause.id()))
                        .map(user -> new PendingNotices.Pending(
                                new NewNotice(
                                        user,
                                        topic(night.club()),
                                        kind,
                                        null,
                                        night.game(),
                                        path,
                                        at,
                                        lifetime,
                                        name),
                                time.now()))
                        .toList());
    }

    void withdraw(Handle transaction, UUID club, String user) {
        PendingNotices.add(transaction, NewNotice.withdrawal(user, topic(club)), time.now());
    }

    void withdrawAll(Handle transaction, UUID club) {
        transaction
                .select("SELECT account_id FROM club_roster WHERE club_id = ?", club)
                .mapTo(String.class)
                .list()
                .forEach(user -> withdraw(transaction, club, user));
    }

    private static String topic(UUID club) {
        return "club " + club;
    }
}
