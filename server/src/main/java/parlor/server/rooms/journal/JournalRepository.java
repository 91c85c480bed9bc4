package parlor.server.rooms.journal;

import static java.util.Objects.requireNonNull;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The SQL that makes, claims and trims rooms' journals. Every method blocks. */
public final class JournalRepository {
    /**
     * A room about to be made.
     *
     * @param creator null for a table that a tournament has made, like {@code messageId}
     * @param messageId of the creator's {@code room.create}
     */
    public record NewRoom(
            UUID id,
            String code,
            String game,
            @Nullable UUID creator,
            @Nullable String messageId,
            Instant at,
            String entries,
            Listing listing) {}

    private record Row(UUID room, long lastPosition, int format, String entries) {}

    private record Claimed(String code, Claim claim, String game) {
        StoredRoom with(List<Row> rows) {
            if (rows.stream().anyMatch(row -> row.format() > JournalJson.JOURNAL_FORMAT)) {
                throw new IllegalStateException(
                        "Room " + claim.room() + " was written by a newer Parlor");
            }
            return new StoredRoom(
                    claim,
                    code,
                    game,
                    rows.get(rows.size() - 1).lastPosition() + 1,
                    rows.stream().map(Row::entries).toList());
        }
    }

    private final Jdbi jdbi;
    private final Fence fence;

    public JournalRepository(Jdbi jdbi, Fence fence) {
        this.jdbi = jdbi;
        this.fence = fence;
    }

    /**
     * Makes a room, unless the same message has made one since {@code rememberedSince}.
     *
     * @return the code of the message's room; empty if there is none and the code is taken
     */
    public Optional<String> create(NewRoom room, Instant rememberedSince) {
        return jdbi.withHandle(handle -> {
            if (!insert(handle, List.of(room), "").isEmpty()) {
                return Optional.of(room.code());
            }
            int lapsed = handle.execute(
                    "UPDATE room SET message_id = NULL WHERE created_by = ? AND message_id = ? AND created_at < ?",
                    room.creator(),
                    room.messageId(),
                    rememberedSince);
            if (lapsed == 1 && !insert(handle, List.of(room), "").isEmpty()) {
                return Optional.of(room.code());
            }
            return handle.select(
                            "SELECT code FROM room WHERE created_by = ? AND message_id = ?",
                            room.creator(),
                            room.messageId())
                    .mapTo(String.class)
                    .findOne();
        });
    }

    /**
     * Makes at once those of these rooms that nothing stands in the way of, and gives their ids.
     */
    public Set<UUID> createUnhindered(List<NewRoom> rooms) {
        return jdbi.withHandle(handle -> insert(
                handle,
                rooms,
                "WHERE (SELECT true FROM account WHERE id = creator FOR KEY SHARE SKIP LOCKED)"));
    }

    /** Leaves out a room whose code is taken, or whose message has made one before. */
    static Set<UUID> insert(Handle handle, List<NewRoom> rooms, String condition) {
        var seats = new SeatColumns();
        rooms.forEach(room -> seats.add(room.id(), room.listing()));
        return handle.select(
                        """
            WITH wanted AS (
                SELECT unnest(?) AS id, unnest(?) AS code, unnest(?) AS game, unnest(?) AS locked, unnest(?) AS kind,
                       unnest(?) AS creator, unnest(?) AS message_id, to_timestamp(unnest(?)) AS at, unnest(?) AS entries,
                       unnest(?) AS turn_hours, CAST(unnest(?) AS timestamptz) AS starts_at, unnest(?) AS reminded
            ), made AS (
                INSERT INTO room (id, code, game, kind, has_password, created_by, message_id, created_at, turn_hours, starts_at, reminded)
                SELECT id, code, game, kind, locked, creator, message_id, at, turn_hours, starts_at, reminded FROM wanted w %s
                ON CONFLICT DO NOTHING RETURNING id
            ), seats AS (
                            SELECT * FROM (SELECT unnest(?) AS id, unnest(?) AS seat, unnest(?) AS account_id) listed JOIN made USING (id)
                        ), seated AS (
                            INSERT INTO room_seat (room_id, seat, account_id) SELECT * FROM seats
                        ), visited AS (
                            INSERT INTO room_visitor (room_id, account_id)
                            SELECT id, creator FROM made JOIN wanted USING (id) WHERE creator IS NOT NULL
                            UNION SELECT id, account_id FROM seats
                        )
                        INSERT INTO journal (room_id, last_position, written_at, format, entries)
            SELECT id, 0, at, ?, entries FROM made JOIN wanted USING (id) RETURNING room_id""".formatted(condition),
                        rooms.stream().map(NewRoom::id).toArray(UUID[]::new),
                        rooms.stream().map(NewRoom::code).toArray(String[]::new),
                        rooms.stream().map(NewRoom::game).toArray(String[]::new),
                        rooms.stream()
                                .map(room -> room.listing().hasPassword())
                                .toArray(Boolean[]::new),
                        rooms.stream()
                                .map(room -> room.listing().kind().name())
                                .toArray(String[]::new),
                        rooms.stream().map(NewRoom::creator).toArray(UUID[]::new),
                        rooms.stream().map(NewRoom::messageId).toArray(String[]::new),
                        rooms.stream()
                                .map(room -> room.at().toEpochMilli() / 1000.0)
                                .toArray(Double[]::new),
                        rooms.stream().map(NewRoom::entries).toArray(String[]::new),
                        rooms.stream()
                                .map(room -> room.listing().timing().turnHours())
                                .toArray(Integer[]::new),
                        rooms.stream()
                                .map(room -> room.listing().timing().storedStart())
                                .toArray(String[]::new),
                        rooms.stream()
                                .map(room -> room.listing().timing().reminded())
                                .toArray(Boolean[]::new),
                        seats.rooms(),
                        seats.seats(),
                        seats.players(),
                        JournalJson.JOURNAL_FORMAT)
                .mapTo(UUID.class)
                .set();
    }

    /**
     * Raises a room's epoch and reads its journal. Committing the raise waits for any append in
     * progress and shuts out later ones, so what is read afterwards is all that the last owner will
     * ever have written.
     */
    public Optional<StoredRoom> claim(String code) {
        return claim(Set.of(code), "").apply(code);
    }

    /**
     * Reads a room's journal as it has been committed, and disturbs nobody who has it. Nothing can
     * be written under its claim.
     */
    public Optional<StoredRoom> peek(String code) {
        return jdbi.withHandle(handle -> handle.select(
                                "SELECT id, game FROM room WHERE code = ?", code)
                        .map((row, context) -> new Claimed(
                                code,
                                new Claim(row.getObject("id", UUID.class), -1),
                                row.getString("game")))
                        .findOne())
                .flatMap(room -> Optional.ofNullable(
                                read(List.of(room.claim())).get(room.claim().room()))
                        .map(room::with));
    }

    /** The same for several rooms, leaving out any that is locked. Each is given out once. */
    public Function<String, Optional<StoredRoom>> claimUnlocked(Set<String> codes) {
        return claim(codes, " SKIP LOCKED");
    }

    private Function<String, Optional<StoredRoom>> claim(Set<String> codes, String whenLocked) {
        Map<String, Claimed> claimed = fence.claiming(handle -> handle.select(
                        """
        UPDATE room SET epoch = epoch + 1, writer = ?
        WHERE id = ANY (ARRAY(SELECT id FROM room WHERE code = ANY (?) FOR NO KEY UPDATE%s))
        RETURNING code, id, epoch, game""".formatted(whenLocked), fence.name(), codes.toArray(String[]::new))
                .map((row, context) -> new Claimed(
                        row.getString(1),
                        new Claim(row.getObject(2, UUID.class), row.getLong(3)),
                        row.getString(4)))
                .collect(Collectors.toMap(Claimed::code, room -> room)));
        Map<UUID, List<Row>> journals = claimed.isEmpty()
                ? Map.of()
                : read(claimed.values().stream().map(Claimed::claim).toList());
        // A room has no rows if it was deleted just now.
        return code -> Optional.ofNullable(claimed.remove(code))
                .flatMap(room ->
                        Optional.ofNullable(journals.get(room.claim().room())).map(room::with));
    }

    /**
     * Notes that nothing more will be written under a claim, so that the next need not raise this
     * server's {@link Fence}.
     */
    public void release(Claim claim) {
        jdbi.useHandle(handle -> handle.execute(
                "UPDATE room SET writer = NULL WHERE id = ? AND epoch = ?",
                claim.room(),
                claim.epoch()));
    }

    private Map<UUID, List<Row>> read(List<Claim> claims) {
        // A room that nobody has loaded before has nothing in the tail.
        Map<Boolean, List<UUID>> isNew = claims.stream()
                .collect(Collectors.partitioningBy(
                        claim -> claim.epoch() == 1,
                        Collectors.mapping(Claim::room, Collectors.toList())));
        return jdbi.withHandle(handle -> handle.select(
                        """
        SELECT room_id, last_position, format, entries FROM journal WHERE room_id = ANY (?)
        UNION ALL
        SELECT room_id, last_position, format, entries FROM unnest((SELECT ?)) room_id, journal_of(room_id)
        ORDER BY last_position""",
                        requireNonNull(isNew.get(true)).toArray(UUID[]::new),
                        requireNonNull(isNew.get(false)).toArray(UUID[]::new))
                .map((row, context) -> new Row(
                        row.getObject(1, UUID.class),
                        row.getLong(2),
                        row.getInt(3),
                        row.getString(4)))
                .collect(Collectors.groupingBy(Row::room)));
    }

    /**
     * The codes of rooms whose compacted journals have not grown since the time for their pace, and
     * that nobody is expected at. A daily match expires by its own deadline.
     */
    public List<String> idleSince(Instant live, Instant daily, Instant now, int limit) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                        SELECT code FROM room r
                        WHERE created_at <= :live AND due_millis IS NULL AND (starts_at IS NULL OR starts_at <= :live)
                            AND (SELECT written_at FROM journal WHERE room_id = r.id ORDER BY last_position DESC LIMIT 1)
                                <= CAST(CASE WHEN turn_hours IS NULL THEN :live ELSE :daily END AS timestamptz)
                            AND NOT EXISTS (SELECT FROM invite
                                WHERE room_code = r.code AND lasting_since IS NOT NULL AND outcome IS NULL AND expires_at > :now)
                        ORDER BY epoch, id LIMIT :limit""")
                .bind("live", live)
                .bind("daily", daily)
                .bind("now", now)
                .bind("limit", limit)
                .mapTo(String.class)
                .list());
    }

    /**
     * Deletes a room and its journal without loading it, if the journal has not grown since the
     * time for its pace, and it is not planned for later.
     */
    public void deleteIfIdleSince(String code, Instant live, Instant daily) {
        jdbi.useTransaction(transaction -> transaction
                .select("""
                        DELETE FROM room WHERE code = ? AND (starts_at IS NULL OR starts_at <= ?)
                            AND last_written(id) <= CAST(CASE WHEN turn_hours IS NULL THEN ? ELSE ? END AS timestamptz)
                        RETURNING id""", code, live, live, daily)
                .mapTo(UUID.class)
                .findOne()
                .ifPresent(room ->
                        transaction.execute("DELETE FROM journal WHERE room_id = ?", room)));
    }

    /** Deletes the rows that a checkpoint has replaced, if written before the given time. */
    public void trim(Instant writtenBefore) {
        jdbi.useHandle(
                handle -> handle.createUpdate("""
                DELETE FROM journal j USING room r
                WHERE r.checkpoint > 0 AND j.room_id = r.id AND j.last_position < r.checkpoint
                  AND j.written_at < :before""").bind("before", writtenBefore).execute());
    }
}
