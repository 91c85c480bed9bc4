package parlor.server.backup;

import java.time.Instant;
import java.util.Map;

/**
 * What was backed up, checked or restored.
 *
 * @param rows by table
 */
public record Contents(Instant takenAt, Map<String, Long> rows) {
    public long rowsOf(String table) {
        return rows.getOrDefault(table, 0L);
    }
}
