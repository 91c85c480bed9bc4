package parlor.server;

import io.micrometer.core.instrument.MeterRegistry;

import parlor.server.concurrent.SearchPool;
import parlor.server.concurrent.WorkerPool;
import parlor.server.limits.Machine;

/** The threads for work that must stay off the event loops. */
record Pools(WorkerPool sql, WorkerPool hashing, WorkerPool uploads, SearchPool search) {
    private static final int SQL_THREADS = 6;
    private static final int HASHING_THREADS = 2;

    /** How many of these threads can hold a database connection at once. */
    static final int DATABASE_USERS = SQL_THREADS + HASHING_THREADS + 1;

    /** Each holds its whole file in memory while it waits. */
    private static final int WAITING_UPLOADS = 4;

    /** Each hash under way takes 19 MiB, so a heap smaller than this has one at a time. */
    private static final long SMALL_HEAP_BYTES = 400L << 20;

    static Pools start(Machine machine, CloseStack parts, MeterRegistry meters) {
        var pools = new Pools(
                parts.own(new WorkerPool("sql", SQL_THREADS, 20_000)),
                parts.own(new WorkerPool(
                        "hashing",
                        machine.heapBytes() < SMALL_HEAP_BYTES ? 1 : HASHING_THREADS,
                        200)),
                parts.own(new WorkerPool("uploads", 1, WAITING_UPLOADS)),
                // Search gets half the cores at most, so that it never holds up people's moves.
                parts.own(new SearchPool(
                        Math.max(1, Runtime.getRuntime().availableProcessors() / 2))));
        pools.sql.report("sql", meters);
        pools.hashing.report("hashing", meters);
        pools.uploads.report("uploads", meters);
        pools.search.report(meters);
        return pools;
    }
}
