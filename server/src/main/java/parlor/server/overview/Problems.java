package parlor.server.overview;

import static java.util.Objects.requireNonNull;

import parlor.protocol.admin.Overview.Problem;
import parlor.server.metrics.DeliveryCounts.Counts;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** Says what is wrong with a server, and what its host can do. */
final class Problems {
    private static final long MEGABYTE = 1 << 20;
    private static final long DISK_LOW = 1024 * MEGABYTE;
    private static final long DISK_URGENT = 200 * MEGABYTE;
    private static final double SLOW_MOVE_MILLIS = 250;
    private static final double SLOW_DATABASE_MILLIS = 50;
    private static final Duration BACKUP_DUE = Duration.ofDays(7);

    /** A server's first moves are slow, and one bad minute is no reason to act. */
    private static final int SLOW_MINUTES = 3;

    private final Findings found;
    private final List<Problem> problems = new ArrayList<>();

    private Problems(Findings found) {
        this.found = found;
    }

    /** The urgent ones first. */
    static List<Problem> in(Findings found) {
        var check = new Problems(found);
        check.disk();
        check.load();
        check.deliveries();
        check.backup();
        check.setup();
        return check.problems.stream()
                .sorted(Comparator.comparing(Problem::urgent).reversed())
                .toList();
    }

    private void disk() {
        Long free = found.freeDiskBytes();
        if (free != null && free < DISK_LOW) {
            add(
                    "disk",
                    free < DISK_URGENT,
                    "The disk has only " + free / MEGABYTE + " MB free.",
                    "Free some space, or move the data folder. Every table pauses when the disk is full.");
        }
    }

    private void load() {
        found.silentNodes()
                .forEach(
                        node -> add(
                                "node",
                                true,
                                "The node " + node + " has stopped reaching the database.",
                                "Its tables move to the other nodes. Look at its log, and start it again."));
        found.recent().stream()
                .map(Sample::overload)
                .filter(Objects::nonNull)
                .reduce((earlier, later) -> later)
                .ifPresent(
                        reason -> add(
                                "full",
                                true,
                                "Newcomers are being turned away, or just were: " + reason + ".",
                                "Those who are playing go on. Give the server more memory or cores, raise its limit on open files, or add a node."));
        if (found.recent().stream()
                        .filter(sample -> sample.moveMillis() != null
                                && sample.moveMillis() > SLOW_MOVE_MILLIS)
                        .count()
                >= SLOW_MINUTES) {
            add(
                    "slow_moves",
                    false,
                    "Some moves take %.0f ms to be answered."
                            .formatted(requireNonNull(Findings.slowestMove(found.recent()))),
                    "See whether something else is using the machine's processors or its disk.");
        }
        if (found.databaseMillis() > SLOW_DATABASE_MILLIS) {
            add(
                    "slow_database",
                    false,
                    "The database takes %.0f ms to answer.".formatted(found.databaseMillis()),
                    "Every move waits for it. Keep it near the server, and see what else it is doing.");
        }
    }

    private void deliveries() {
        Counts mails = Findings.total(found.lastHour(), Sample::mails);
        if (mails.failed() > 0 && mails.failed() >= mails.sent()) {
            add(
                    "mail",
                    false,
                    "Mail is failing. " + mails.fault(),
                    "Try 'parlor mail test' with the server's mail settings. Meanwhile, you can make reset links under People.");
        }
        Counts pushes = Findings.total(found.lastHour(), Sample::pushes);
        if (pushes.failed() > 0 && pushes.failed() >= pushes.sent()) {
            add(
                    "push",
                    false,
                    "Notifications are failing. " + pushes.fault(),
                    "See that the server can reach the internet on port 443, and that its clock is right.");
        }
    }

    private void backup() {
        String remedy =
                "Run 'parlor backup FILE' on the server, best every night, and keep the file on another machine.";
        if (found.backedUpAt() == null) {
            add("backup", false, "No backup has been made with 'parlor backup'.", remedy);
        } else if (found.backedUpAt().plus(BACKUP_DUE).isBefore(found.now())) {
            add(
                    "backup",
                    false,
                    "The last backup is "
                            + Duration.between(found.backedUpAt(), found.now()).toDays()
                            + " days old.",
                    remedy);
        }
    }

    private void setup() {
        if (!found.setup().rateLimits()) {
            add(
                    "rate_limits",
                    false,
                    "The rate limits are off, so one person can flood the server.",
                    "Start it without --no-rate-limits, which is only for load tests.");
        }
        if (found.setup().mail() && !found.setup().publicUrl()) {
            add(
                    "public_url",
                    false,
                    "Links in mail name this computer's own address.",
                    "Start the server with --public-url, and the address that players use.");
        }
    }

    private void add(String code, boolean urgent, String what, String remedy) {
        problems.add(new Problem(code, urgent, what, remedy));
    }
}
