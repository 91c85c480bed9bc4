package parlor.loadtest.metrics;

import parlor.loadtest.report.Report;

import java.net.URI;
import java.util.Map;
import java.util.TreeMap;

/** Adds up what one server did between readings of its metrics. */
final class ServerTotals {
    private static final double MB = 1 << 20;

    private final Delays commits = new Delays("parlor_commit_seconds");
    private final Delays loopLag = new Delays("parlor_loop_lag_seconds");
    private double seconds;
    private double cpuSeconds;
    private double busiestLoopSeconds;
    private double machineBusySeconds;
    private double pausedSeconds;
    private double moves;
    private double writes;
    private double mostHeap;
    private double heapLimit;
    private double mostSqlWaiting;
    private double mostFilesShare;
    private int cores;

    /** A histogram of seconds. */
    private static final class Delays {
        private final String name;
        private final Map<Double, Double> atOrBelow = new TreeMap<>();
        private double count;
        private double seconds;

        Delays(String name) {
            this.name = name;
        }

        void add(Scrape earlier, Scrape now) {
            count += now.gain(name + "_count", earlier);
            seconds += now.gain(name + "_sum", earlier);
            now.bucketGains(name, earlier)
                    .forEach((bound, gain) -> atOrBelow.merge(bound, gain, Double::sum));
        }

        Report.Delays describe() {
            return new Report.Delays(
                    (long) count,
                    share(1000 * seconds, count),
                    atOrBelow.entrySet().stream()
                            .filter(bucket -> bucket.getValue() >= 0.99 * count
                                    && Double.isFinite(bucket.getKey()))
                            .map(bucket -> 1000 * bucket.getKey())
                            .findFirst()
                            .orElse(null));
        }
    }

    void add(Scrape earlier, Scrape now) {
        double passed = (now.atNanos - earlier.atNanos) / 1e9;
        seconds += passed;
        cpuSeconds += now.gain("process_cpu_time_ns_total", earlier) / 1e9;
        busiestLoopSeconds += now.greatestGain("parlor_loop_cpu_seconds_total", earlier);
        machineBusySeconds += passed * now.sum("system_cpu_usage");
        pausedSeconds += now.gain("jvm_gc_pause_seconds_sum", earlier);
        moves += now.gain("parlor_moves_total", earlier);
        writes += now.gain("parlor_commit_writes_sum", earlier);
        commits.add(earlier, now);
        loopLag.add(earlier, now);
        mostHeap = Math.max(mostHeap, now.sum("jvm_memory_used_bytes", "area=\"heap\""));
        heapLimit = now.sum("jvm_memory_max_bytes", "area=\"heap\"");
        mostSqlWaiting = Math.max(mostSqlWaiting, now.sum("parlor_pool_waiting", "pool=\"sql\""));
        mostFilesShare = Math.max(
                mostFilesShare,
                share(
                        100 * now.sum("process_files_open_files"),
                        now.sum("process_files_max_files")));
        cores = (int) now.sum("system_cpu_count");
    }

    boolean isEmpty() {
        return seconds == 0;
    }

    Report.Server describe(URI url) {
        Report.Delays committing = commits.describe();
        return new Report.Server(
                url.toString(),
                share(seconds, 1),
                new Report.Cpu(
                        cores,
                        share(100 * cpuSeconds, seconds),
                        share(100 * busiestLoopSeconds, seconds),
                        share(100 * machineBusySeconds, seconds),
                        share(1e6 * cpuSeconds, moves)),
                new Report.Heap(
                        Math.round(mostHeap / MB),
                        Math.round(heapLimit / MB),
                        share(100 * pausedSeconds, seconds)),
                committing,
                share(writes, (double) committing.samples()),
                loopLag.describe(),
                (long) mostSqlWaiting,
                mostFilesShare);
    }

    /** To two places, and 0 of nothing. */
    private static double share(double part, double whole) {
        return whole == 0 ? 0 : Math.round(100 * part / whole) / 100.0;
    }
}
