package parlor.server.overview;

import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

import parlor.protocol.admin.Overview;
import parlor.protocol.admin.Overview.Activity;
import parlor.protocol.admin.Overview.Deliveries;
import parlor.protocol.admin.Overview.GamesOfDay;
import parlor.protocol.admin.Overview.NodeHealth;
import parlor.server.backup.LastBackup;
import parlor.server.metrics.DeliveryCounts.Counts;
import parlor.server.storage.DiskSpace;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Puts the console's overview together. This server's own figures are of this moment, and other
 * nodes' up to a minute old. It blocks.
 */
public record OverviewReader(
        Jdbi jdbi, Sampler sampler, DiskSpace disk, Setup setup, TimeSource time) {
    private static final Duration RECENT = Duration.ofMinutes(5);
    private static final Duration STEP = Duration.ofMinutes(15);
    private static final int DAYS_SHOWN = 30;
    private static final int PINGS = 3;

    /** Whether the server has each of these. */
    public record Setup(boolean cluster, boolean mail, boolean publicUrl, boolean rateLimits) {}

    public Overview read(ZoneId zone, int openReports) {
        Sample own = sampler.current();
        Instant now = own.at();
        return jdbi.withHandle(handle -> {
            var samples = new ArrayList<>(new Samples(handle).until(now));
            samples.add(own);
            List<Sample> recent = after(now.minus(RECENT), samples);
            Map<String, Sample> latest = recent.stream()
                    .collect(Collectors.toMap(
                            Sample::node, sample -> sample, (earlier, later) -> later));
            List<NodeHealth> nodes = setup.cluster() ? nodes(handle, latest) : List.of();
            OptionalLong free = disk.freeBytes();
            var found = new Findings(
                    now,
                    recent,
                    after(now.minus(Duration.ofHours(1)), samples),
                    pingMillis(handle),
                    free.isPresent() ? free.getAsLong() : null,
                    LastBackup.read(handle).orElse(null),
                    nodes.stream()
                            .filter(node -> !node.alive())
                            .map(NodeHealth::address)
                            .toList(),
                    setup);
            int online = setup.cluster()
                    ? nodes.stream()
                            .filter(NodeHealth::alive)
                            .map(node -> latest.get(node.address()))
                            .filter(Objects::nonNull)
                            .mapToInt(Sample::online)
                            .sum()
                    : own.online();
            return new Overview(
                    Problems.in(found),
                    online,
                    count(handle, "room"),
                    count(handle, "room WHERE status = 'playing'"),
                    openReports,
                    Findings.slowestMove(recent),
                    handle.select("SELECT pg_database_size(current_database())")
                            .mapTo(Long.class)
                            .one(),
                    found.databaseMillis(),
                    found.freeDiskBytes(),
                    found.backedUpAt() == null ? null : found.backedUpAt().toEpochMilli(),
                    setup.mail() ? deliveries(Findings.total(samples, Sample::mails)) : null,
                    deliveries(Findings.total(samples, Sample::pushes)),
                    nodes,
                    hours(samples, now),
                    days(handle, now.atZone(zone)));
        });
    }

    private static List<Sample> after(Instant then, List<Sample> samples) {
        return samples.stream().filter(sample -> sample.at().isAfter(then)).toList();
    }

    private static Deliveries deliveries(Counts counts) {
        return new Deliveries(counts.sent(), counts.failed());
    }

    private static int count(Handle handle, String rows) {
        return handle.select("SELECT count(*) FROM " + rows)
                .mapTo(Integer.class)
                .one();
    }

    /** The quickest of a few, so that a pause of this process is not blamed on the database. */
    private static double pingMillis(Handle handle) {
        long quickest = Long.MAX_VALUE;
        for (int i = 0; i < PINGS; i++) {
            long began = System.nanoTime();
            handle.execute("SELECT");
            quickest = Math.min(quickest, System.nanoTime() - began);
        }
        return quickest / 1e6;
    }

    private static List<NodeHealth> nodes(Handle handle, Map<String, Sample> latest) {
        return handle.select(
                        "SELECT address, seen_at > now() - interval '10 seconds' AS alive FROM node ORDER BY address")
                .map((row, context) -> {
                    // Pekko's addresses begin with its own scheme and the cluster's name.
                    String address = row.getString("address").replaceFirst(".*@", "");
                    Sample sample = latest.get(address);
                    return new NodeHealth(
                            address,
                            row.getBoolean("alive"),
                            sample == null ? 0 : sample.sockets(),
                            sample == null ? 0 : sample.rooms());
                })
                .list();
    }

    /** The steps are counted back from now, so that the last is a whole one. */
    private static List<Activity> hours(List<Sample> samples, Instant now) {
        Map<Long, List<Sample>> byAge = samples.stream()
                .collect(Collectors.groupingBy(
                        sample -> Math.max(0, Duration.between(sample.at(), now).dividedBy(STEP))));
        return LongStream.iterate(Samples.KEPT.dividedBy(STEP) - 1, age -> age >= 0, age -> age - 1)
                .mapToObj(age -> {
                    List<Sample> within = byAge.getOrDefault(age, List.of());
                    int online = within.stream()
                            .collect(Collectors.toMap(Sample::node, Sample::online, Math::max))
                            .values()
                            .stream()
                            .mapToInt(Integer::intValue)
                            .sum();
                    return new Activity(
                            now.minus(STEP.multipliedBy(age)).toEpochMilli(),
                            online,
                            Findings.slowestMove(within));
                })
                .toList();
    }

    private static List<GamesOfDay> days(Handle handle, ZonedDateTime now) {
        List<Long> starts = IntStream.rangeClosed(1 - DAYS_SHOWN, 1)
                .mapToObj(day -> now.toLocalDate()
                        .plusDays(day)
                        .atStartOfDay(now.getZone())
                        .toEpochSecond())
                .toList();
        return handle.createQuery("""
                SELECT begins, (SELECT count(*) FROM match WHERE finished_at >= to_timestamp(begins) AND finished_at < to_timestamp(ends)) AS games
                FROM unnest(:begins, :ends) day (begins, ends) ORDER BY begins""")
                .bindArray("begins", Long.class, starts.subList(0, DAYS_SHOWN))
                .bindArray("ends", Long.class, starts.subList(1, DAYS_SHOWN + 1))
                .map((row, context) ->
                        new GamesOfDay(row.getLong("begins") * 1000, row.getInt("games")))
                .list();
    }
}
