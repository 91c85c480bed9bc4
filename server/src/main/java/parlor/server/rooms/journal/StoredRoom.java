package parlor.server.rooms.journal;

import java.util.List;
import java.util.UUID;

/**
 * A room just claimed from the database.
 *
 * @param epoch only appends that carry it will commit, until the room is claimed again
 * @param rows the entries of each journal row, oldest first
 */
public record StoredRoom(
        UUID id, String code, String game, long epoch, long nextPosition, List<String> rows) {
    /** What is worth keeping in memory once the rows have been replayed. */
    public StoredRoom withoutRows() {
        return new StoredRoom(id, code, game, epoch, nextPosition, List.of());
    }
}
