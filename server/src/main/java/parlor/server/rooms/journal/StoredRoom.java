package parlor.server.rooms.journal;

import java.util.List;
import java.util.UUID;

/**
 * A room just claimed from the database.
 *
 * @param rows the entries of each journal row, oldest first
 */
public record StoredRoom(
        Claim claim, String code, String game, long nextPosition, List<String> rows) {
    public UUID id() {
        return claim.room();
    }

    /** What is worth keeping in memory once the rows have been replayed. */
    public StoredRoom withoutRows() {
        return new StoredRoom(claim, code, game, nextPosition, List.of());
    }
}
