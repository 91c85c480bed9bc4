package parlor.server.testing;

import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

import java.time.Duration;

/** Waiting, with patience enough for a loaded machine. */
public final class Eventually {
    public static final Duration PATIENCE = Duration.ofSeconds(40);

    private Eventually() {}

    public static ConditionFactory eventually() {
        return Awaitility.await()
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .pollDelay(Duration.ZERO)
                // Most waits are short, and a long one should leave the cores to what it waits for.
                .pollInterval((polls, last) -> Duration.ofMillis(Math.min(1 + polls / 4, 25)))
                .atMost(PATIENCE);
    }
}
