package parlor.server.clubs;

import org.jdbi.v3.core.Handle;

import parlor.protocol.clubs.PairRecord;
import parlor.protocol.clubs.Season;
import parlor.protocol.clubs.SeasonForm;
import parlor.protocol.clubs.SeasonSummary;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.storage.Times;
import parlor.server.text.Text;
import parlor.server.text.Uuids;
import parlor.server.time.TimeSource;
import parlor.server.tournaments.results.PastTournament;
import parlor.server.tournaments.results.PastTournaments;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** A club's seasons. An event belongs to the one in which it finished. Every method blocks. */
public record Seasons(PastTournaments events, Community community, TimeSource time) {
    static final int MOST_SEASONS = 200;

    static void begin(Handle transaction, UUID club, String name, Instant now) {
        transaction.execute(
                "INSERT INTO club_season (id, club_id, name, began_at) VALUES (?, ?, ?, ?)",
                UUID.randomUUID(),
                club,
                name,
                now);
    }

    /** The one under way first. */
    static List<SeasonSummary> of(ClubAccess access) {
        return access.handle()
                .select(
                        "SELECT * FROM club_season WHERE club_id = ? ORDER BY number DESC",
                        access.club())
                .map((row, context) -> new SeasonSummary(
                        row.getString("id"),
                        row.getString("name"),
                        row.getTimestamp("began_at").getTime(),
                        Times.millis(row, "ended_at")))
                .list();
    }

    /** A season that has had no event is only renamed, so asking twice makes one. */
    void beginNext(ClubAccess access, SeasonForm form) {
        access.requireOrganiser();
        community.requireUnmuted(access.me().id());
        String name = Clubs.clean(
                community,
                "name",
                Text.field("name", "A season's name", form.name(), Clubs.NAME_LENGTH));
        Handle transaction = access.handle();
        if (transaction.execute(
                        "UPDATE club_season s SET name = ? WHERE club_id = ? AND ended_at IS NULL AND NOT EXISTS (SELECT FROM event WHERE season_id = s.id)",
                        name,
                        access.club())
                > 0) {
            return;
        }
        if (of(access).size() >= MOST_SEASONS) {
            throw new Refusal("club_full", "A club can have at most " + MOST_SEASONS + " seasons.");
        }
        transaction.execute(
                "UPDATE club_season SET ended_at = ? WHERE club_id = ? AND ended_at IS NULL",
                time.now(),
                access.club());
        begin(transaction, access.club(), name, time.now());
    }

    /** For one that was only a trial. It stays in its players' history. */
    void takeOut(ClubAccess access, String event) {
        access.requireOrganiser();
        for (UUID id : Uuids.parse(event).stream().toList()) {
            if (access.handle()
                            .execute(
                                    "UPDATE event SET season_id = NULL WHERE id = ? AND season_id IN (SELECT id FROM club_season WHERE club_id = ?)",
                                    id,
                                    access.club())
                    > 0) {
                access.handle().execute("SELECT drop_unwanted_event(?)", id);
            }
        }
    }

    /** With the records of one person. The deleted and the banned are left out. */
    Season read(ClubAccess access, String id, String person) {
        SeasonSummary season = of(access).stream()
                .filter(each -> each.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new Refusal("not_found", "This club has no such season."));
        UUID key = UUID.fromString(season.id());
        List<PastTournament> played = events.ofSeason(key);
        Map<String, Boolean> isMember = access.handle()
                .select("""
                SELECT DISTINCT a.id, EXISTS (SELECT FROM club_member WHERE club_id = ? AND account_id = a.id AND NOT removed)
                FROM event e JOIN event_player p ON p.event_id = e.id JOIN account a ON a.id = p.account_id
                WHERE e.season_id = ? AND a.banned_at IS NULL""", access.club(), key)
                .map((row, context) -> Map.entry(row.getString(1), row.getBoolean(2)))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
        Set<String> blocked = access.blocked();
        List<PairRecord> records = blocked.contains(person) || !isMember.containsKey(person)
                ? List.of()
                : SeasonTotals.records(played, person).stream()
                        .filter(record -> isMember.containsKey(record.user().id())
                                && !blocked.contains(record.user().id()))
                        .toList();
        return new Season(
                season,
                SeasonTotals.standings(played, isMember),
                played.stream().map(event -> event.summary(access.me())).toList(),
                records,
                SeasonTotals.bestPartner(records));
    }
}
