package parlor.server.notices;

import org.jspecify.annotations.Nullable;

import parlor.protocol.NoticeKind;

import java.time.Duration;
import java.time.Instant;

/**
 * A notice about to be stored, or the withdrawal of one. It has no field for anything that a game
 * keeps secret.
 *
 * @param user whom it is for
 * @param topic a later notice with the same one replaces it
 * @param kind null for a withdrawal
 * @param sender the id of whoever caused it; a block between the two stops it
 * @param path where a tap leads
 * @param lifetime how long it is worth sending
 * @param detail words that its kind needs, such as the reason for a mute
 */
public record NewNotice(
        String user,
        String topic,
        @Nullable NoticeKind kind,
        @Nullable String sender,
        @Nullable String game,
        @Nullable String path,
        @Nullable Instant startsAt,
        Duration lifetime,
        @Nullable String detail) {

    private static final Duration FRIEND_LIFETIME = Duration.ofDays(3);
    private static final Duration MODERATION_LIFETIME = Duration.ofDays(3);

    /** With no detail. */
    public NewNotice(
            String user,
            String topic,
            @Nullable NoticeKind kind,
            @Nullable String sender,
            @Nullable String game,
            @Nullable String path,
            @Nullable Instant startsAt,
            Duration lifetime) {
        this(user, topic, kind, sender, game, path, startsAt, lifetime, null);
    }

    /** It has no sender, so no block stops it and no administrator is named. */
    public static NewNotice ofModeration(
            String user,
            String topic,
            NoticeKind kind,
            String path,
            @Nullable String detail,
            @Nullable Instant until) {
        return new NewNotice(
                user, topic, kind, null, null, path, until, MODERATION_LIFETIME, detail);
    }

    public static NewNotice withdrawal(String user, String topic) {
        return new NewNotice(user, topic, null, null, null, null, null, Duration.ZERO);
    }

    public static NewNotice ofFriend(String user, NoticeKind kind, String friend) {
        return new NewNotice(
                user, friendTopic(friend), kind, friend, null, "/friends", null, FRIEND_LIFETIME);
    }

    public static String friendTopic(String friend) {
        return "friend " + friend;
    }

    /** One friend's invites share a notice, whatever their games. */
    public static String inviteTopic(String sender) {
        return "invite " + sender;
    }

    public static String answerTopic(String invitee) {
        return "answer " + invitee;
    }

    /** For news of one subject that the table's next turn must not replace. */
    public static String tableTopic(String code, String subject) {
        return subject + " " + code;
    }

    public static String tableTopic(String code) {
        return "table " + code;
    }
}
