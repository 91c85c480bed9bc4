package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * How the server is doing.
 *
 * @param problems the gravest first
 * @param online people with a page open, on all nodes
 * @param tables those that are open, of which {@code playing} are in a match
 * @param moveMillis the time within which 99 in 100 moves were stored and answered, in the worst of
 *     the last five minutes; absent if there were none
 * @param freeDiskBytes absent for a database whose disk cannot be seen from here
 * @param backedUpAt absent if no backup has been noted
 * @param mail over the last 24 hours; absent if the server sends none
 * @param push over the last 24 hours
 * @param nodes empty for a single server
 * @param hours the last 24 hours, a quarter of an hour at a time and oldest first
 * @param days the last 30 days, oldest first
 */
public record Overview(
        List<Problem> problems,
        int online,
        int tables,
        int playing,
        int openReports,
        @Nullable Double moveMillis,
        long databaseBytes,
        double databaseMillis,
        @Nullable Long freeDiskBytes,
        @Nullable Long backedUpAt,
        @Nullable Deliveries mail,
        Deliveries push,
        List<NodeHealth> nodes,
        List<Activity> hours,
        List<GamesOfDay> days) {
    /** Something that is wrong, and what to do about it. */
    public record Problem(String code, boolean urgent, String what, String remedy) {}

    /** Mails or pushes that were accepted, and that were not. */
    public record Deliveries(int sent, int failed) {}

    /** A node of the cluster, as of its last sample. */
    public record NodeHealth(String address, boolean alive, int sockets, int rooms) {}

    /** The peaks of a stretch of time. */
    public record Activity(long at, int online, @Nullable Double moveMillis) {}

    /** The games that finished on the day that begins then. */
    public record GamesOfDay(long at, int games) {}
}
