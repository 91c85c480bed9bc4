package parlor.loadtest.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Codec;
import parlor.protocol.EventFormat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a load test found. Its JSON is read by other people's scripts, so it only ever gains fields.
 *
 * @param failures why it did not pass
 * @param errors refusals by their code, and network trouble
 * @param servers one for each {@code --metrics-url} that answered
 * @param violations broken promises: {@code gap}, {@code double} and {@code lost}
 */
public record Report(
        int format,
        String startedAt,
        boolean passed,
        List<String> failures,
        List<String> advice,
        Setup setup,
        SignUp signUp,
        Measured measured,
        Totals totals,
        Map<String, Trouble> errors,
        Map<String, Trouble> violations,
        Generator generator,
        List<Server> servers,
        List<Sample> timeline) {
    public static final int FORMAT = 1;

    /** A file from an earlier release has no servers. */
    public Report {
        servers = requireNonNullElse(servers, List.of());
    }

    /** Reads what {@link #json} wrote; empty if the text is anything else. */
    public static Optional<Report> read(String json) {
        try {
            Report report = new Codec().decodeResponse(json.getBytes(UTF_8), Report.class);
            boolean whole = report != null
                    && report.format == FORMAT
                    && Stream.of(
                                    report.failures,
                                    report.setup,
                                    report.measured,
                                    report.errors,
                                    report.violations,
                                    report.generator,
                                    report.timeline)
                            .allMatch(Objects::nonNull)
                    && report.measured.latency != null
                    && report.setup.games != null;
            return whole ? Optional.of(report) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** What was asked for. {@code games} has each game's options. */
    public record Setup(
            List<String> urls,
            Map<String, Map<String, Object>> games,
            int rooms,
            int partySize,
            int friends,
            int players,
            long thinkMillis,
            long rampMillis,
            long durationMillis,
            int matches,
            double churn,
            long seed,
            int ratedRooms,
            boolean spread,
            @Nullable Events events) {}

    /** The events that were asked for. A null is the server's default. */
    public record Events(
            int count,
            int size,
            String game,
            EventFormat format,
            @Nullable Integer rounds,
            @Nullable Integer hands) {
        String describe() {
            return "%s of %s people, playing a %s of %s"
                            .formatted(count, size, format.name().toLowerCase(Locale.ROOT), game)
                    + (rounds == null ? "" : "; rounds " + rounds)
                    + (hands == null ? "" : "; hands " + hands);
        }
    }

    /** A distribution of times, which are all 0 without samples. */
    public record Latency(
            long samples,
            double p50Millis,
            double p90Millis,
            double p99Millis,
            double p999Millis,
            double maxMillis) {}

    /** Making the players, which is over before play begins. */
    public record SignUp(int players, double seconds, Latency latency) {}

    /**
     * Play after the ramp.
     *
     * @param latency from when a move was due until its reply, with the moves that a stall held up
     * @param uncorrectedLatency from sending a move until its reply
     * @param games the latency of each
     * @param invites from sending one until the friend has it; null without friends
     * @param presence from starting a match until a friend is told; null without friends
     * @param roundChanges from sending the last card of an event's round until everyone has been
     *     shown their next table; null without events
     */
    public record Measured(
            double seconds,
            int leastConnected,
            int mostConnected,
            long moves,
            double movesPerSecond,
            Latency latency,
            Latency uncorrectedLatency,
            Map<String, Latency> games,
            @Nullable Latency invites,
            @Nullable Latency presence,
            @Nullable Latency roundChanges) {
        public Measured {
            games = requireNonNullElse(games, Map.of());
        }
    }

    /**
     * Counts over the whole test, ramp included.
     *
     * @param lateMoves those that another player or a clock got ahead of, which is no error
     * @param reconnects from losing a socket to being back at the table
     * @param silentSockets those given up because a ping had no answer, as a browser would
     */
    public record Totals(
            Map<String, Played> games,
            long lateMoves,
            long viewsChecked,
            long invitesAccepted,
            long presenceUpdates,
            long eventsFinished,
            Latency reconnects,
            long silentSockets,
            Seating seating) {}

    /**
     * Getting the rooms' players to their seats.
     *
     * @param seconds from the start of the ramp until the last room had its players
     * @param latency for each room, from when its players were due to arrive until all were seated
     */
    public record Seating(double seconds, Latency latency) {}

    /** One game's acknowledged moves and finished matches. */
    public record Played(long moves, long matches, long ratedMatches) {}

    /** How often one kind of thing went wrong, and the first time that it did. */
    public record Trouble(long count, String example) {
        public static long total(Map<String, Trouble> byKind) {
            return byKind.values().stream().mapToLong(Trouble::count).sum();
        }
    }

    /** The load tester's own state after the ramp. Percentages are of one core. */
    public record Generator(
            boolean wasTheLimit,
            int threads,
            double cpuPercent,
            double busiestThreadPercent,
            Latency lag) {}

    /** About a second of the test, ending at {@code second}. Without a reply it has no latency. */
    public record Sample(
            double second,
            boolean ramping,
            int connected,
            double movesPerSecond,
            @Nullable Double p50Millis,
            @Nullable Double p99Millis,
            long errors,
            double generatorLagP99Millis,
            double generatorCpuPercent,
            @Nullable ServerSample server) {}

    /**
     * That second in the servers' metrics: CPU and heap summed, and the worst of their mean delays.
     */
    public record ServerSample(
            double cpuPercent, long heapMb, double commitMillis, double loopLagMillis) {}

    /**
     * One server after the ramp, by its own metrics.
     *
     * @param seconds how much of that time its readings cover
     * @param mostSqlWaiting the longest queue for the pool that signs in and loads rooms
     */
    public record Server(
            String url,
            double seconds,
            Cpu cpu,
            Heap heap,
            Delays commits,
            double writesPerCommit,
            Delays loopLag,
            long mostSqlWaiting,
            double mostOpenFilesPercent) {}

    /**
     * Parlor's own CPU, without its database's. Percentages are of one core.
     *
     * @param machinePercent how busy all the machine's cores were, whatever ran on them
     * @param microsPerMove for each move made in this server's rooms
     */
    public record Cpu(
            int cores,
            double percent,
            double busiestLoopPercent,
            double machinePercent,
            double microsPerMove) {}

    /** What is used includes garbage. The heap is paused while it is being collected. */
    public record Heap(long mostUsedMb, long limitMb, double pausedPercent) {}

    /**
     * One of the server's histograms.
     *
     * @param p99WithinMillis the bound of the bucket that has the p99; null if it is beyond the
     *     last
     */
    public record Delays(
            long samples, double meanMillis, @Nullable Double p99WithinMillis) {}

    /** Whether play was stopped before its duration was up, as by Ctrl-C. */
    boolean wasCutShort() {
        return setup.matches() == 0 && measured.seconds() * 1000 < setup.durationMillis() - 500;
    }

    public String json() {
        return new String(new Codec().encode(this), UTF_8) + "\n";
    }
}
