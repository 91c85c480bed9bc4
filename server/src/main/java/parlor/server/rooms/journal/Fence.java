package parlor.server.rooms.journal;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

import java.util.function.Consumer;

/**
 * This server's row of {@code journal_writer}. The database raises its generation whenever one of
 * the server's rooms is claimed again or deleted. So a room that was still its own at some
 * generation is its own for as long as that generation lasts, and one check covers a whole commit.
 */
public final class Fence {
    private final Jdbi jdbi;
    private final String name;
    private final @Nullable Consumer<Handle> admitClaim;
    private volatile long generation = Claim.UNCHECKED;

    private Fence(Jdbi jdbi, String name, @Nullable Consumer<Handle> admitClaim) {
        this.jdbi = jdbi;
        this.name = name;
        this.admitClaim = admitClaim;
        jdbi.useHandle(handle -> handle.execute(
                "INSERT INTO journal_writer (name) SELECT ? WHERE NOT EXISTS (SELECT FROM journal_writer WHERE name = ?) ON CONFLICT DO NOTHING",
                name,
                name));
    }

    public static Fence ofSingleServer(Jdbi jdbi) {
        return new Fence(jdbi, "single", null);
    }

    /** {@code admitClaim} begins each claim's transaction, and throws to forbid it. */
    public static Fence ofNode(Jdbi jdbi, String address, Consumer<Handle> admitClaim) {
        return new Fence(jdbi, address, admitClaim);
    }

    String name() {
        return name;
    }

    /** Whether other processes claim rooms too. */
    boolean isShared() {
        return admitClaim != null;
    }

    /** Runs one statement that claims a room, if this server may. */
    <T> T claiming(HandleCallback<T, RuntimeException> statement) {
        Consumer<Handle> admit = admitClaim;
        return admit == null
                ? jdbi.withHandle(statement)
                : jdbi.inTransaction(transaction -> {
                    admit.accept(transaction);
                    return statement.withHandle(transaction);
                });
    }

    /** The latest that this server has seen. */
    public long generation() {
        return generation;
    }

    void noteGeneration(long seen) {
        generation = seen;
    }

    /**
     * Waits for any {@link FastAppend} that is under way, and shuts out one that has yet to arrive.
     */
    void raise() {
        jdbi.useHandle(handle -> handle.execute(
                "UPDATE journal_writer SET generation = generation + 1 WHERE name = ?", name));
    }
}
