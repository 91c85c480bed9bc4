package parlor.server.rooms.journal;

import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.postgresql.PGConnection;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;

/**
 * The one statement that every move passes through. It is plain JDBC with arrays of primitives,
 * which the driver sends in binary.
 */
final class JournalAppend {
    /** Sharing the lock on a room's row makes a claim of that room wait for this commit. */
    private static final String SQL = """
            WITH batch AS (
                SELECT w.*, fence.held
                FROM unnest((SELECT CAST(? AS uuid[])), (SELECT ?), (SELECT ?), (SELECT ?), (SELECT ?))
                    WITH ORDINALITY AS w (room_id, epoch, position, seconds, entries, number)
                LEFT JOIN LATERAL (
                    SELECT true AS held FROM room
                    WHERE id = w.room_id AND epoch = w.epoch FOR SHARE) fence ON true
            ), appended AS (
                INSERT INTO journal (room_id, position, written_at, format, entries)
                SELECT room_id, position, to_timestamp(seconds), ?, entries
                FROM batch WHERE held AND entries IS NOT NULL
                ON CONFLICT DO NOTHING
            )
            SELECT number - 1 FROM batch WHERE held IS NULL""";

    /** Searches the index once a row and not twice, but fails on a row that is there already. */
    private static final String FIRST_TRY = SQL.replace("ON CONFLICT DO NOTHING", "");

    private JournalAppend() {}

    /**
     * Returns the indexes of the writes whose rooms are still at their epochs; only they are added.
     */
    static BitSet run(Connection connection, List<Write> writes, boolean repeat) {
        int count = writes.size();
        var rooms = new String[count];
        var epochs = new long[count];
        var positions = new long[count];
        var seconds = new double[count];
        var entries = new String[count];
        for (int i = 0; i < count; i++) {
            Write write = writes.get(i);
            rooms[i] = write.room().toString();
            epochs[i] = write.epoch();
            positions[i] = write.position();
            seconds[i] = write.at().toEpochMilli() / 1000.0;
            entries[i] = write.entries();
        }
        try (var statement = connection.prepareStatement(repeat ? SQL : FIRST_TRY)) {
            var driver = connection.unwrap(PGConnection.class);
            statement.setArray(1, driver.createArrayOf("text", rooms));
            statement.setArray(2, driver.createArrayOf("int8", epochs));
            statement.setArray(3, driver.createArrayOf("int8", positions));
            statement.setArray(4, driver.createArrayOf("float8", seconds));
            statement.setArray(5, driver.createArrayOf("text", entries));
            statement.setInt(6, JournalJson.JOURNAL_FORMAT);
            var owned = new BitSet(count);
            owned.set(0, count);
            try (var fenced = statement.executeQuery()) {
                while (fenced.next()) {
                    owned.clear(fenced.getInt(1));
                }
            }
            return owned;
        } catch (SQLException failure) {
            throw new UnableToExecuteStatementException(failure, null);
        }
    }
}
