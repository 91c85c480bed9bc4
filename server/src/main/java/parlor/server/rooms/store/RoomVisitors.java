package parlor.server.rooms.store;

import org.jdbi.v3.core.Jdbi;

import parlor.server.messaging.room.RoomCommand;
import parlor.server.messaging.room.RoomSender;
import parlor.server.messaging.room.VisitedRooms;
import parlor.server.storage.UserRows;

import java.util.UUID;

/** Finds rooms by the people who have been in them. Every method blocks. */
public record RoomVisitors(Jdbi jdbi, RoomSender rooms) implements VisitedRooms {
    private static final int ROOMS_PER_SWEEP = 1000;

    private record Reminder(String code, RoomCommand command) {}

    @Override
    public void sendToRoomsOf(String user, RoomCommand command) {
        jdbi.withHandle(handle -> handle.select(
                                "SELECT code FROM room_visitor JOIN room ON id = room_id WHERE account_id = ?",
                                UUID.fromString(user))
                        .mapTo(String.class)
                        .list())
                .forEach(code -> rooms.send(code, command));
    }

    /**
     * Reminds any room that missed the news of an account that was deleted or merged, as when the
     * server died just then.
     */
    public void remindOfGone() {
        jdbi.withHandle(handle -> handle.select("""
                    SELECT r.code, v.account_id, heir.id, heir.name, heir.avatar, heir.bot
                    FROM room_visitor v JOIN room r ON r.id = v.room_id
                    LEFT JOIN account heir ON heir.id = v.merged_into
                    WHERE NOT EXISTS (SELECT FROM account WHERE id = v.account_id) LIMIT ?""", ROOMS_PER_SWEEP)
                        .map((row, context) -> new Reminder(
                                row.getString("code"),
                                row.getString("id") == null
                                        ? new RoomCommand.Forget(row.getString("account_id"))
                                        : new RoomCommand.Merge(
                                                row.getString("account_id"), UserRows.read(row))))
                        .list())
                .forEach(reminder -> rooms.send(reminder.code(), reminder.command()));
    }
}
