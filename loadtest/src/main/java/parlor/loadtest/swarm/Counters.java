package parlor.loadtest.swarm;

import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

import parlor.loadtest.report.Report;

import java.time.Duration;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;

/** What the players count and time, from any thread. Times are kept in microseconds. */
final class Counters {
    static final int DIGITS = 3;

    /** One game's counts. */
    record GameCounts(LongAdder moves, LongAdder matches) {}

    final AtomicInteger connected = new AtomicInteger();
    final AtomicInteger everConnected = new AtomicInteger();
    final LongAdder moves = new LongAdder();
    final LongAdder lateMoves = new LongAdder();
    final LongAdder views = new LongAdder();
    final LongAdder invites = new LongAdder();
    final LongAdder presence = new LongAdder();
    final Recorder fromDue = new Recorder(DIGITS);
    final Recorder fromSent = new Recorder(DIGITS);
    final Recorder reconnects = new Recorder(DIGITS);
    final ErrorCounts errors = new ErrorCounts();
    final ErrorCounts violations = new ErrorCounts();
    private final Map<String, GameCounts> games = new ConcurrentHashMap<>();

    void timeMove(long dueNanos, long sentNanos) {
        fromDue.recordValue(microsSince(dueNanos));
        fromSent.recordValue(microsSince(sentNanos));
    }

    GameCounts of(String game) {
        return games.computeIfAbsent(
                game, unused -> new GameCounts(new LongAdder(), new LongAdder()));
    }

    Map<String, Report.Played> played() {
        var played = new TreeMap<String, Report.Played>();
        games.forEach((game, counts) -> played.put(
                game, new Report.Played(counts.moves().sum(), counts.matches().sum())));
        return played;
    }

    static long microsSince(long nanos) {
        return Math.max(0, System.nanoTime() - nanos) / 1000;
    }

    static double millisAt(Histogram micros, double percentile) {
        return micros.getValueAtPercentile(percentile) / 1000.0;
    }

    static Report.Latency describe(Histogram micros) {
        return new Report.Latency(
                micros.getTotalCount(),
                millisAt(micros, 50),
                millisAt(micros, 90),
                millisAt(micros, 99),
                millisAt(micros, 99.9),
                millisAt(micros, 100));
    }

    /**
     * A table that is kept waiting makes no moves, so those that it would have made are added. They
     * waited less than the one that held them up, and may not pull a percentile down.
     */
    static Report.Latency describeCorrected(Histogram micros, Duration think) {
        Report.Latency seen = describe(micros);
        Report.Latency filled =
                describe(micros.copyCorrectedForCoordinatedOmission(think.toNanos() / 1000));
        return new Report.Latency(
                filled.samples(),
                Math.max(seen.p50Millis(), filled.p50Millis()),
                Math.max(seen.p90Millis(), filled.p90Millis()),
                Math.max(seen.p99Millis(), filled.p99Millis()),
                Math.max(seen.p999Millis(), filled.p999Millis()),
                seen.maxMillis());
    }

    static double rounded(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
