package parlor.server.tournaments.results;

import org.jdbi.v3.core.Handle;

import parlor.server.storage.StoredJson;

import java.util.List;
import java.util.UUID;

/**
 * The SQL that stores a finished tournament, within a write to its room's journal. It locks no
 * account or club.
 */
public final class TournamentRepository {
    /** A season is added up whenever it is read. */
    private static final int MOST_IN_A_SEASON = 500;

    static final StoredJson JSON = new StoredJson(List.of());

    /**
     * Someone whose account the room has forgotten is no longer among its visitors, and is left
     * out.
     */
    public void add(Handle transaction, FinishedTournament finished) {
        transaction
                .createUpdate("""
                WITH kept AS (
                    INSERT INTO event (id, game, finished_at, season_id, format, record)
                    VALUES (:id, :game, :at, (
                        SELECT s.id FROM club_room r JOIN club_season s USING (club_id)
                        WHERE r.room_id = :id AND r.counts AND s.ended_at IS NULL
                            AND (SELECT count(*) FROM event WHERE season_id = s.id) < :most), :format, :record)
                )
                INSERT INTO event_player (event_id, place, holder, account_id)
                SELECT :id, place, holder, account_id
                FROM unnest(:places, :holders, :users) people (place, holder, account_id)
                    JOIN room_visitor v USING (account_id)
                WHERE v.room_id = :id""")
                .bind("id", finished.id())
                .bind("game", finished.game())
                .bind("at", finished.finishedAt())
                .bind("format", TournamentRecord.FORMAT)
                .bind("most", MOST_IN_A_SEASON)
                .bind("record", JSON.write(finished.record()))
                .bindArray(
                        "places",
                        Integer.class,
                        finished.people().stream()
                                .map(FinishedTournament.Holding::place)
                                .toList())
                .bindArray(
                        "holders",
                        Integer.class,
                        finished.people().stream()
                                .map(FinishedTournament.Holding::holder)
                                .toList())
                .bindArray(
                        "users",
                        UUID.class,
                        finished.people().stream()
                                .map(FinishedTournament.Holding::user)
                                .toList())
                .execute();
    }

    /**
     * For an account that was merged or deleted just before its room, not knowing, stored the
     * event.
     */
    public void followAccount(Handle transaction, UUID room, UUID gone) {
        transaction.execute("""
                UPDATE event_player p SET account_id = v.merged_into FROM room_visitor v
                WHERE p.event_id = ? AND p.account_id = ? AND v.room_id = p.event_id AND v.account_id = p.account_id AND v.merged_into IS NOT NULL""", room, gone);
        transaction.execute(
                "DELETE FROM event_player WHERE event_id = ? AND account_id = ?", room, gone);
    }
}
