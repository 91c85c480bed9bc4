package parlor.server.social;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.Update;
import org.jspecify.annotations.Nullable;

import parlor.protocol.NoticeKind;
import parlor.protocol.Relation;
import parlor.protocol.User;
import parlor.server.errors.Refusal;
import parlor.server.notices.NewNotice;
import parlor.server.notices.PendingNotices;
import parlor.server.storage.UserRows;

import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/**
 * The SQL for what is between two people, in a transaction that has locked them both. That is what
 * makes crossing requests, crossing invites and a block that races with either come out whole.
 */
final class UserPair {
    /** Friends, requests either way and blocks together. */
    static final int MAX_CONTACTS = 2000;

    private final Handle transaction;
    private final UUID me;
    private final UUID them;

    private UserPair(Handle transaction, UUID me, UUID them) {
        this.transaction = transaction;
        this.me = me;
        this.them = them;
    }

    static <T> T locked(Jdbi jdbi, User me, UUID them, Function<UserPair, T> work) {
        return jdbi.inTransaction(handle -> {
            var pair = new UserPair(handle, UUID.fromString(me.id()), them);
            // In id order, so that two pairs that share a person cannot deadlock.
            pair.update(
                            "SELECT FROM account WHERE id IN (:me, :them) ORDER BY id FOR NO KEY UPDATE")
                    .execute();
            return work.apply(pair);
        });
    }

    /** A statement with {@code :me} and {@code :them} bound. */
    Query query(String sql) {
        return transaction.createQuery(sql).bind("me", me).bind("them", them);
    }

    Update update(String sql) {
        return transaction.createUpdate(sql).bind("me", me).bind("them", them);
    }

    /** Empty if there is no such account, or it is the user's own. */
    Optional<User> them() {
        return query("SELECT id, name, avatar, bot FROM account WHERE id = :them AND id <> :me")
                .map((row, context) -> UserRows.read(row))
                .findOne();
    }

    /** Empty for a guest too. */
    Optional<User> registeredThem() {
        return query(
                        "SELECT id, name, avatar, bot FROM account WHERE id = :them AND username IS NOT NULL")
                .map((row, context) -> UserRows.read(row))
                .findOne();
    }

    /** What they are to me; null for nothing. */
    @Nullable
    Relation relation() {
        return query("SELECT relation FROM (" + ContactRepository.RELATIONS
                        + ") r WHERE other = :them")
                .mapTo(Relation.class)
                .findFirst()
                .orElse(null);
    }

    boolean theyBlockedMe() {
        return query(
                        "SELECT EXISTS (SELECT FROM block WHERE blocker_id = :them AND blocked_id = :me)")
                .mapTo(Boolean.class)
                .one();
    }

    /** Throws {@code too_many_contacts} if one more would be over my limit. */
    void requireRoomForContact() {
        if (contactCount(me) >= MAX_CONTACTS) {
            throw new Refusal(
                    "too_many_contacts",
                    "You can have at most " + MAX_CONTACTS
                            + " friends, requests and blocks together.");
        }
    }

    boolean theyHaveRoomForContact() {
        return contactCount(them) < MAX_CONTACTS;
    }

    private int contactCount(UUID user) {
        return transaction
                .createQuery("SELECT count(*) FROM (" + ContactRepository.RELATIONS + ") r")
                .bind("me", user)
                .mapTo(Integer.class)
                .one();
    }

    void request(Instant now) {
        update(
                        "INSERT INTO friendship (requester_id, addressee_id, requested_at) VALUES (:me, :them, :now)")
                .bind("now", now)
                .execute();
        addNotice(
                NewNotice.ofFriend(them.toString(), NoticeKind.FRIEND_REQUEST, me.toString()), now);
    }

    /** Makes us friends without asking them, so neither has anything to be told. */
    void befriend(Instant now) {
        update(
                        "INSERT INTO friendship (requester_id, addressee_id, requested_at, accepted_at) VALUES (:me, :them, :now, :now)")
                .bind("now", now)
                .execute();
    }

    void acceptTheirRequest(Instant now) {
        update(
                        "UPDATE friendship SET accepted_at = :now WHERE requester_id = :them AND addressee_id = :me")
                .bind("now", now)
                .execute();
        addNotice(
                NewNotice.ofFriend(them.toString(), NoticeKind.FRIEND_ACCEPTED, me.toString()),
                now);
        addNotice(NewNotice.withdrawal(me.toString(), NewNotice.friendTopic(them.toString())), now);
    }

    void addNotice(NewNotice notice, Instant now) {
        PendingNotices.add(transaction, notice, now);
    }

    /** Ends any friendship or request, and with it any open invite and the notices of both. */
    void endFriendship(Instant now) {
        update(
                        "DELETE FROM friendship WHERE (requester_id, addressee_id) IN ((:me, :them), (:them, :me))")
                .execute();
        update("""
                        UPDATE invite SET outcome = coalesce(outcome, 'cancelled'), expires_at = least(expires_at, :soon)
                        WHERE (sender_id, recipient_id) IN ((:me, :them), (:them, :me)) AND expires_at > :now""").bind("now", now).bind("soon", now.plus(Invite.LIFETIME)).execute();
        withdrawNotices(me, them, now);
        withdrawNotices(them, me, now);
    }

    private void withdrawNotices(UUID user, UUID sender, Instant now) {
        addNotice(
                NewNotice.withdrawal(user.toString(), NewNotice.friendTopic(sender.toString())),
                now);
        addNotice(
                NewNotice.withdrawal(user.toString(), NewNotice.inviteTopic(sender.toString())),
                now);
    }

    void block(Instant now) {
        update(
                        "INSERT INTO block (blocker_id, blocked_id, created_at) VALUES (:me, :them, :now) ON CONFLICT DO NOTHING")
                .bind("now", now)
                .execute();
    }

    void unblock() {
        update("DELETE FROM block WHERE blocker_id = :me AND blocked_id = :them")
                .execute();
    }
}
