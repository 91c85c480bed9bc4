package parlor.server.cli;

import static parlor.server.cli.LoadOptions.require;
import static parlor.server.cli.LoadOptions.requireWithin;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.report.Thresholds;

import picocli.CommandLine.Option;

import java.time.Duration;

/** The flags that say what a load test must meet to pass. */
final class ThresholdOptions {
    @Option(
            names = "--max-p99",
            paramLabel = "TIME",
            converter = DurationFlag.class,
            description = "Fail if the 99th percentile of latency is higher.")
    private @Nullable Duration maxP99;

    @Option(
            names = "--max-errors",
            paramLabel = "N",
            description = "Fail if there are more errors (default: 0).")
    private long maxErrors;

    @Option(
            names = "--min-rate",
            paramLabel = "N",
            description = "Fail if there are fewer moves a second.")
    private double minRate;

    @Option(
            names = "--min-connected",
            paramLabel = "PERCENT",
            description =
                    "Fail if ever a smaller share of the players is connected after the ramp.")
    private double minConnected;

    /** Throws {@link IllegalArgumentException} with a sentence for the user. */
    Thresholds thresholds() {
        require(maxErrors >= 0, "--max-errors cannot be negative");
        require(minRate >= 0, "--min-rate cannot be negative");
        requireWithin("--min-connected", minConnected, 0, 100);
        return new Thresholds(maxP99, maxErrors, minRate, minConnected);
    }
}
