package parlor.server.history;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

import parlor.games.api.HasTypedWords;
import parlor.protocol.User;
import parlor.protocol.http.Outcome;
import parlor.protocol.http.Page;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.PastGameDetail;
import parlor.protocol.http.PastSeat;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.community.StrangerNames;
import parlor.server.errors.Refusal;
import parlor.server.storage.UserRows;
import parlor.server.text.Uuids;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;

/** The SQL for one person's history. Every method blocks. */
public final class PastGames {
    private static final Logger LOG = LoggerFactory.getLogger(PastGames.class);
    /**
     * Which of someone's matches to list.
     *
     * @param with only those that this user also played
     * @param cursor the {@code next} of the page before
     */
    public record Filter(
            @Nullable String game,
            @Nullable UUID with,
            boolean oldestFirst,
            @Nullable String cursor,
            int limit) {}

    /** A match that one of its players has opened. */
    public record Opened(PastGame summary, HostedGame game, MatchRecord record) {
        public PastGameDetail detail() {
            Object end = end();
            return new PastGameDetail(summary, game.table(end), game.rounds(end));
        }

        /** The game's state when the match ended. */
        Object end() {
            return game.replay(record.options(), record.events());
        }
    }

    private static final String MINE = """
            SELECT mine.*, m.started_at, m.outline
            FROM match_player mine JOIN match m ON m.id = mine.match_id
            WHERE mine.account_id = :me AND NOT mine.deleted
            """;

    /** A match whose summary has no seats yet, since their names have to be looked up. */
    private record Row(PastGame summary, Outline outline) {}

    private final Jdbi jdbi;
    private final GameCatalog games;
    private final MatchRecords records;
    private final StrangerNames names;

    public PastGames(Jdbi jdbi, GameCatalog games, MatchRecords records, StrangerNames names) {
        this.names = names;
        this.jdbi = jdbi;
        this.games = games;
        this.records = records;
    }

    public Page<PastGame> page(User me, Filter filter) {
        var sql = new StringBuilder(MINE);
        if (filter.game() != null) {
            sql.append("AND mine.game = :game\n");
        }
        if (filter.with() != null) {
            // Matching the time too lets their side be read in order from one stretch of an index.
            sql.append("""
                    AND EXISTS (SELECT FROM match_player WHERE account_id = :with
                                AND finished_at = mine.finished_at AND match_id = mine.match_id)
                    """);
        }
        sql.append(filter.oldestFirst() ? """
                AND (mine.finished_at, mine.match_id) > (:at, :match)
                ORDER BY mine.finished_at, mine.match_id LIMIT :limit""" : """
                AND (mine.finished_at, mine.match_id) < (:at, :match)
                ORDER BY mine.finished_at DESC, mine.match_id DESC LIMIT :limit""");
        Cursor start = filter.oldestFirst() ? Cursor.BEFORE_ALL : Cursor.AFTER_ALL;
        Cursor after = filter.cursor() == null ? start : Cursor.read(filter.cursor());
        List<PastGame> found = jdbi.withHandle(handle -> summaries(
                handle,
                me,
                handle.createQuery(sql)
                        .bind("me", me)
                        .bind("game", filter.game())
                        .bind("with", filter.with())
                        .bind("at", after.finishedAt())
                        .bind("match", after.match())
                        .bind("limit", filter.limit() + 1)));
        return Cursor.page(found, filter.limit(), PastGame::finishedAt, PastGame::id);
    }

    /** Throws {@code game_not_found} unless the match is in this user's history. */
    public Opened open(User me, String id) {
        UUID match = Uuids.parse(id).orElseThrow(PastGames::notFound);
        return jdbi.withHandle(handle -> {
            PastGame summary = summaries(
                            handle,
                            me,
                            handle.createQuery(MINE + "AND mine.match_id = :match")
                                    .bind("me", me)
                                    .bind("match", match))
                    .stream()
                    .findFirst()
                    .orElseThrow(PastGames::notFound);
            HostedGame game = games.requireStored(summary.game());
            MatchRecord record = handle.select(
                            "SELECT format, record FROM match WHERE id = ?", match)
                    .map((row, context) -> records.read(
                            summary.game(), row.getInt("format"), row.getString("record")))
                    .findOne()
                    .orElseThrow(PastGames::notFound);
            return new Opened(summary, game, record);
        });
    }

    /**
     * All that can be shown of a listed match, which is only its summary while its game is not
     * hosted, or fails on it.
     */
    public Object whole(User me, PastGame summary) {
        try {
            if (games.find(summary.game()).isPresent()) {
                return open(me, summary.id()).detail();
            }
        } catch (Refusal | JdbiException notTheGames) {
            throw notTheGames;
        } catch (RuntimeException | LinkageError failure) {
            LOG.error(
                    "The game {} cannot replay the match {}",
                    summary.game(),
                    summary.id(),
                    failure);
        }
        return Map.of("summary", summary);
    }

    /**
     * What another player typed in a match of this user's, as evidence. Nothing from a seat that
     * changed hands is blamed on anyone.
     */
    public List<String> typedBy(String player, Opened match) {
        List<MatchRecord.Arrival> arrivals = match.record().arrivals();
        return match.game().rules() instanceof HasTypedWords<Object, ?, ?> rules
                ? rules.typed(match.end()).stream()
                        .filter(typed ->
                                player.equals(MatchRecord.onlyHolder(arrivals, typed.seat())))
                        .map(HasTypedWords.Typed::text)
                        .toList()
                : List.of();
    }

    /** Takes a match out of this user's history. The database drops it once nobody else has it. */
    void delete(User me, String id) {
        UUID match = Uuids.parse(id).orElseThrow(PastGames::notFound);
        int deleted = jdbi.withHandle(handle -> handle.execute(
                "UPDATE match_player SET deleted = true WHERE match_id = ? AND account_id = ? AND NOT deleted",
                match,
                me));
        if (deleted == 0) {
            throw notFound();
        }
    }

    private static Refusal notFound() {
        return new Refusal("game_not_found", "That game is not in your history.");
    }

    /** Names are looked up now, so that they follow a change of name and go with an account. */
    private List<PastGame> summaries(Handle handle, User me, Query query) {
        List<Row> rows = query.map((row, context) -> read(row)).list();
        Map<String, User> users = handle
                .createQuery(
                        "SELECT id, name, avatar, bot FROM account WHERE id = ANY(CAST(:users AS uuid[]))")
                .bindArray(
                        "users",
                        String.class,
                        rows.stream()
                                .flatMap(row -> row.outline().seats().stream())
                                .map(Outline.Seat::user)
                                .filter(Objects::nonNull)
                                .distinct()
                                .toList())
                .map((row, context) -> UserRows.read(row))
                .list()
                .stream()
                .collect(Collectors.toMap(User::id, user -> names.shown(user, Optional.of(me))));
        for (Row row : rows) {
            for (Outline.Seat each : row.outline().seats()) {
                row.summary()
                        .seats()
                        .add(new PastSeat(
                                each.seat(),
                                users.get(each.user()),
                                each.bot(),
                                each.score(),
                                each.won(),
                                each.left(),
                                each.place()));
            }
        }
        return rows.stream().map(Row::summary).toList();
    }

    private Row read(ResultSet row) throws SQLException {
        Outline outline = records.readOutline(row.getString("outline"));
        var summary = new PastGame(
                row.getString("match_id"),
                row.getString("game"),
                row.getTimestamp("started_at").getTime(),
                row.getTimestamp("finished_at").getTime(),
                names.community().forStrangers(outline.options()),
                outline.ending(),
                row.getInt("seat"),
                row.getInt("score"),
                row.getBoolean("won"),
                row.getBoolean("ranked"),
                row.getObject("rating_change", Integer.class),
                new ArrayList<>(),
                outcome(row, outline));
        return new Row(summary, outline);
    }

    /** An entry from before outcomes were stored has the one that it was counted as. */
    private static Outcome outcome(ResultSet row, Outline outline) throws SQLException {
        String stored = row.getString("outcome");
        String user = row.getString("account_id");
        if (stored != null) {
            return Outcome.valueOf(stored);
        } else if (outline.seats().stream().noneMatch(seat -> user.equals(seat.user()))) {
            return Outcome.LEFT;
        } else if (outline.seats().size() == 1) {
            return Outcome.SOLO;
        }
        return row.getBoolean("won") ? Outcome.WON : Outcome.LOST;
    }
}
