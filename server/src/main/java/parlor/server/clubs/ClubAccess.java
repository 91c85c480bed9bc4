package parlor.server.clubs;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.User;
import parlor.server.errors.Refusal;
import parlor.server.text.Uuids;

import java.util.Set;
import java.util.UUID;
import java.util.function.Function;

/**
 * One member's way into one club, within a transaction. To anyone else a club does not exist.
 *
 * @param organiser whether they may change it
 */
record ClubAccess(Handle handle, UUID club, User me, boolean organiser) {
    /** Changes to a club take turns, so each sees the roles that the last one left. */
    static <T> T locked(Jdbi jdbi, User me, String id, Function<ClubAccess, T> work) {
        return jdbi.inTransaction(transaction -> {
            transaction.execute("SELECT FROM club WHERE id = ? FOR NO KEY UPDATE", parse(id));
            return work.apply(of(transaction, me, id));
        });
    }

    static ClubAccess of(Handle handle, User me, String id) {
        UUID club = parse(id);
        return new ClubAccess(
                handle,
                club,
                me,
                handle.select(
                                "SELECT organiser FROM club_roster WHERE club_id = ? AND account_id = ?",
                                club,
                                me)
                        .mapTo(Boolean.class)
                        .findOne()
                        .orElseThrow(ClubAccess::notFound));
    }

    private static UUID parse(String id) {
        return Uuids.parse(id).orElseThrow(ClubAccess::notFound);
    }

    private static Refusal notFound() {
        return new Refusal(
                "not_found",
                "You are not in that club. Ask one of its organisers for the invitation link.");
    }

    boolean isStillMember() {
        return handle.select(
                        "SELECT EXISTS (SELECT FROM club_member WHERE club_id = ? AND account_id = ?)",
                        club,
                        me)
                .mapTo(Boolean.class)
                .one();
    }

    void requireOrganiser() {
        if (!organiser) {
            throw new Refusal("not_organiser", "Only an organiser of the club can do that.");
        }
    }

    /** Those whom a block separates from this member. */
    Set<String> blocked() {
        return handle.select(
                        "SELECT blocked_id FROM block WHERE blocker_id = ? UNION SELECT blocker_id FROM block WHERE blocked_id = ?",
                        me,
                        me)
                .mapTo(String.class)
                .set();
    }
}
