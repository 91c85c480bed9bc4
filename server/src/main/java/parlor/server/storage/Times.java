package parlor.server.storage;

import org.jspecify.annotations.Nullable;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;

/** Reads times out of rows as the wire has them, in milliseconds since the Unix epoch. */
public final class Times {
    private Times() {}

    public static @Nullable Long millis(ResultSet row, String column) throws SQLException {
        Timestamp time = row.getTimestamp(column);
        return time == null ? null : time.getTime();
    }
}
