package parlor.server.rooms;

import parlor.server.concurrent.WorkerPool;
import parlor.server.rooms.journal.JournalRepository;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.time.Uptime;

import java.util.Optional;
import java.util.function.Consumer;

/** Claims rooms from the database and builds them, on the SQL pool. */
public record RoomLoader(
        JournalRepository repository, RoomFactory factory, WorkerPool sql, Uptime uptime) {
    /** Calls back once, on the pool, with no room if none has this code. */
    void load(
            String code,
            RoomExecutor executor,
            Consumer<Optional<Room>> loaded,
            Consumer<RuntimeException> failed) {
        sql.run(
                () -> repository.claim(code).map(stored -> factory.create(stored, executor)),
                loaded,
                failed);
    }

    /**
     * A room whose game is broken or gone cannot expire by itself, so it is deleted once it is long
     * overdue.
     */
    void deleteIfOverdue(String code) {
        sql.run(
                () -> repository.deleteIfIdleSince(
                        code, uptime.ago(RoomExpiry.LIFETIME.multipliedBy(2))),
                triedAgainLater -> {});
    }
}
