package parlor.server.standings;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.BoardEntry;
import parlor.protocol.http.Measure;
import parlor.server.storage.UserRows;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The SQL that reads one game's ranking for one period. */
record Board(Handle handle, String game, Measure measure, int week) {
    /** A registered user, whose key is 0 until they have something to be ranked by. */
    record Row(User user, String username, long key, Totals totals) {}

    private static final String EVERYONE = """
            SELECT a.id, a.name, a.avatar, a.bot, a.username, s.* FROM account a
            LEFT JOIN standing s ON s.account_id = a.id AND s.game = :game AND s.week = :week
            WHERE a.username IS NOT NULL AND NOT a.load_tester AND NOT a.bot AND a.banned_at IS NULL
            """;

    /** One more than the number of people ahead of this key. */
    int rankOf(long key) {
        return query("""
                SELECT 1 + coalesce(sum(ahead), 0)
                FROM generate_series(0, 32, 8) bits, LATERAL (
                    SELECT sum(players) AS ahead FROM board_count
                    WHERE week = :week AND game = :game AND shift = bits
                      AND prefix > :key >> bits AND prefix <= (:key >> bits) | 255) counted""").bind("key", key).mapTo(Integer.class).one();
    }

    /** Those who come after this key and user, best first, and then the rest by username. */
    List<Row> after(long key, UUID user, int limit) {
        var rows = new ArrayList<>(query("""
                SELECT a.id, a.name, a.avatar, a.bot, a.username, s.*
                FROM standing s JOIN account a ON a.id = s.account_id
                WHERE s.game = :game AND s.week = :week AND s.board_key > 0
                  AND (s.board_key, s.account_id) < (:key, :user)
                ORDER BY s.board_key DESC, s.account_id DESC LIMIT :limit""")
                .bind("key", key)
                .bind("user", user)
                .bind("limit", limit)
                .map((row, context) -> read(row))
                .list());
        if (rows.size() < limit) {
            query(EVERYONE + """
                    AND coalesce(s.board_key, 0) = 0 AND a.username_key > coalesce(
                        (SELECT username_key FROM account WHERE id = :user AND :key = 0), '')
                    ORDER BY a.username_key LIMIT :limit""")
                    .bind("key", key)
                    .bind("user", user)
                    .bind("limit", limit - rows.size())
                    .map((row, context) -> read(row))
                    .forEach(rows::add);
        }
        return rows;
    }

    /** Just these people, best first. */
    List<Row> among(List<User> users) {
        return query(EVERYONE + """
                AND a.id = ANY(:users)
                ORDER BY coalesce(s.board_key, 0) DESC, a.username_key""")
                .bindArray("users", User.class, users)
                .map((row, context) -> read(row))
                .list();
    }

    /** The rank that goes with a key; null for someone who has nothing to be ranked by. */
    @Nullable
    Integer shownRank(long key) {
        return Totals.earnsRank(key) ? rankOf(key) : null;
    }

    BoardEntry entry(Row row, int rank) {
        Totals totals = row.totals();
        return new BoardEntry(
                Totals.earnsRank(row.key()) ? rank : null,
                row.user(),
                row.username().equals(row.user().name()) ? null : row.username(),
                totals.value(measure, week),
                totals.rankedGames(),
                totals.rankedWins(),
                totals.otherWins(),
                measure == Measure.WINS && totals.rankedWins() > 0
                        ? Double.valueOf((double) totals.points() / totals.rankedWins())
                        : null);
    }

    private Query query(String sql) {
        return handle.createQuery(sql).bind("game", game).bind("week", week);
    }

    private static Row read(ResultSet row) throws SQLException {
        return new Row(
                UserRows.read(row),
                row.getString("username"),
                row.getLong("board_key"),
                Totals.read(row));
    }
}
