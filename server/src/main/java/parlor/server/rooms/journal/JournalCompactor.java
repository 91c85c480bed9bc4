package parlor.server.rooms.journal;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import java.time.Duration;

/**
 * Moves the journal's tail, where a row is one commit of many rooms, into {@code journal}, where a
 * row is many writes of one room. It is one statement, so a crash loses and doubles nothing.
 */
public record JournalCompactor(Jdbi jdbi) implements Runnable {
    /**
     * Long enough for several of a room's moves to share a row. Loading a room reads the whole
     * tail.
     */
    public static final Duration INTERVAL = Duration.ofSeconds(5);

    private static final int COMMITS_PER_STEP = 2000;

    /**
     * A run ends at a checkpoint, so that what came before can be trimmed. A room's later write has
     * a higher id, so each step takes its oldest. The lock on a room makes its deletion wait for
     * the rows, and the writes of one that has gone are dropped.
     */
    private static final String STEP = """
            WITH taken AS (
                DELETE FROM journal_tail WHERE id <= (SELECT max(id) FROM (SELECT id FROM journal_tail ORDER BY id LIMIT ?) oldest)
                RETURNING *
            ), writes AS (
                SELECT unnest(rooms) AS room_id, unnest(positions) AS position, unnest(entries) AS entries, written_at, format
                FROM taken
            ), moved AS (
                INSERT INTO journal (room_id, last_position, written_at, format, entries)
                SELECT * FROM (
                    SELECT room_id, max(position), max(written_at), format,
                           concat('[', convert_from(string_agg(substr(entries, 2, length(entries) - 2), ',' ORDER BY position)
                                                    FILTER (WHERE entries <> '[]'), 'UTF8'), ']')
                    FROM writes
                    GROUP BY room_id, format, position < (SELECT checkpoint FROM room WHERE id = room_id)) runs
                WHERE (SELECT true FROM room WHERE id = room_id FOR KEY SHARE)
            )
            SELECT count(*) FROM taken""";

    @Override
    public void run() {
        jdbi.useHandle(handle -> {
            int commits;
            do {
                commits = handle.inTransaction(JournalCompactor::step);
                if (commits > 0) {
                    // Autovacuum would leave a minute of dead rows for each claim to read past.
                    handle.execute("VACUUM (SKIP_LOCKED) journal_tail");
                }
            } while (commits >= COMMITS_PER_STEP);
        });
    }

    /** Two at once could each take part of a run, so they take turns. */
    private static int step(Handle transaction) {
        transaction.execute(
                "SELECT pg_advisory_xact_lock(hashtext('parlor.compaction')), set_config('work_mem', '32MB', true)");
        return transaction.select(STEP, COMMITS_PER_STEP).mapTo(Integer.class).one();
    }
}
