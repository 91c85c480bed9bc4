package parlor.server.rooms;

import parlor.games.api.Input;
import parlor.protocol.server.CloseReason;
import parlor.server.rooms.journal.Write;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.play.BotDriver;
import parlor.server.rooms.play.DailyTurns;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.presence.TableNotices;
import parlor.server.rooms.state.RoomState;
import parlor.server.rooms.state.Schedule;

import java.time.Duration;

/**
 * Closes a room that has been idle for too long or that an administrator closes, and has bots
 * finish a rated match that was abandoned.
 */
final class RoomExpiry {
    /** A room expires after this long without a change. */
    static final Duration LIFETIME = Duration.ofHours(24);

    private final RoomState state;
    private final EventRecorder recorder;
    private final Viewers viewers;
    private final Outbox outbox;
    private final MatchRunner runner;
    private final BotDriver bots;
    private final DailyTurns daily;
    private final TableNotices notices;
    private final Runnable beforeEnd;
    private boolean expired;

    RoomExpiry(
            RoomState state,
            EventRecorder recorder,
            Viewers viewers,
            Outbox outbox,
            MatchRunner runner,
            BotDriver bots,
            DailyTurns daily,
            TableNotices notices,
            Runnable beforeEnd) {
        this.beforeEnd = beforeEnd;
        this.daily = daily;
        this.notices = notices;
        this.state = state;
        this.recorder = recorder;
        this.viewers = viewers;
        this.outbox = outbox;
        this.runner = runner;
        this.bots = bots;
    }

    boolean isExpired() {
        return expired;
    }

    void expireIfDue() {
        if (isDue() && mustBePlayedOut()) {
            // Even if everyone walks out, nobody dodges the result.
            bots.playOut(this::isDue, this::expire);
        } else if (isDue()) {
            expire();
        }
    }

    /** Chat keeps a room alive, but must not put off a rated result. */
    void playOutIfStalled() {
        if (isStalled()) {
            bots.playOut(this::isStalled, () -> {});
        }
    }

    private boolean isDue() {
        Schedule schedule = state.schedule();
        if (expired
                || (schedule.startsAt() != null
                        && !recorder.isLongAfter(schedule.startsAt(), LIFETIME)
                        && schedule.turn() == null)) {
            return false;
        }
        return daily.isAbandoned()
                || recorder.hasBeenIdleFor(schedule.isDaily() ? Schedule.DAILY_LIFETIME : LIFETIME);
    }

    private boolean mustBePlayedOut() {
        return state.isPlayingRated() && state.game().hasBots();
    }

    private boolean isStalled() {
        return !expired && mustBePlayedOut() && !isDue() && recorder.hasHadNoMoveFor(LIFETIME);
    }

    /** A match under way is not played out, so that closing a table changes no rating. */
    void close(String roomId) {
        if (outbox.claim().room().toString().equals(roomId)) {
            end(CloseReason.CLOSED);
        }
    }

    private void expire() {
        end(CloseReason.EXPIRED);
    }

    private void end(CloseReason reason) {
        if (reason == CloseReason.EXPIRED || !state.isPlayingRated()) {
            runner.tell(new Input.Close<>());
        }
        beforeEnd.run();
        notices.withdrawAll();
        if (reason == CloseReason.CLOSED) {
            notices.closed();
        }
        viewers.dismiss(viewer -> true, reason);
        outbox.store(new Write.DeleteRoom());
        expired = true;
    }
}
