package parlor.server.rooms.journal;

import org.postgresql.PGConnection;

import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** The writes of one commit, as the columns of a row of {@code journal_tail}. */
final class TailRow {
    /** Takes the parameters that {@link #bind} sets, and may be followed by a {@code FROM}. */
    static final String INSERT =
            "INSERT INTO journal_tail (written_at, format, rooms, positions, entries) SELECT to_timestamp(?), ?, CAST(? AS uuid[]), ?, ?";

    static final int PARAMETERS = 5;

    private final List<Write> writes;

    TailRow(List<Write> all) {
        writes = new ArrayList<>(all);
        writes.removeIf(write -> write.entries() == null);
    }

    boolean isEmpty() {
        return writes.isEmpty();
    }

    /** It is plain JDBC with arrays, which the driver sends in binary. */
    void bind(PreparedStatement statement) throws SQLException {
        var rooms = new String[writes.size()];
        var positions = new long[writes.size()];
        var entries = new byte[writes.size()][];
        long latestMillis = Long.MIN_VALUE;
        for (int i = 0; i < rooms.length; i++) {
            Write write = writes.get(i);

            rooms[i] = write.room().toString();
            positions[i] = write.position();
            entries[i] = write.entries();
            latestMillis = Math.max(latestMillis, write.at().toEpochMilli());
        }
        var driver = statement.getConnection().unwrap(PGConnection.class);
        statement.setDouble(1, latestMillis / 1000.0);
        statement.setShort(2, (short) JournalJson.JOURNAL_FORMAT);
        statement.setArray(3, driver.createArrayOf("text", rooms));
        statement.setArray(4, driver.createArrayOf("int8", positions));
        statement.setArray(5, driver.createArrayOf("bytea", entries));
    }
}
