package parlor.server.rooms.journal;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;

/**
 * Commits the writes that {@link FastAppend} cannot: those with effects, those of a room that has
 * not been checked since the generation rose, and those in doubt. It checks each room's epoch under
 * a lock. It gives up on another feature's lock almost at once, so that a blocked room holds up no
 * other.
 */
public record CheckedAppend(Jdbi jdbi, Fence fence, EffectRepository effects) {
    /** The lock makes a claim of one of these rooms wait for this commit. */
    private static final String LOCK_ROOMS = """
            SET LOCAL lock_timeout = '5ms';
            SELECT id, epoch, (SELECT generation FROM journal_writer WHERE name = ?)
            FROM room WHERE id = ANY (?) FOR NO KEY UPDATE""";

    private record Locked(Map<UUID, Long> epochs, long generation) {
        boolean owns(Write write) {
            return Objects.equals(epochs.get(write.room()), write.claim().epoch());
        }
    }

    /**
     * Commits the writes together. After a failure without an answer, {@link Claim#doubt} makes it
     * harmless to try again.
     *
     * @return the indexes of those that committed; the others were fenced off
     */
    public BitSet commit(List<Write> writes) {
        if (writes.stream().anyMatch(write -> write.claim().mayYetCommit())) {
            fence.raise();
            writes.forEach(write -> write.claim().noteShutOut());
        }
        Locked locked = jdbi.inTransaction(transaction -> {
            try {
                Locked rooms = lock(transaction.getConnection(), writes);
                store(
                        transaction,
                        writes.stream()
                                .filter(write -> rooms.owns(write) && !isStored(transaction, write))
                                .toList());
                return rooms;
            } catch (SQLException failure) {
                throw new UnableToExecuteStatementException(failure, null);
            }
        });
        var committed = new BitSet(writes.size());
        for (int i = 0; i < writes.size(); i++) {
            if (locked.owns(writes.get(i))) {
                committed.set(i);
                writes.get(i)
                        .claim()
                        .confirm(
                                writes.get(i).deletesItsRoom()
                                        ? Claim.UNCHECKED
                                        : locked.generation());
                fence.noteGeneration(locked.generation());
            }
        }
        return committed;
    }

    private Locked lock(Connection connection, List<Write> writes) throws SQLException {
        try (var statement = connection.prepareStatement(LOCK_ROOMS)) {
            statement.setString(1, fence.name());
            statement.setArray(
                    2,
                    connection.createArrayOf(
                            "uuid", writes.stream().map(Write::room).toArray()));
            statement.execute();
            statement.getMoreResults();
            var epochs = new HashMap<UUID, Long>();
            long generation = Claim.UNCHECKED;
            try (var rows = statement.getResultSet()) {
                while (rows.next()) {
                    epochs.put(rows.getObject(1, UUID.class), rows.getLong(2));
                    generation = rows.getLong(3);
                }
            }
            return new Locked(epochs, generation);
        }
    }

    /** Under one epoch, what is at a write's position can only be that write, with its effects. */
    private static boolean isStored(Handle transaction, Write write) {
        return write.claim().isInDoubt()
                && write.entries() != null
                && transaction
                        .select(
                                "SELECT EXISTS (SELECT FROM journal_of(?) WHERE last_position >= ?)",
                                write.room(),
                                write.position())
                        .mapTo(Boolean.class)
                        .one();
    }

    private void store(Handle transaction, List<Write> writes) throws SQLException {
        var row = new TailRow(writes);
        if (!row.isEmpty()) {
            try (var statement = transaction.getConnection().prepareStatement(TailRow.INSERT)) {
                row.bind(statement);
                statement.executeUpdate();
            }
        }
        effects.apply(transaction, writes);
    }

    /** Throws if the database cannot be reached. */
    void probe() {
        jdbi.useHandle(handle -> handle.execute("SELECT 1"));
    }
}
