package parlor.server.rooms.journal;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import parlor.server.history.MatchRepository;
import parlor.server.storage.Database;

import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;

/** The SQL that makes, claims, appends to and trims rooms' journals. Every method blocks. */
public final class JournalRepository {
    /**
     * A room about to be made.
     *
     * @param messageId of the creator's {@code room.create}
     */
    public record NewRoom(
            UUID id,
            String game,
            UUID creator,
            String messageId,
            Instant at,
            String entries,
            Listing listing) {}

    private record Row(long position, int format, String entries) {}

    private final Jdbi jdbi;
    private final MatchRepository matches;
    private final @Nullable Consumer<Handle> admitClaim;
    private final AdvertRepository adverts = new AdvertRepository();

    /**
     * In a cluster, {@code admitClaim} begins each claim's transaction, and throws to forbid it. A
     * single server gives null.
     */
    public JournalRepository(
            Jdbi jdbi, MatchRepository matches, @Nullable Consumer<Handle> admitClaim) {
        this.jdbi = jdbi;
        this.matches = matches;
        this.admitClaim = admitClaim;
    }

    boolean isShared() {
        return admitClaim != null;
    }

    /**
     * Makes a room under this code, unless the same message has made one since
     * {@code rememberedSince}.
     *
     * @return the code of the message's room; empty if there is none and the code is taken
     */
    public Optional<String> create(NewRoom room, String code, Instant rememberedSince) {
        return jdbi.inTransaction(handle -> {
            handle.createUpdate("""
                    UPDATE room SET message_id = NULL
                    WHERE created_by = :creator AND message_id = :messageId
                      AND created_at < :since""")
                    .bindMethods(room)
                    .bind("since", rememberedSince)
                    .execute();
            int made = handle.createUpdate("""
                    INSERT INTO room (id, code, game, created_by, message_id, created_at)
                    VALUES (:id, :code, :game, :creator, :messageId, :at)
                    ON CONFLICT DO NOTHING""")
                    .bindMethods(room)
                    .bind("code", code)
                    .execute();
            if (made == 1) {
                append(
                        handle,
                        List.of(new Write(
                                room.id(),
                                0,
                                0,
                                room.at(),
                                room.entries(),
                                List.of(
                                        new Write.Relist(room.listing()),
                                        new Write.AddVisitor(room.creator().toString())))),
                        false);
                return Optional.of(code);
            }
            return handle.createQuery(
                            "SELECT code FROM room WHERE created_by = :creator AND message_id = :messageId")
                    .bindMethods(room)
                    .mapTo(String.class)
                    .findOne();
        });
    }

    /**
     * Raises a room's epoch and reads its journal. The raise waits for any append in progress and
     * shuts out later ones, so what is read is all that the last owner will ever have written.
     */
    public Optional<StoredRoom> claim(String code) {
        return jdbi.inTransaction(handle -> {
            if (admitClaim != null) {
                admitClaim.accept(handle);
            }
            return claim(handle, code);
        });
    }

    private static Optional<StoredRoom> claim(Handle handle, String code) {
        record Claimed(UUID id, String game, long epoch) {}
        return handle.select(
                        "UPDATE room SET epoch = epoch + 1 WHERE code = ? RETURNING id, game, epoch",
                        code)
                .map((row, context) -> new Claimed(
                        row.getObject("id", UUID.class),
                        row.getString("game"),
                        row.getLong("epoch")))
                .findOne()
                .map(room -> {
                    List<Row> rows = rows(handle, room.id());
                    return new StoredRoom(
                            room.id(),
                            code,
                            room.game(),
                            room.epoch(),
                            rows.get(rows.size() - 1).position() + 1,
                            rows.stream().map(Row::entries).toList());
                });
    }

    private static List<Row> rows(Handle handle, UUID room) {
        List<Row> rows = handle.createQuery("""
                SELECT position, format, entries FROM journal
                WHERE room_id = :room ORDER BY position""")
                .bind("room", room)
                .map((row, context) -> new Row(
                        row.getLong("position"), row.getInt("format"), row.getString("entries")))
                .list();
        if (rows.stream().anyMatch(row -> row.format() > JournalJson.JOURNAL_FORMAT)) {
            throw new IllegalStateException("Room " + room + " was written by a newer Parlor");
        }
        return rows;
    }

    /**
     * Commits the writes together. Repeating a call is harmless: under one epoch, a row already at
     * a position can only be the same row.
     *
     * @return the indexes of those that committed; the others were fenced off
     */
    public BitSet append(List<Write> writes) {
        try {
            return commit(writes, false);
        } catch (RuntimeException failure) {
            if (!Database.isDuplicateKey(failure)) {
                throw failure;
            }
            return commit(writes, true);
        }
    }

    private BitSet commit(List<Write> writes, boolean repeat) {
        // A lone statement is its own transaction, which saves a round trip on nearly every commit.
        return writes.stream().allMatch(write -> write.effects().isEmpty())
                ? jdbi.withHandle(handle -> append(handle, writes, repeat))
                : jdbi.inTransaction(handle -> {
                    if (writes.stream()
                            .flatMap(write -> write.effects().stream())
                            .anyMatch(Write.KeepMatch.class::isInstance)) {
                        matches.prepare(handle);
                    }
                    return append(handle, writes, repeat);
                });
    }

    private BitSet append(Handle handle, List<Write> writes, boolean repeat) {
        BitSet owned = JournalAppend.run(handle.getConnection(), writes, repeat);
        for (int i = owned.nextSetBit(0); i >= 0; i = owned.nextSetBit(i + 1)) {
            Write write = writes.get(i);
            for (Write.Effect effect : write.effects()) {
                apply(handle, write, effect);
            }
        }
        return owned;
    }

    private void apply(Handle handle, Write write, Write.Effect effect) {
        if (effect instanceof Write.Relist relist) {
            relist(handle, write.room(), relist.listing());
        } else if (effect instanceof Write.KeepMatch keep) {
            matches.add(handle, keep.match());
        } else if (effect instanceof Write.Advertise advertise) {
            adverts.replace(handle, write, advertise.advert());
        } else if (effect instanceof Write.CloseTicket ticket) {
            adverts.close(handle, write, ticket);
        } else if (effect instanceof Write.AddVisitor visitor) {
            handle.execute(
                    "INSERT INTO room_visitor (room_id, account_id) SELECT id, ? FROM room WHERE id = ? ON CONFLICT DO NOTHING",
                    UUID.fromString(visitor.user()),
                    write.room());
        } else if (effect instanceof Write.RemoveVisitor visitor) {
            handle.execute(
                    "DELETE FROM room_visitor WHERE account_id = ? AND room_id = ?",
                    UUID.fromString(visitor.user()),
                    write.room());
        } else if (effect instanceof Write.MarkCheckpoint) {
            handle.execute(
                    "UPDATE room SET checkpoint = ? WHERE id = ?", write.position(), write.room());
        } else if (effect instanceof Write.DeleteRoom) {
            handle.execute("DELETE FROM journal WHERE room_id = ?", write.room());
            handle.execute("DELETE FROM room WHERE id = ?", write.room());
        }
    }

    private static void relist(Handle handle, UUID room, Listing listing) {
        handle.createUpdate(
                        "UPDATE room SET game = :game, status = :status, has_password = :locked, rated = :rated WHERE id = :room")
                .bind("room", room)
                .bind("game", listing.game())
                .bind("status", listing.status().name().toLowerCase(Locale.ROOT))
                .bind("locked", listing.hasPassword())
                .bind("rated", listing.rated())
                .execute();
        handle.execute("DELETE FROM room_seat WHERE room_id = ?", room);
        handle.createUpdate("""
                INSERT INTO room_seat (room_id, seat, account_id)
                SELECT :room, s.seat, a.id
                FROM unnest(:seats, :users) AS s (seat, user_id)
                JOIN account a ON a.id = CAST(s.user_id AS uuid) FOR KEY SHARE OF a""")
                .bind("room", room)
                .bindArray("seats", Integer.class, listing.players().keySet())
                .bindArray("users", String.class, listing.players().values())
                .execute();
    }

    /** Throws if the database cannot be reached. */
    public void probe() {
        jdbi.useHandle(handle -> handle.execute("SELECT 1"));
    }

    /** The codes of rooms whose journals have not grown since the given time. */
    public List<String> idleSince(Instant since, int limit) {
        return jdbi.withHandle(handle -> handle.createQuery("""
                SELECT code FROM room r
                WHERE created_at <= :since
                  AND (SELECT written_at FROM journal WHERE room_id = r.id
                       ORDER BY position DESC LIMIT 1) <= :since
                ORDER BY epoch, id LIMIT :limit""")
                .bind("since", since)
                .bind("limit", limit)
                .mapTo(String.class)
                .list());
    }

    /**
     * Deletes a room and its journal without loading it, if the journal has not grown since the
     * given time.
     */
    public void deleteIfIdleSince(String code, Instant since) {
        jdbi.useHandle(handle -> handle.execute("""
                WITH gone AS (
                    DELETE FROM room r WHERE code = ?
                       AND NOT EXISTS (SELECT FROM journal WHERE room_id = r.id AND written_at > ?)
                    RETURNING id)
                DELETE FROM journal WHERE room_id IN (SELECT id FROM gone)""", code, since));
    }

    /** Deletes the rows that a checkpoint has replaced, if written before the given time. */
    public void trim(Instant writtenBefore) {
        jdbi.useHandle(
                handle -> handle.createUpdate("""
                DELETE FROM journal j USING room r
                WHERE r.checkpoint > 0 AND j.room_id = r.id AND j.position < r.checkpoint
                  AND j.written_at < :before""").bind("before", writtenBefore).execute());
    }
}
