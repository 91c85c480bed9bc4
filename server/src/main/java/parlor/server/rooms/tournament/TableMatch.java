package parlor.server.rooms.tournament;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Question;
import parlor.protocol.User;
import parlor.protocol.server.CloseReason;
import parlor.server.rooms.journal.RoomEvent;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.play.QuestionClock;
import parlor.server.rooms.policy.Deadlines;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.state.RoomState;
import parlor.server.tournaments.TableDuty;
import parlor.server.tournaments.TableOrders;
import parlor.server.tournaments.TableResult;

import java.time.Duration;
import java.util.List;

/** Runs the match at a table of an event, from its start until it has a result to report. */
record TableMatch(
        RoomState state,
        EventRecorder recorder,
        MatchRunner runner,
        QuestionClock clock,
        Membership membership,
        BotSeats bots,
        Absences absences,
        Deadlines deadlines) {
    /** A knockout's drawn game is played again, but two who never lose would never finish. */
    private static final int MOST_GAMES = 3;

    private static final Duration BEFORE_REPLAY = Duration.ofSeconds(8);

    /**
     * With the half minute before someone counts as gone, a game with no bots waits two minutes.
     */
    private static final Duration BEFORE_FORFEIT = Duration.ofSeconds(90);

    /** This follows the minute after which someone counts as idle. */
    private static final Duration BEFORE_SKIP = Duration.ofMinutes(2);

    private record Replay(int games) {}

    private record Forfeit() {}

    private record Idle(int seat, int step) {}

    private TableDuty duty() {
        return requireNonNull(state.duty());
    }

    void obey(TableOrders orders) {
        TableDuty before = duty();
        if (before.result() != null) {
            return;
        }
        if (!before.following(orders).equals(before)) {
            recorder.record(new RoomEvent.DutySet(before.following(orders)));
        }
        for (int seat = 0; seat < orders.seats().size(); seat++) {
            TableOrders.Seat wanted = orders.seats().get(seat);
            if (wanted.holder() != before.holders().get(seat)
                    || hasSignedInMeanwhile(seat, wanted.player())) {
                reseat(seat, wanted.player());
            }
            if (wanted.away() && state.isPlaying()) {
                absences.presumeGone(seat);
            }
        }
        orders.kicked().stream()
                .filter(user -> !state.seating().wasKicked(user))
                .forEach(user -> membership.remove(user, CloseReason.KICKED));
        if (orders.turnSeconds() != before.turnSeconds() && state.isPlaying()) {
            // The turn under way starts its new clock in full, which clients need a view for.
            clock.follow(null);
            recorder.recordPlay(List.of(), false);
        }
    }

    /**
     * The table was made for a guest who was just then moving to this account, and has shown them
     * out.
     */
    private boolean hasSignedInMeanwhile(int seat, @Nullable User player) {
        return player != null
                && state.seating().playerAt(seat) == null
                && state.seatKnownTo(player.id()) == null;
    }

    private void reseat(int seat, @Nullable User player) {
        String holder = state.seating().playerAt(seat);
        if (holder != null) {
            membership.remove(holder, CloseReason.LEFT);
        }
        if (player != null) {
            membership.seatByOrder(player, seat);
        }
    }

    void review(boolean running) {
        if (running && duty().result() == null) {
            if (duty().games() == 0) {
                begin();
            }
            if (state.isPlaying()) {
                skipTheIdle();
            }
            if (state.isPlaying()) {
                endIfDue();
            }
            if (!state.isPlaying() && duty().result() == null) {
                settleOrReplay();
            }
        }
        deadlines.endReview();
    }

    private void begin() {
        recorder.record(new RoomEvent.DutySet(duty().withAnotherGame()));
        List<Integer> empty = state.seating().freeSeats().stream()
                .filter(seat -> seat < duty().holders().size())
                .toList();
        if (!empty.isEmpty() && !state.game().hasBots()) {
            settle(new TableResults(state).forfeitBy(empty::contains));
            return;
        }
        empty.forEach(bots::seat);
        runner.startMatch(false);
    }

    /**
     * Someone may be the only person at their table, with nobody to nudge them. Each order brings a
     * review.
     */
    private void skipTheIdle() {
        for (int seat : requireNonNull(state.question()).seats()) {
            if (!isMissing(seat)
                    && clock.idleness(seat) != null
                    && deadlines.isOver(new Idle(seat, state.step(seat)), BEFORE_SKIP)) {
                absences.skip(seat);
            }
        }
    }

    private void endIfDue() {
        if (duty().lastHand() && !runner.callLastHand()) {
            if (state.game().spec().endsOnRequest()) {
                runner.endMatch();
            }
            if (state.isPlaying()) {
                settle(TableResult.UNPLAYED);
            }
        } else if (waitsOnlyForTheMissing() && deadlines.isOver(new Forfeit(), BEFORE_FORFEIT)) {
            settle(new TableResults(state).forfeitBy(this::isMissing));
        }
    }

    private boolean waitsOnlyForTheMissing() {
        Question question = requireNonNull(state.question());
        return !state.game().hasBots()
                && question.limit() == null
                && question.seats().stream().allMatch(this::isMissing);
    }

    private boolean isMissing(int seat) {
        return state.seating().playerAt(seat) == null || absences.isAway(seat);
    }

    private void settleOrReplay() {
        var results = new TableResults(state);
        TableResult result = results.ofMatch();
        if (!results.isUndecided(result) || duty().games() >= MOST_GAMES || duty().lastHand()) {
            settle(result);
        } else if (deadlines.isOver(new Replay(duty().games()), BEFORE_REPLAY)) {
            begin();
        }
    }

    /** A match that has not ended is left behind, so that nobody plays on for nothing. */
    void settle(TableResult result) {
        if (duty().result() == null) {
            recorder.record(new RoomEvent.DutySet(duty().settled(result)));
            if (state.isPlaying()) {
                runner.changeGame(state.game());
                recorder.record(state.settings());
            }
        }
    }
}
