package parlor.server.rooms.journal;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;
import org.jspecify.annotations.Nullable;

import java.sql.SQLException;
import java.util.List;

/**
 * The one statement that nearly every move passes through: one row for a whole commit. It locks
 * only this server's {@link Fence}, which others hold only while a claim commits. Use it from one
 * thread.
 */
public final class FastAppend implements AutoCloseable {
    private static final String STILL_OURS =
            " FROM journal_writer WHERE name = ? AND generation = ?";

    /** Sharing the lock makes a claim of any of these rooms wait for this commit. */
    private static final String APPEND = TailRow.INSERT + STILL_OURS + " FOR SHARE";

    private final Jdbi jdbi;
    private final Fence fence;

    /** Kept from one commit to the next, since borrowing it costs as much as several moves. */
    private @Nullable Handle session;

    public FastAppend(Jdbi jdbi, Fence fence) {
        this.jdbi = jdbi;
        this.fence = fence;
    }

    /** Whether a write only appends, and its room was this server's at that generation. */
    public static boolean takes(Write write, long generation) {
        return write.effects().isEmpty()
                && generation != Claim.UNCHECKED
                && write.claim().checkedAt() == generation;
    }

    /** Generations only rise, so if this one is current then those of all the writes are. */
    public static long oldestGeneration(List<Write> writes) {
        long oldest = Long.MAX_VALUE;
        for (Write write : writes) {
            oldest = Math.min(oldest, write.claim().checkedAt());
        }
        return oldest;
    }

    /** Commits all these writes, or none and returns false if the generation has passed. */
    public boolean commit(List<Write> writes, long generation) {
        if (session == null) {
            session = jdbi.open();
        }
        var row = new TailRow(writes);
        try {
            return row.isEmpty()
                    ? isCurrent(session, generation)
                    : append(session, row, generation);
        } catch (SQLException | RuntimeException failure) {
            close();
            throw new UnableToExecuteStatementException(failure, null);
        }
    }

    private boolean append(Handle handle, TailRow row, long generation) throws SQLException {
        try (var statement = handle.getConnection().prepareStatement(APPEND)) {
            row.bind(statement);
            statement.setString(TailRow.PARAMETERS + 1, fence.name());
            statement.setLong(TailRow.PARAMETERS + 2, generation);
            return statement.executeUpdate() == 1;
        }
    }

    private boolean isCurrent(Handle handle, long generation) {
        return handle.select("SELECT true" + STILL_OURS, fence.name(), generation)
                .mapTo(Boolean.class)
                .findOne()
                .isPresent();
    }

    /** Gives the connection back. The next commit borrows another. */
    @Override
    public void close() {
        Handle open = session;
        session = null;
        if (open != null) {
            try {
                open.close();
            } catch (JdbiException broken) {
                // The pool has already discarded it.
            }
        }
    }
}
