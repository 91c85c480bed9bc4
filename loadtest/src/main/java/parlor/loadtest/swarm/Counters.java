package parlor.loadtest.swarm;

import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

import parlor.loadtest.report.Report;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.LongAdder;

/** What the players count and time, from any thread. Times are kept in microseconds. */
final class Counters {
    static final int DIGITS = 3;

    /** One game's counts. */
    record GameCounts(LongAdder moves, LongAdder matches, LongAdder ratedMatches, Timing fromDue) {}

    /** Times that any thread records, and the sampler keeps unless they are from the ramp. */
    static final class Timing {
        private final Recorder recorder = new Recorder(DIGITS);
        final Histogram measured = new Histogram(DIGITS);

        void recordSince(long nanos) {
            recorder.recordValue(microsSince(nanos));
        }

        /** Gives what has been recorded since the last call. */
        Histogram take(boolean ramping) {
            Histogram lately = recorder.getIntervalHistogram();
            if (!ramping) {
                measured.add(lately);
            }
            return lately;
        }
    }

    final AtomicInteger connected = new AtomicInteger();
    final AtomicInteger everConnected = new AtomicInteger();
    final LongAdder moves = new LongAdder();
    final LongAdder lateMoves = new LongAdder();
    final LongAdder views = new LongAdder();
    final LongAdder invites = new LongAdder();
    final LongAdder presence = new LongAdder();
    final LongAdder events = new LongAdder();
    final LongAdder silentSockets = new LongAdder();
    final Timing fromDue = new Timing();
    final Timing fromSent = new Timing();
    final Timing inviteTimes = new Timing();
    final Timing presenceTimes = new Timing();
    final Timing roundChanges = new Timing();
    volatile long lastSeatedNanos = System.nanoTime();
    final Recorder seating = new Recorder(DIGITS);
    final Recorder reconnects = new Recorder(DIGITS);
    final ErrorCounts errors = new ErrorCounts();
    final ErrorCounts violations = new ErrorCounts();
    private final Map<String, GameCounts> games = new ConcurrentHashMap<>();

    void noteSeated(long dueNanos) {
        seating.recordValue(microsSince(dueNanos));
        lastSeatedNanos = System.nanoTime();
    }

    void timeMove(GameCounts game, PendingRequest move) {
        fromDue.recordSince(move.dueNanos);
        game.fromDue().recordSince(move.dueNanos);
        fromSent.recordSince(move.firstSentNanos);
    }

    /** Takes every timing, and gives the moves' latency since the last call. */
    Histogram takeTimings(boolean ramping) {
        List.of(fromSent, inviteTimes, presenceTimes, roundChanges)
                .forEach(timing -> timing.take(ramping));
        games.values().forEach(game -> game.fromDue().take(ramping));
        return fromDue.take(ramping);
    }

    Map<String, Report.Latency> latencyByGame(Duration think) {
        var latencies = new TreeMap<String, Report.Latency>();
        games.forEach((game, counts) ->
                latencies.put(game, describeCorrected(counts.fromDue().measured, think)));
        return latencies;
    }

    GameCounts of(String game) {
        return games.computeIfAbsent(
                game,
                unused -> new GameCounts(
                        new LongAdder(), new LongAdder(), new LongAdder(), new Timing()));
    }

    Map<String, Report.Played> played() {
        var played = new TreeMap<String, Report.Played>();
        games.forEach((game, counts) -> played.put(
                game,
                new Report.Played(
                        counts.moves().sum(),
                        counts.matches().sum(),
                        counts.ratedMatches().sum())));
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
