package parlor.server.cli;

import org.jspecify.annotations.Nullable;

import parlor.loadtest.games.Strategy;
import parlor.loadtest.swarm.EventPlan;
import parlor.protocol.EventFormat;

import picocli.CommandLine.Option;

import java.util.Arrays;

/** The flags that add events to a load test. The server says which values it will not take. */
final class EventLoadOptions {
    private static final int MOST_EVENTS = 10_000;

    @Option(
            names = "--events",
            paramLabel = "N",
            description =
                    "Events of the first --game that play at once, on top of the rooms (default: 0).")
    private int count;

    @Option(
            names = "--event-size",
            paramLabel = "N",
            description = "People in each event (default: 32).")
    private int size = 32;

    @Option(
            names = "--event-format",
            paramLabel = "FORMAT",
            description = "rotation, swiss or knockout (default: swiss).")
    private String format = "swiss";

    @Option(
            names = "--event-rounds",
            paramLabel = "N",
            description = "Rounds in each event (default: the format's).")
    private @Nullable Integer rounds;

    @Option(
            names = "--event-hands",
            paramLabel = "N",
            description = "Hands in a round (default: the game's).")
    private @Nullable Integer hands;

    boolean hasEvents() {
        return count != 0;
    }

    @Nullable
    EventPlan plan(Strategy game) {
        LoadOptions.requireWithin("--events", count, 0, MOST_EVENTS);
        LoadOptions.requireWithin("--event-size", size, 4, 64);
        EventFormat chosen = Arrays.stream(EventFormat.values())
                .filter(each -> each.name().equalsIgnoreCase(format.strip()))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "--event-format must be rotation, swiss or knockout"));
        return hasEvents() ? new EventPlan(count, size, game, chosen, rounds, hands) : null;
    }
}
