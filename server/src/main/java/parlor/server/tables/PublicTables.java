package parlor.server.tables;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.User;
import parlor.protocol.server.PublicTable;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.Tables;
import parlor.server.community.Community;
import parlor.server.storage.StoredJson;
import parlor.server.storage.UserRows;
import parlor.server.time.TimeSource;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The SQL that reads where strangers can play just now. It blocks. */
public record PublicTables(Jdbi jdbi, Community community, TimeSource time) {
    private static final int MAX_SHOWN = 30;

    /** More than are shown, since blocks hide some from some people. */
    private static final int MAX_READ = 100;

    private record Listed(PublicTable table, Set<String> hiddenFrom) {}

    /** The result of one query, which all watchers share. */
    static final class Snapshot {
        private final List<Listed> listed;
        private final Set<String> restricted = new HashSet<>();
        private final Tables unrestricted;

        private Snapshot(List<Listed> listed, Map<String, Integer> waiting) {
            this.listed = listed;
            this.unrestricted = new Tables(
                    listed.stream().limit(MAX_SHOWN).map(Listed::table).toList(), waiting);
            listed.forEach(table -> restricted.addAll(table.hiddenFrom()));
        }

        /** The very same object for everyone from whom nothing is hidden. */
        Tables seenBy(String user) {
            return restricted.contains(user)
                    ? new Tables(
                            listed.stream()
                                    .filter(table -> !table.hiddenFrom().contains(user))
                                    .limit(MAX_SHOWN)
                                    .map(Listed::table)
                                    .toList(),
                            unrestricted.waiting())
                    : unrestricted;
        }
    }

    private static final StoredJson JSON = new StoredJson(List.of());

    Snapshot read() {
        return jdbi.withHandle(handle -> new Snapshot(listed(handle), waiting(handle)));
    }

    /** One table for each host, so that nobody can fill the list. */
    private List<Listed> listed(Handle handle) {
        return handle.createQuery("""
                SELECT r.code, r.game, r.status, r.turn_hours, t.host_id, h.name AS host_name,
                       h.avatar AS host_avatar, h.bot AS host_bot, t.free_seats, t.options,
                       CAST(p.ids AS text[]) AS ids, p.names, p.bots,
                       CAST(ARRAY(
                           SELECT blocked_id FROM block WHERE blocker_id = ANY (p.ids || t.host_id)
                           UNION SELECT blocker_id FROM block WHERE blocked_id = ANY (p.ids || t.host_id))
                           AS text[]) AS hidden_from
                FROM (SELECT * FROM (
                          SELECT DISTINCT ON (host_id) * FROM open_table
                          WHERE kind = 'listed' AND fresh_until > :now
                          ORDER BY host_id, number DESC) newest
                      ORDER BY free_seats = 0, number LIMIT :limit) t
                JOIN room r ON r.id = t.room_id
                JOIN account h ON h.id = t.host_id,
                LATERAL (SELECT coalesce(array_agg(a.id ORDER BY s.seat), '{}') AS ids,
                                coalesce(array_agg(a.name ORDER BY s.seat), '{}') AS names,
                                coalesce(array_agg(a.bot ORDER BY s.seat), '{}') AS bots
                         FROM room_seat s JOIN account a ON a.id = s.account_id
                         WHERE s.room_id = r.id AND s.seat >= 0) p
                ORDER BY t.free_seats = 0, t.number""")
                .bind("now", time.now())
                .bind("limit", MAX_READ)
                .map((row, context) ->
                        new Listed(table(row), Set.copyOf(texts(row, "hidden_from"))))
                .list();
    }

    @SuppressWarnings("unchecked")
    private PublicTable table(ResultSet row) throws SQLException {
        List<String> ids = texts(row, "ids");
        List<String> names = texts(row, "names");

        Map<String, Object> options = JSON.read(row.getString("options"), Map.class);
        var bots = (Boolean[]) row.getArray("bots").getArray();
        return new PublicTable(
                row.getString("code"),
                row.getString("game"),
                RoomStatus.valueOf(row.getString("status").toUpperCase(Locale.ROOT)),
                community.forStrangers(UserRows.read(row, "host_")),
                IntStream.range(0, ids.size())
                        .mapToObj(i -> new User(
                                ids.get(i),
                                community.forStrangers(names.get(i)),
                                null,
                                bots[i] ? true : null))
                        .toList(),
                row.getInt("free_seats"),
                community.forStrangers(options),
                row.getObject("turn_hours", Integer.class));
    }

    private static List<String> texts(ResultSet row, String column) throws SQLException {
        return List.of((String[]) row.getArray(column).getArray());
    }

    private Map<String, Integer> waiting(Handle handle) {
        return handle.createQuery("""
                SELECT r.game, sum(t.waiters) AS people FROM open_table t JOIN room r ON r.id = t.room_id
                WHERE t.waiters > 0 AND t.fresh_until > :now GROUP BY r.game""")
                .bind("now", time.now())
                .map((row, context) -> Map.entry(row.getString("game"), row.getInt("people")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
