package parlor.server.rooms.policy;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.Countdown;
import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Timers for code that reviews its whole situation after every input. A wait runs from the first
 * review that asks about it, and is forgotten by the first that does not.
 */
public final class Deadlines {
    private final TimeSource time;
    private final Alarm alarm;
    private final Map<Object, Long> deadlines = new HashMap<>();
    private final Map<Object, Boolean> verdicts = new HashMap<>();

    public Deadlines(TimeSource time, Alarm alarm) {
        this.time = time;
        this.alarm = alarm;
    }

    public boolean isOver(Object wait, Duration length) {
        long now = time.steadyMillis();
        boolean over = deadlines.computeIfAbsent(wait, key -> now + length.toMillis()) <= now;
        verdicts.put(wait, over);
        return over;
    }

    /** Null unless this wait is running. */
    @Nullable
    public Long deadline(Object wait) {
        return deadlines.get(wait);
    }

    /** What clients are shown of a wait of this length; null unless it is running. */
    @Nullable
    public Countdown countdown(Object wait, Duration length) {
        Long deadline = deadline(wait);
        return deadline == null
                ? null
                : new Countdown(Math.max(0, deadline - time.steadyMillis()), length.toMillis());
    }

    /**
     * Forgets the waits that were not asked about, and sets an alarm that brings the next review.
     */
    public void endReview() {
        deadlines.keySet().retainAll(verdicts.keySet());
        deadlines.entrySet().stream()
                .filter(wait -> Boolean.FALSE.equals(verdicts.get(wait.getKey())))
                .mapToLong(Map.Entry::getValue)
                .min()
                .ifPresentOrElse(
                        due -> alarm.set(Math.max(0, due - time.steadyMillis()), () -> {}),
                        alarm::cancel);
        verdicts.clear();
    }
}
