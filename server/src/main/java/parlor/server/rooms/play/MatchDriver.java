package parlor.server.rooms.play;

import parlor.games.api.Input;
import parlor.games.api.Question;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.RoomState;

import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Keeps a match's clock and bots following its question, and stops them while the room is paused.
 */
public final class MatchDriver {
    private final RoomState state;
    private final EventRecorder recorder;
    private final Viewers viewers;
    private final MatchRunner runner;
    private final QuestionClock clock;
    private final BotDriver bots;
    private final DailyTurns daily;
    private final BooleanSupplier awaited;

    /** Whether the database is away, or a freeze of the server is being made up for. */
    private boolean halted;

    private boolean paused = true;

    /** {@code awaited} says whether people elsewhere are waiting for the match to end. */
    public MatchDriver(
            RoomState state,
            EventRecorder recorder,
            Viewers viewers,
            MatchRunner runner,
            QuestionClock clock,
            BotDriver bots,
            DailyTurns daily,
            BooleanSupplier awaited) {
        this.awaited = awaited;
        this.daily = daily;
        this.state = state;
        this.recorder = recorder;
        this.viewers = viewers;
        this.runner = runner;
        this.clock = clock;
        this.bots = bots;
    }

    public boolean isHalted() {
        return halted;
    }

    public void setHalted(boolean halt) {
        halted = halt;
        Question question = state.question();
        if (!halt
                && isAttended()
                && question != null
                && (question.limit() != null || daily.times(question))) {
            // Clients need a new view for the restarted clock.
            recorder.recordPlay(List.of(), false);
        }
    }

    public void addDowntime(long millis) {
        runner.addDowntime(millis);
    }

    /**
     * Pauses a match that is halted, or that is live and has nobody connected, resumes any other,
     * and says whether it runs.
     */
    public boolean pauseOrResume(boolean expired) {
        boolean wasPaused = paused;
        paused = halted || !(isAttended() || daily.keepsGoing());
        if (paused != wasPaused && !halted) {
            // A TV stays while everyone comes and goes, and must see the clock stop and start.
            viewers.refreshTvs();
        }
        if (wasPaused && !paused) {
            runner.tell(new Input.Resume<>());
        } else if (paused && !wasPaused && !expired) {
            runner.tell(new Input.Pause<>());
        }
        return !paused;
    }

    /**
     * A bot account is always connected, so it counts only where no person has a seat. Otherwise
     * the match would be played out while the one person in it was on a call.
     */
    private boolean isAttended() {
        return viewers.online().stream().anyMatch(state.seating()::keepsTableGoing)
                || awaited.getAsBoolean();
    }

    /** Takes up the current question. */
    public void followQuestion() {
        daily.review();
        Question question = paused ? null : state.question();
        clock.follow(question);
        // Where a player may yet come back, the bots leave them something to come back to.
        bots.follow(
                question,
                !viewers.isEmpty()
                        || (awaited.getAsBoolean() && !state.seating().players().isEmpty()));
    }

    /** Ends the input's journal entry. */
    public void endInput() {
        recorder.seal();
    }

    /** Whether the table has waited so long that a player is shown as idle. */
    public boolean hasIdlePlayer() {
        return clock.hasWaitedLong();
    }
}
