package parlor.server.rooms.policy;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.CloseReason;
import parlor.protocol.server.Countdown;
import parlor.protocol.server.QuickStage;
import parlor.protocol.server.RoomStatus;
import parlor.server.community.Community;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.setup.RatingCheck;
import parlor.server.rooms.state.RoomState;

import java.time.Duration;
import java.util.List;

/**
 * A quick table between matches: it frees the seats of those who have gone, waits for enough
 * players, and starts.
 */
public final class QuickLobby {
    /** Enough for a reload, or for a server to restart. */
    private static final Duration ABSENCE = Duration.ofSeconds(10);

    private static final Duration BEFORE_BOTS = Duration.ofSeconds(15);
    private static final Duration COUNTDOWN = Duration.ofSeconds(15);
    private static final Duration TO_DECIDE = Duration.ofSeconds(30);
    private static final Duration TO_ANSWER = Duration.ofSeconds(5);

    private record Absence(String user) {}

    private record Silence(String user) {}

    private record BeforeBots() {}

    private final RoomState state;
    private final QuickPlayers players;
    private final LivenessCheck liveness;
    private final Deadlines deadlines;
    private final RatingCheck rating;
    private final MatchRunner runner;
    private final BotSeats bots;
    private final Community community;
    private QuickStage stage = QuickStage.RESTING;
    private boolean waitedLong;

    public QuickLobby(
            RoomState state,
            QuickPlayers players,
            LivenessCheck liveness,
            Deadlines deadlines,
            RatingCheck rating,
            MatchRunner runner,
            BotSeats bots,
            Community community) {
        this.community = community;
        this.state = state;
        this.players = players;
        this.liveness = liveness;
        this.deadlines = deadlines;
        this.rating = rating;
        this.runner = runner;
        this.bots = bots;
    }

    QuickStage stage() {
        return stage;
    }

    /** Whether a player may stop waiting for others. */
    boolean mayStart() {
        return stage == QuickStage.GATHERING
                && waitedLong
                && (state.game().hasBots() || players.present().size() >= state.usualMinPlayers());
    }

    /** When the stage's wait ends, by the steady clock; null if it has none. */
    @Nullable
    Long deadline() {
        return deadlines.deadline(stage);
    }

    @Nullable
    Countdown countdown() {
        return deadlines.countdown(stage, stage == QuickStage.DECIDING ? TO_DECIDE : COUNTDOWN);
    }

    /** Counts as a vote for a rematch, or else starts without waiting for more players. */
    void askToStart(String user) {
        runner.requireBetweenMatches();
        community.requireOffered(state.game().spec());
        if (players.markReady(user)) {
            return;
        }
        if (!mayStart()) {
            throw new Refusal(
                    "too_soon", "This table is waiting for others, and starts by itself.");
        }
        players.releaseAbsent();
        if (state.game().hasBots()) {
            bots.fill(playersWanted());
        }
        if (state.seating().bots().isEmpty()) {
            start();
        }
    }

    void heardFrom(Caller caller) {
        liveness.hear(caller);
    }

    void review(boolean running) {
        // Those who were waiting when their game was withdrawn still get one match.
        boolean mayPlay = state.status() == RoomStatus.LOBBY
                || community.offers(state.game().spec());
        stage = running && mayPlay && !state.isPlaying() && !state.ready().isEmpty()
                ? advance()
                : QuickStage.RESTING;
        deadlines.endReview();
        if (stage != QuickStage.STARTING) {
            liveness.end();
        }
    }

    private QuickStage advance() {
        for (String user : players.absent()) {
            if (deadlines.isOver(new Absence(user), ABSENCE)) {
                players.release(user, CloseReason.AWAY);
            }
        }
        List<String> present = players.present();
        if (present.isEmpty()) {
            return QuickStage.RESTING;
        }
        if (!players.undecided().isEmpty() && !deadlines.isOver(QuickStage.DECIDING, TO_DECIDE)) {
            return QuickStage.DECIDING;
        }
        players.unseatUndecided();
        boolean rematch = state.status() == RoomStatus.FINISHED;
        waitedLong = rematch || deadlines.isOver(new BeforeBots(), BEFORE_BOTS);
        if (players.freeSeats() > 0) {
            int seatedBots = state.seating().bots().size();
            if (present.size() + seatedBots < playersWanted()) {
                return QuickStage.GATHERING;
            }
            if (!rematch && seatedBots == 0 && !deadlines.isOver(QuickStage.COUNTDOWN, COUNTDOWN)) {
                return QuickStage.COUNTDOWN;
            }
        }
        return startOnceAllAnswer(present);
    }

    /** Whoever asks for a match wants company, even in a game that one can play alone. */
    private int playersWanted() {
        return Math.max(2, state.usualMinPlayers());
    }

    private QuickStage startOnceAllAnswer(List<String> present) {
        List<String> silent = liveness.probe(present);
        rating.review(players::seated);
        if (silent.isEmpty() && !rating.isPending()) {
            start();
            return QuickStage.RESTING;
        }
        List<String> gone = silent.stream()
                .filter(user -> deadlines.isOver(new Silence(user), TO_ANSWER))
                .toList();
        gone.forEach(user -> players.release(user, CloseReason.AWAY));
        return gone.isEmpty() ? QuickStage.STARTING : advance();
    }

    private void start() {
        players.settleSeats();
        runner.startMatch(rating.isNextRated());
    }
}
