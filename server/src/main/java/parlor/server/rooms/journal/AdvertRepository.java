package parlor.server.rooms.journal;

import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

import parlor.server.storage.StoredJson;
import parlor.server.tables.TableLeases;

import java.util.List;
import java.util.Locale;

/** The SQL for what a room tells the matchmaker and the hub, within a write to its journal. */
final class AdvertRepository {
    private final StoredJson form = new StoredJson(List.of());

    void replace(Handle handle, Write write, @Nullable Advert advert) {
        if (advert == null) {
            handle.execute("DELETE FROM open_table WHERE room_id = ?", write.room());
            return;
        }
        handle.createUpdate("""
                INSERT INTO open_table (room_id, kind, host_id, waiters, free_seats, options, fresh_until)
                VALUES (:room, :kind, CAST(:host AS uuid), :waiters, :free, :options, :until)
                ON CONFLICT (room_id) DO UPDATE
                SET (kind, host_id, waiters, free_seats, options, fresh_until)
                    = (:kind, CAST(:host AS uuid), :waiters, :free, :options, :until)""")
                .bind("room", write.room())
                .bind("kind", advert.kind().name().toLowerCase(Locale.ROOT))
                .bind("host", advert.host())
                .bind("waiters", advert.quickPlayers())
                .bind("free", advert.freeSeats())
                .bind("options", form.write(advert.options()))
                .bind("until", write.at().plus(TableLeases.LEASE))
                .execute();
    }

    void close(Handle handle, Write write, Write.CloseTicket ticket) {
        handle.createUpdate(
                        (ticket.seated()
                                        ? "UPDATE quick_ticket SET redeemed = true"
                                        : "DELETE FROM quick_ticket")
                                + " WHERE account_id = CAST(:user AS uuid) AND message_id = :message AND room_id = :room")
                .bind("user", ticket.user())
                .bind("message", ticket.messageId())
                .bind("room", write.room())
                .execute();
    }
}
