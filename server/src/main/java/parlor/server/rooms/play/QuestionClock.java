package parlor.server.rooms.play;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Question;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.Idleness;
import parlor.server.time.Alarm;
import parlor.server.time.TimeSource;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Times the match's current question: its limit if it has one, and otherwise who is sitting idle.
 */
public final class QuestionClock {
    private static final Duration IDLE_AFTER = Duration.ofSeconds(60);
    private static final Duration NUDGE_GRACE = Duration.ofSeconds(10);

    private final TimeSource time;
    private final Alarm alarm;
    private final Runnable onTimeUp;
    private final DailyTurns daily;
    private final Map<Integer, Long> nudgedAt = new HashMap<>();
    private @Nullable Question question;

    /** When clients will have shown what came before the question, and its time begins. */
    private long beginsAt;

    /** The same, but that a daily question has hours and so begins at once. */
    private long revealedAt;

    public QuestionClock(TimeSource time, Alarm alarm, DailyTurns daily, Runnable onTimeUp) {
        this.daily = daily;
        this.time = time;
        this.alarm = alarm;
        this.onTimeUp = onTimeUp;
    }

    /** Starts afresh for each new question. Null stops the clock, so a pause costs nobody time. */
    public void follow(@Nullable Question current) {
        boolean same = current != null && question != null && current.number() == question.number();
        question = current != null && daily.times(current)
                ? current.within(daily.limit()).after(Duration.ZERO)
                : current;
        if (same) {
            return;
        }
        nudgedAt.clear();
        if (current == null) {
            alarm.cancel();
            return;
        }
        if (daily.times(current)) {
            beginsAt = time.steadyMillis() - daily.elapsedMillis();
            revealedAt = beginsAt + current.reveal().toMillis();
            alarm.set(Math.max(0, daily.limit().toMillis() - elapsed()), onTimeUp);
            return;
        }
        // A daily table's pause goes on while the room is out of memory.
        beginsAt = time.steadyMillis() + current.reveal().toMillis() - daily.elapsedMillis();
        revealedAt = beginsAt;
        if (current.limit() == null) {
            lookAgainAfter(current.reveal().plus(IDLE_AFTER));
        } else {
            alarm.set(Math.max(0, current.limit().toMillis() - elapsed()), onTimeUp);
        }
    }

    /** Null when no clock is running. */
    @Nullable
    public Countdown countdown() {
        if (question == null || question.limit() == null) {
            return null;
        }
        long total = question.limit().toMillis();
        return new Countdown(Math.max(0, total - elapsed()), total);
    }

    boolean isTimeUp() {
        return question != null && question.limit() != null && !alarm.isSet();
    }

    long revealMillisLeft() {
        return Math.max(0, revealedAt - time.steadyMillis());
    }

    /** Null unless the table has long been waiting for this seat, with no limit to end the wait. */
    @Nullable
    public Idleness idleness(int seat) {
        if (question != null && daily.times(question)) {
            return daily.idleness(seat);
        }
        if (!hasWaitedLong() || !requireNonNull(question).seats().contains(seat)) {
            return null;
        }
        Long nudged = nudgedAt.get(seat);
        if (nudged == null) {
            return Idleness.IDLE;
        }
        return time.steadyMillis() - nudged < NUDGE_GRACE.toMillis()
                ? Idleness.NUDGED
                : Idleness.UNRESPONSIVE;
    }

    /** Whether {@link #idleness} may be other than null. */
    public boolean hasWaitedLong() {
        return question != null && question.limit() == null && elapsed() >= IDLE_AFTER.toMillis();
    }

    public void nudge(int seat) {
        if (daily.times(requireNonNull(question))) {
            daily.nudge(seat);
        } else if (nudgedAt.putIfAbsent(seat, time.steadyMillis()) == null) {
            lookAgainAfter(NUDGE_GRACE);
        }
    }

    /** The task is empty, since any alarm makes the room publish whatever has changed. */
    private void lookAgainAfter(Duration delay) {
        alarm.set(delay.toMillis(), () -> {});
    }

    private long elapsed() {
        return time.steadyMillis() - beginsAt;
    }
}
