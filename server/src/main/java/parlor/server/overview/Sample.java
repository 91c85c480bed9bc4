package parlor.server.overview;

import org.jspecify.annotations.Nullable;

import parlor.server.metrics.DeliveryCounts.Counts;

import java.time.Instant;

/**
 * What one server measured. The counts are since its last sample.
 *
 * @param node its address in a cluster; empty for a single server
 * @param moveMillis the 99th percentile; null if nobody moved
 * @param overload why it was turning newcomers away
 */
record Sample(
        Instant at,
        String node,
        int online,
        int sockets,
        int rooms,
        @Nullable Double moveMillis,
        Counts mails,
        Counts pushes,
        @Nullable String overload) {}
