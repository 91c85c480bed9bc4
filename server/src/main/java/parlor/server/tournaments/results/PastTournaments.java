package parlor.server.tournaments.results;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.Page;
import parlor.protocol.http.PastEvent;
import parlor.protocol.http.PastEventDetail;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.history.Cursor;
import parlor.server.text.Names;
import parlor.server.text.Uuids;
import parlor.server.tournaments.Place;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The SQL that reads finished events, for their players, their organiser and their club. Every
 * method blocks.
 */
public record PastTournaments(Jdbi jdbi, Community community) {
    private static final int PAGE_SIZE = 20;

    private static final String IS_MINE =
            "EXISTS (SELECT FROM event_player WHERE event_id = e.id AND account_id = :me AND NOT deleted)";

    /** Names are looked up now, so that they follow a change of name and go with an account. */
    private static final String SELECT = """
            SELECT e.id, e.game, e.finished_at, e.format, e.record, p.*
            FROM (SELECT * FROM event e WHERE %s) e, LATERAL (
                SELECT coalesce(array_agg(CAST(place AS integer)), '{}') AS places, coalesce(array_agg(CAST(holder AS integer)), '{}') AS holders,
                       coalesce(array_agg(CAST(a.id AS text)), '{}') AS users, coalesce(array_agg(a.name), '{}') AS names,
                       coalesce(array_agg(a.avatar), '{}') AS avatars, coalesce(array_agg(a.bot), '{}') AS bots
                FROM event_player JOIN account a ON a.id = account_id WHERE event_id = e.id AND place >= 0) p
            ORDER BY e.finished_at DESC, e.id DESC""";

    /** Newest first. */
    public Page<PastEvent> page(User me, @Nullable String cursor) {
        Cursor after = cursor == null ? Cursor.AFTER_ALL : Cursor.read(cursor);
        List<PastEvent> found = jdbi
                .withHandle(handle -> read(handle.createQuery(
                                SELECT.formatted(
                                        IS_MINE
                                                + " AND (finished_at, id) < (:at, :id) ORDER BY finished_at DESC, id DESC LIMIT :limit"))
                        .bind("me", me)
                        .bind("at", after.finishedAt())
                        .bind("id", after.match())
                        .bind("limit", PAGE_SIZE + 1)))
                .stream()
                .map(event -> event.summary(me))
                .toList();
        return Cursor.page(found, PAGE_SIZE, PastEvent::finishedAt, PastEvent::id);
    }

    /** Newest first. The caller has checked who may see them. */
    public List<PastTournament> ofSeason(UUID season) {
        return jdbi.withHandle(
                handle -> read(handle.createQuery(SELECT.formatted("season_id = :season"))
                        .bind("season", season)));
    }

    /**
     * Throws {@code not_found} unless it is in this user's history, or in a season of their club.
     */
    public PastEventDetail open(User me, String id) {
        return jdbi.withHandle(handle -> {
            PastTournament event = read(handle.createQuery(
                                    SELECT.formatted(
                                            "id = :id AND (" + IS_MINE
                                                    + " OR EXISTS (SELECT FROM club_season s JOIN club_member m USING (club_id) WHERE s.id = e.season_id AND m.account_id = :me AND NOT m.removed))"))
                            .bind("me", me)
                            .bind("id", parse(id)))
                    .stream()
                    .findFirst()
                    .orElseThrow(PastTournaments::notFound);
            TournamentRecord record = event.record();
            boolean mine = handle.createQuery("SELECT " + IS_MINE + " FROM event e WHERE id = :id")
                    .bind("me", me)
                    .bind("id", event.id())
                    .mapTo(Boolean.class)
                    .findOne()
                    .orElse(false);
            return new PastEventDetail(
                    event.summary(me),
                    community.forStrangers(record.options()),
                    record.structure().hands() == 0 ? null : record.structure().hands(),
                    record.structure().lowestWins(),
                    event.standings(),
                    gamesOf(handle, me, record),
                    mine);
        });
    }

    private static List<@Nullable String> gamesOf(Handle handle, User me, TournamentRecord record) {
        Set<UUID> mine = handle.createQuery(
                        "SELECT match_id FROM match_player WHERE account_id = :me AND match_id = ANY (:matches) AND NOT deleted")
                .bind("me", me)
                .bindArray(
                        "matches",
                        UUID.class,
                        record.rounds().stream()
                                .flatMap(PastTournaments::matchesIn)
                                .toList())
                .mapTo(UUID.class)
                .set();
        var games = new ArrayList<@Nullable String>();
        record.rounds()
                .forEach(round -> games.add(matchesIn(round)
                        .filter(mine::contains)
                        .map(UUID::toString)
                        .findFirst()
                        .orElse(null)));
        return games;
    }

    private static Stream<UUID> matchesIn(List<TournamentRecord.Table> round) {
        return round.stream().map(table -> table.result().match()).filter(Objects::nonNull);
    }

    /** Takes an event out of this user's history. The others still see their line in it. */
    void delete(User me, String id) {
        int deleted = jdbi.withHandle(handle -> handle.execute(
                "UPDATE event_player SET deleted = true WHERE event_id = ? AND account_id = ? AND NOT deleted",
                parse(id),
                me));
        if (deleted == 0) {
            throw notFound();
        }
    }

    private static UUID parse(String id) {
        return Uuids.parse(id).orElseThrow(PastTournaments::notFound);
    }

    private static Refusal notFound() {
        return new Refusal("not_found", "That event is not in your history.");
    }

    private List<PastTournament> read(Query query) {
        return query.map((row, context) -> {
                    if (row.getInt("format") > TournamentRecord.FORMAT) {
                        throw new IllegalStateException(
                                "Event " + row.getString("id") + " was written by a newer Parlor");
                    }
                    TournamentRecord record = TournamentRepository.JSON.read(
                            row.getString("record"), TournamentRecord.class);
                    return new PastTournament(
                            row.getObject("id", UUID.class),
                            row.getString("game"),
                            row.getTimestamp("finished_at").toInstant(),
                            record,
                            named(record.places(), row));
                })
                .list();
    }

    private List<Place> named(List<Place> nameless, ResultSet row) throws SQLException {
        var numbers = (Integer[]) row.getArray("places").getArray();
        var holders = (Integer[]) row.getArray("holders").getArray();
        var users = (String[]) row.getArray("users").getArray();
        var names = (String[]) row.getArray("names").getArray();
        var avatars = (String[]) row.getArray("avatars").getArray();
        var bots = (Boolean[]) row.getArray("bots").getArray();
        var places = new ArrayList<>(nameless);
        for (int i = 0; i < numbers.length; i++) {
            Place place = places.get(numbers[i]);
            Place.Holder holder = place.holders().get(holders[i]);
            String own = users[i];
            List<String> others = IntStream.range(0, users.length)
                    .filter(other -> !users[other].equals(own))
                    .mapToObj(other -> names[other])
                    .toList();
            String number = holder.name().substring(FinishedTournament.FORMER_PLAYER.length());
            String name = !number.isEmpty() && Names.readingLike(others).test(names[i])
                    ? names[i] + number
                    : names[i];
            User user =
                    community.forStrangers(new User(own, name, avatars[i], bots[i] ? true : null));
            places.set(numbers[i], place.renaming(holder.id(), former -> user));
        }
        return places;
    }
}
