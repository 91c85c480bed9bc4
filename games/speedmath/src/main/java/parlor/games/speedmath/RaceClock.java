package parlor.games.speedmath;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.speedmath.SpeedMathEvent.ClockResumed;

/**
 * How much of a race has been run. Instants are in milliseconds since the Unix epoch.
 *
 * @param startsAt when it last began to run, or will once its countdown is over
 * @param fromMillis its reading at that instant
 * @param knownMillis the latest reading stored, which is all that outlives a crash
 * @param interrupted whether it has ever stood still
 */
record RaceClock(
        long startsAt,
        int countdownMillis,
        int fromMillis,
        int knownMillis,
        @Nullable Long pausedAt,
        int resumptions,
        boolean interrupted) {
    static final int COUNTDOWN_MILLIS = 3_000;

    /** A pause no longer than this, such as a page's reload, costs its time like any other. */
    static final int BLIP_MILLIS = 5_000;

    static RaceClock begun(long at, int countdownMillis) {
        return new RaceClock(at + countdownMillis, countdownMillis, 0, 0, null, 0, false);
    }

    /** False only in the first countdown: answers that an outage held up may arrive in a later. */
    boolean hasBegun(long now) {
        return interrupted || now >= startsAt;
    }

    /** Whether it is, or has been, standing still. */
    boolean hasStood(long now) {
        return interrupted || stoodSince(now) != null;
    }

    int elapsedMillis(long now) {
        long run = Math.max(0, requireNonNullElse(stoodSince(now), now) - startsAt);
        return (int) Math.min(Integer.MAX_VALUE, Math.max(knownMillis, fromMillis + run));
    }

    /** How it goes on. With no pause before it, this follows a crash at an unknown instant. */
    ClockResumed resumption(long now) {
        if (pausedAt == null) {
            return new ClockResumed(now, COUNTDOWN_MILLIS, knownMillis, true);
        }
        if (stoodSince(now) != null) {
            return new ClockResumed(now, COUNTDOWN_MILLIS, elapsedMillis(now), true);
        }
        return new ClockResumed(now, (int) Math.max(0, startsAt - now), elapsedMillis(now), false);
    }

    RaceClock seenAt(int elapsedMillis) {
        return with(elapsedMillis, pausedAt);
    }

    RaceClock paused(long at) {
        return with(knownMillis, at);
    }

    RaceClock resumed(ClockResumed event) {
        return new RaceClock(
                event.at() + event.countdownMillis(),
                event.countdownMillis(),
                event.elapsedMillis(),
                event.elapsedMillis(),
                null,
                resumptions + 1,
                interrupted || event.timeGivenBack());
    }

    private @Nullable Long stoodSince(long now) {
        // The date may have been set back while the room was not loaded.
        return pausedAt != null && (now < pausedAt || now - pausedAt > BLIP_MILLIS)
                ? pausedAt
                : null;
    }

    private RaceClock with(int known, @Nullable Long paused) {
        return new RaceClock(
                startsAt, countdownMillis, fromMillis, known, paused, resumptions, interrupted);
    }
}
