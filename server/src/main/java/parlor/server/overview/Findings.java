package parlor.server.overview;

import org.jspecify.annotations.Nullable;

import parlor.server.metrics.DeliveryCounts.Counts;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * What is known of the server just now, from which {@link Problems} are found.
 *
 * @param recent all nodes' samples of the last few minutes
 * @param lastHour the same for an hour
 * @param silentNodes the addresses of those that have stopped reaching the database
 */
record Findings(
        Instant now,
        List<Sample> recent,
        List<Sample> lastHour,
        double databaseMillis,
        @Nullable Long freeDiskBytes,
        @Nullable Instant backedUpAt,
        List<String> silentNodes,
        OverviewReader.Setup setup) {
    static @Nullable Double slowestMove(List<Sample> samples) {
        return samples.stream()
                .map(Sample::moveMillis)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(null);
    }

    static Counts total(List<Sample> samples, Function<Sample, Counts> channel) {
        return samples.stream().map(channel).reduce(Counts.NONE, Counts::plus);
    }
}
