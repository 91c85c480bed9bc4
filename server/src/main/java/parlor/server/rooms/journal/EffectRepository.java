package parlor.server.rooms.journal;

import org.jdbi.v3.core.Handle;

import parlor.server.history.MatchRepository;
import parlor.server.notices.PendingNotices;
import parlor.server.tournaments.results.TournamentRepository;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * The SQL for what commits together with a write. None of it touches an account, and the effects of
 * seating people take the same few statements however many rooms share the commit.
 */
public final class EffectRepository {
    private final MatchRepository matches;
    private final AdvertRepository adverts = new AdvertRepository();
    private final TournamentRepository tournaments = new TournamentRepository();

    public EffectRepository(MatchRepository matches) {
        this.matches = matches;
    }

    void apply(Handle transaction, List<Write> writes) {
        var listings = new LinkedHashMap<UUID, Listing>();
        var checkpoints = new HashMap<UUID, Long>();
        var visitedRooms = new ArrayList<UUID>();
        var visitors = new ArrayList<UUID>();
        var notices = new ArrayList<PendingNotices.Pending>();
        var opened = new ArrayList<JournalRepository.NewRoom>();
        for (Write write : writes) {
            for (Write.Effect effect : write.effects()) {
                if (effect instanceof Write.Relist relist) {
                    listings.put(write.room(), relist.listing());
                } else if (effect instanceof Write.MarkCheckpoint) {
                    checkpoints.put(write.room(), write.position());
                } else if (effect instanceof Write.AddVisitor visitor) {
                    visitedRooms.add(write.room());
                    visitors.add(UUID.fromString(visitor.user()));
                } else if (effect instanceof Write.Notify notify) {
                    notices.add(new PendingNotices.Pending(notify.notice(), write.at()));
                } else if (effect instanceof Write.OpenRoom open) {
                    opened.add(open.room());
                }
            }
        }
        if (!listings.isEmpty()) {
            relist(transaction, listings, checkpoints);
        }
        // Updating a row twice has PostgreSQL check created_by again, which waits for that account.
        checkpoints.keySet().removeAll(listings.keySet());
        checkpoints.forEach((room, position) ->
                transaction.execute("UPDATE room SET checkpoint = ? WHERE id = ?", position, room));
        if (!visitors.isEmpty()) {
            transaction.execute(
                    "INSERT INTO room_visitor (room_id, account_id) SELECT unnest(?), unnest(?) ON CONFLICT DO NOTHING",
                    visitedRooms.toArray(UUID[]::new),
                    visitors.toArray(UUID[]::new));
        }
        PendingNotices.add(transaction, notices);
        if (!opened.isEmpty()
                && JournalRepository.insert(transaction, opened, "").size() < opened.size()) {
            // The write is rejected, and its room draws other codes when it is loaded again.
            throw new IllegalStateException("The code of a tournament's table is taken");
        }
        for (Write write : writes) {
            write.effects().forEach(effect -> applyAlone(transaction, write, effect));
        }
    }

    private void applyAlone(Handle transaction, Write write, Write.Effect effect) {
        if (effect instanceof Write.KeepMatch keep) {
            matches.add(transaction, keep.match());
        } else if (effect instanceof Write.KeepTournament keep) {
            tournaments.add(transaction, keep.tournament());
        } else if (effect instanceof Write.Advertise advertise) {
            adverts.replace(transaction, write, advertise.advert());
        } else if (effect instanceof Write.CloseTicket ticket) {
            adverts.close(transaction, write, ticket);
        } else if (effect instanceof Write.RemoveVisitor visitor) {
            tournaments.followAccount(transaction, write.room(), UUID.fromString(visitor.user()));
            transaction.execute(
                    "DELETE FROM room_visitor WHERE account_id = ? AND room_id = ?",
                    UUID.fromString(visitor.user()),
                    write.room());
        } else if (effect instanceof Write.DeleteRoom) {
            // This server loses the room knowingly, so its other rooms need not be checked again.
            transaction.execute("UPDATE room SET writer = NULL WHERE id = ?", write.room());
            // In this order, the rows of a compaction that is under way are deleted too.
            transaction.execute("DELETE FROM room WHERE id = ?", write.room());
            transaction.execute("DELETE FROM journal WHERE room_id = ?", write.room());
        }
    }

    /** Only what has changed is written. */
    private static void relist(
            Handle transaction, Map<UUID, Listing> listings, Map<UUID, Long> checkpoints) {
        var seats = new SeatColumns();
        listings.forEach(seats::add);
        Collection<Listing> rooms = listings.values();
        transaction.execute(
                """
                WITH listed AS (
                    SELECT unnest(?) AS id, unnest(?) AS kind, unnest(?) AS game, unnest(?) AS status, unnest(?) AS locked, unnest(?) AS rated,
                           unnest(?) AS checkpoint,
                        unnest(?) AS turn_hours, CAST(unnest(?) AS smallint[]) AS awaited, unnest(?) AS due_millis,
                        CAST(unnest(?) AS timestamptz) AS starts_at, unnest(?) AS reminded
                ), seated AS (
                    SELECT unnest(?) AS room_id, unnest(?) AS seat, unnest(?) AS account_id
                ), updated AS (
                    UPDATE room r SET (kind, game, status, has_password, rated) = (l.kind, l.game, l.status, l.locked, l.rated),
                                      checkpoint = coalesce(l.checkpoint, r.checkpoint),
                        (turn_hours, awaited, due_millis, starts_at, reminded) = (l.turn_hours, l.awaited, l.due_millis, l.starts_at, l.reminded)
                    FROM listed l
                    WHERE r.id = ANY (ARRAY(SELECT id FROM listed)) AND r.id = l.id
                      AND ((r.kind, r.game, r.status, r.has_password, r.rated) <> (l.kind, l.game, l.status, l.locked, l.rated)
                           OR (r.turn_hours, r.awaited, r.due_millis, r.starts_at, r.reminded)
                                IS DISTINCT FROM (l.turn_hours, l.awaited, l.due_millis, l.starts_at, l.reminded)
                            OR l.checkpoint IS NOT NULL)
                ), vacated AS (
                    DELETE FROM room_seat
                    WHERE room_id = ANY (ARRAY(SELECT id FROM listed))
                      AND (room_id, seat) NOT IN (SELECT room_id, seat FROM seated)
                )
                INSERT INTO room_seat AS s (room_id, seat, account_id) SELECT * FROM seated
                ON CONFLICT (room_id, seat) DO UPDATE SET account_id = excluded.account_id
                WHERE s.account_id <> excluded.account_id""",
                listings.keySet().toArray(UUID[]::new),
                rooms.stream().map(room -> room.kind().name()).toArray(String[]::new),
                rooms.stream().map(Listing::game).toArray(String[]::new),
                rooms.stream().map(Listing::storedStatus).toArray(String[]::new),
                rooms.stream().map(Listing::hasPassword).toArray(Boolean[]::new),
                rooms.stream().map(Listing::rated).toArray(Boolean[]::new),
                listings.keySet().stream().map(checkpoints::get).toArray(Long[]::new),
                rooms.stream().map(room -> room.timing().turnHours()).toArray(Integer[]::new),
                rooms.stream().map(room -> room.timing().storedAwaited()).toArray(String[]::new),
                rooms.stream().map(room -> room.timing().dueMillis()).toArray(Long[]::new),
                rooms.stream().map(room -> room.timing().storedStart()).toArray(String[]::new),
                rooms.stream().map(room -> room.timing().reminded()).toArray(Boolean[]::new),
                seats.rooms(),
                seats.seats(),
                seats.players());
    }
}
