package parlor.server.rooms;

import parlor.server.concurrent.BatchLoader;
import parlor.server.concurrent.WorkerPool;
import parlor.server.rooms.journal.Claim;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.journal.StoredRoom;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.state.Schedule;
import parlor.server.time.Uptime;

import java.util.Optional;
import java.util.function.Consumer;

/** Claims rooms from the database and builds them, on the SQL pool. */
public final class RoomLoader {
    /** Few, since their whole journals are in memory at once. */
    private static final int ROOMS_PER_CLAIM = 32;

    private final JournalRepository repository;
    private final RoomFactory factory;
    private final WorkerPool sql;
    private final Uptime uptime;
    private final BatchLoader<String, Optional<StoredRoom>> claims;

    public RoomLoader(
            JournalRepository repository, RoomFactory factory, WorkerPool sql, Uptime uptime) {
        this.repository = repository;
        this.factory = factory;
        this.sql = sql;
        this.uptime = uptime;
        this.claims = new BatchLoader<>(sql, ROOMS_PER_CLAIM, repository::claimUnlocked);
    }

    /** Calls back once, on the pool, with no room if none has this code. */
    void load(
            String code,
            RoomExecutor executor,
            Consumer<Optional<Room>> loaded,
            Consumer<RuntimeException> failed) {
        // A room that was passed over may be locked, and so waits by itself.
        claims.load(
                code,
                claimed -> sql.run(
                        () -> claimed.or(() -> repository.claim(code))
                                .map(stored -> factory.create(stored, executor)),
                        loaded,
                        failed),
                failed);
    }

    /**
     * For a room that has left memory with nothing in flight. A failure only makes its next claim
     * dearer.
     */
    void release(Claim claim) {
        sql.run(() -> repository.release(claim), harmless -> {});
    }

    /**
     * A room whose game is broken or gone cannot expire by itself, so it is deleted once it is long
     * overdue.
     */
    void deleteIfOverdue(String code) {
        sql.run(
                () -> repository.deleteIfIdleSince(
                        code,
                        uptime.ago(RoomExpiry.LIFETIME.multipliedBy(2)),
                        uptime.ago(Schedule.DAILY_LIFETIME.multipliedBy(2))),
                triedAgainLater -> {});
    }
}
