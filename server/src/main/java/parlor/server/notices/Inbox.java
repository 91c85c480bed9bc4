package parlor.server.notices;

import static java.util.Objects.requireNonNullElse;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.Notice;
import parlor.protocol.NoticeKind;
import parlor.protocol.User;
import parlor.server.storage.UserRows;
import parlor.server.text.Text;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * The SQL for the notices that people have. Every method blocks.
 *
 * @param gameNames gives a game's name for its id
 */
public record Inbox(Jdbi jdbi, UnaryOperator<String> gameNames) {
    public static final Duration KEPT = Duration.ofDays(30);
    public static final int MOST_SHOWN = 50;

    private static final int ROWS_PER_SWEEP = 5000;

    /** Of the notice {@code n}. A block also hides what came before it. */
    private static final String UNBLOCKED = """
            NOT EXISTS (SELECT FROM block
                WHERE (blocker_id, blocked_id) IN ((n.account_id, n.sender_id), (n.sender_id, n.account_id)))""";

    private static final String SELECT = """
            SELECT n.*, s.name AS sender_name, s.avatar AS sender_avatar, s.bot AS sender_bot,
                (SELECT time_zone FROM notice_setting WHERE account_id = n.account_id) AS time_zone
            FROM notice n LEFT JOIN account s ON s.id = n.sender_id WHERE
            """ + UNBLOCKED;

    /** The latest notices of each of these users, newest first. */
    public Function<String, List<Notice>> of(Set<String> users) {
        var found = new HashMap<String, List<Notice>>();
        jdbi.useHandle(handle -> handle.createQuery(
                        "SELECT latest.* FROM unnest((SELECT CAST(:users AS uuid[]))) me, LATERAL ("
                                + SELECT
                                + " AND n.account_id = me ORDER BY n.created_at DESC, n.id LIMIT :most) latest ORDER BY created_at DESC, id")
                .bindArray("users", String.class, users)
                .bind("most", MOST_SHOWN)
                .map((row, context) -> Map.entry(row.getString("account_id"), read(row)))
                .forEach(each -> found.computeIfAbsent(each.getKey(), user -> new ArrayList<>())
                        .add(each.getValue())));
        return user -> List.copyOf(found.getOrDefault(user, List.of()));
    }

    /** All that are kept for one person, newest first. */
    public List<Notice> all(User user) {
        return jdbi.withHandle(handle -> handle.select(
                        SELECT + " AND n.account_id = ? ORDER BY n.created_at DESC, n.id", user)
                .map((row, context) -> read(row))
                .list());
    }

    public Optional<Notice> find(Handle handle, UUID id) {
        return handle.select(SELECT + " AND n.id = ?", id)
                .map((row, context) -> read(row))
                .findOne();
    }

    /**
     * Puts a notice in place of any on its topic, and gives its id. There is none for a withdrawal,
     * a person who has gone, or a sender who is blocked.
     */
    public Optional<UUID> file(Handle transaction, PendingNotices.Pending pending, boolean silent) {
        NewNotice notice = pending.notice();
        boolean blocked = notice.sender() != null
                && !transaction
                        .select(
                                "SELECT " + UNBLOCKED
                                        + " FROM (SELECT CAST(? AS uuid) AS account_id, CAST(? AS uuid) AS sender_id) n",
                                notice.user(),
                                notice.sender())
                        .mapTo(Boolean.class)
                        .one();
        if (blocked) {
            return Optional.empty();
        }
        transaction.execute(
                "DELETE FROM notice WHERE account_id = CAST(? AS uuid) AND topic = ?",
                notice.user(),
                notice.topic());
        if (notice.kind() == null) {
            return Optional.empty();
        }
        return transaction
                .createQuery("""
                        INSERT INTO notice (account_id, topic, kind, sender_id, game, path, starts_at, created_at, send_until, silent, detail)
                        SELECT a.id, :topic, :kind, s.id, :game, :path, :startsAt, :at, :until, :silent, :detail
                        FROM account a LEFT JOIN account s ON s.id = CAST(:sender AS uuid)
                        WHERE a.id = CAST(:user AS uuid) AND s.id IS NOT DISTINCT FROM CAST(:sender AS uuid)
                        RETURNING id""")
                .bindMethods(notice)
                .bind("at", pending.at())
                .bind("until", pending.at().plus(notice.lifetime()))
                .bind("silent", silent)
                .mapTo(UUID.class)
                .findOne();
    }

    /** Whether the notice on this one's topic is unread, and of none of these kinds. */
    public boolean hasUnread(Handle transaction, NewNotice onTopic, List<NoticeKind> except) {
        return transaction
                .select(
                        "SELECT kind FROM notice WHERE account_id = CAST(? AS uuid) AND topic = ? AND unread",
                        onTopic.user(),
                        onTopic.topic())
                .mapTo(NoticeKind.class)
                .findOne()
                .filter(kind -> !except.contains(kind))
                .isPresent();
    }

    public void markRead(User user, UUID[] ids) {
        jdbi.useHandle(handle -> handle.execute(
                "UPDATE notice SET unread = false WHERE account_id = ? AND id = ANY (?)",
                user,
                ids));
    }

    public void forgetBefore(Instant time) {
        jdbi.useHandle(handle -> handle.execute(
                "DELETE FROM notice WHERE id = ANY (ARRAY(SELECT id FROM notice WHERE created_at < ? LIMIT ? FOR UPDATE SKIP LOCKED))",
                time,
                ROWS_PER_SWEEP));
    }

    private Notice read(ResultSet row) throws SQLException {
        NoticeKind kind = NoticeKind.valueOf(row.getString("kind"));
        User from = row.getString("sender_id") == null ? null : UserRows.read(row, "sender_");
        String game = row.getString("game");
        Timestamp startsAt = row.getTimestamp("starts_at");
        Wording words = Wording.of(
                kind,
                from == null ? "" : Text.isolated(from.name()) + (from.automated() ? " (bot)" : ""),
                game == null ? "" : gameNames.apply(game),
                startsAt == null
                        ? null
                        : startsAt.toInstant()
                                .atZone(ZoneId.of(requireNonNullElse(
                                        row.getString("time_zone"),
                                        NoticePreferences.DEFAULT_ZONE))),
                requireNonNullElse(row.getString("detail"), ""));
        return new Notice(
                row.getString("id"),
                kind,
                row.getString("topic"),
                words.title(),
                words.body(),
                row.getString("path"),
                from,
                row.getTimestamp("created_at").getTime(),
                startsAt == null ? null : startsAt.getTime(),
                row.getBoolean("unread"),
                row.getBoolean("silent"));
    }
}
