package parlor.server.rooms.play;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.protocol.Move;
import parlor.protocol.server.BotLevel;
import parlor.server.catalog.HostedGame;
import parlor.server.concurrent.SearchPool;
import parlor.server.errors.Refusal;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.Alarm;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;

/**
 * Has the game's bot answer for bot seats, for absent players, for those out of time, and for a
 * forced move at a daily table.
 */
public final class BotDriver {
    private static final int SHORTEST_PAUSE_MILLIS = 600;
    private static final int LONGEST_PAUSE_MILLIS = 1100;

    private static final int LONGEST_PLAY_OUT = 20_000;

    private record Turn(int seat, int step, boolean outOfTime) {}

    private final RoomState state;
    private final MatchRunner runner;
    private final QuestionClock clock;
    private final IntPredicate needsBot;
    private final SearchPool search;
    private final RandomGenerator random;
    private final RoomExecutor executor;
    private final Alarm alarm;
    private @Nullable Turn turn;

    public BotDriver(
            RoomState state,
            MatchRunner runner,
            QuestionClock clock,
            IntPredicate needsBot,
            SearchPool search,
            RandomGenerator random,
            RoomExecutor executor) {
        this.state = state;
        this.runner = runner;
        this.clock = clock;
        this.needsBot = needsBot;
        this.search = search;
        this.random = random;
        this.executor = executor;
        this.alarm = executor.newAlarm();
    }

    /**
     * Takes up the turn that is now the bot's, and drops one that no longer is. Null pauses.
     *
     * @param watched false spares the pause in which people follow a move
     */
    public void follow(@Nullable Question question, boolean watched) {
        Turn due = question == null || !state.game().hasBots() ? null : turnIn(question);
        if (Objects.equals(due, turn)) {
            return;
        }
        turn = due;
        if (due == null) {
            alarm.cancel();
        } else {
            alarm.set(
                    due.outOfTime() || !watched ? 0 : clock.revealMillisLeft() + humanPause(),
                    () -> think(due));
        }
    }

    private @Nullable Turn turnIn(Question question) {
        for (int seat : question.seats()) {
            if (clock.isTimeUp() || state.seating().botAt(seat) != null || needsBot.test(seat)) {
                return new Turn(seat, state.step(seat), clock.isTimeUp());
            }
        }
        return null;
    }

    private int humanPause() {
        return random.nextInt(SHORTEST_PAUSE_MILLIS, LONGEST_PAUSE_MILLIS);
    }

    private void think(Turn due) {
        Match match = requireNonNull(state.match());
        Object seen = match.state();
        Knowledge knowledge = match.knowledge(due.seat());
        HostedGame game = state.game();
        BotLevel level = state.seating().botLevelAt(due.seat());
        Bot quick = game.quickBot(level);
        Advisor advisor =
                level != BotLevel.EXPERT || knowledge.legal().size() == 1 ? null : game.expert();
        var chance = new SplittableRandom(random.nextLong());
        search.run(
                share -> (advisor == null || share < Advisor.LEAST_EFFORT
                                ? quick
                                : advisor.at(share))
                        .choose(knowledge, chance),
                move -> executor.post(() -> {
                    try {
                        if (due.equals(turn)) {
                            runner.move(due.seat(), move, true);
                        }
                    } catch (Refusal refusal) {
                        if (seen.equals(match.state())) {
                            throw refusal;
                        }
                        // Another seat has moved meanwhile, so the bot thinks again.
                        turn = null;
                    }
                }),
                this::failed);
    }

    /** Finishes the match in one go and calls back, unless by then it is no longer abandoned. */
    public void playOut(BooleanSupplier stillAbandoned, Runnable whenDone) {
        HostedGame game = state.game();
        Match match = requireNonNull(state.match());
        Object from = match.state();
        Context context = runner.context(seat -> true);
        search.run(
                share -> playToTheEnd(game, match.options(), from, context),
                moves -> executor.post(() -> {
                    if (stillAbandoned.getAsBoolean()) {
                        moves.forEach(runner::recordBotMove);
                        whenDone.run();
                    }
                }),
                this::failed);
    }

    /**
     * Gives each move's events, with the quick bot in every seat. It changes nothing, so any thread
     * may run it.
     */
    private static List<List<GameEvent>> playToTheEnd(
            HostedGame game, Options options, Object from, Context context) {
        Game<Object, Move, GameEvent> rules = game.rules();
        var moves = new ArrayList<List<GameEvent>>();
        Object now = from;
        while (rules.result(now).isEmpty() && moves.size() < LONGEST_PLAY_OUT) {
            Input<Move> input =
                    game.botsInput(requireNonNull(game.bot()), options, now, context.random());
            List<GameEvent> events =
                    ((Decision.Accepted<GameEvent>) rules.decide(now, input, context)).events();
            now = rules.applyAll(now, events);
            moves.add(events);
        }
        return moves;
    }

    private void failed(RuntimeException failure) {
        executor.post(() -> {
            if (!(failure instanceof Refusal)) {
                throw new IllegalStateException("The bot failed", failure);
            }
            // The pool is full or closing. Forgetting the turn has it taken up again after a pause.
            alarm.set(LONGEST_PAUSE_MILLIS, () -> turn = null);
        });
    }
}
