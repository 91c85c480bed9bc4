package parlor.server.rooms.play;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import parlor.server.bots.Advisor;
import parlor.server.bots.Bot;
import parlor.server.errors.Refusal;
import parlor.server.games.Circumstances;
import parlor.server.games.GameEvent;
import parlor.server.games.Knowledge;
import parlor.server.games.Question;
import parlor.server.rooms.Catalog;
import parlor.server.rooms.Surroundings;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.Alarm;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Has the game's bot answer for bot seats, for absent players, and for those out of time. */
public final class BotDriver {
    private static final int SHORTEST_PAUSE_MILLIS = 600;
    private static final int LONGEST_PAUSE_MILLIS = 1100;

    private record Turn(int seat, int step, boolean outOfTime) {}

    private final RoomState state;
    private final MatchRunner matchRunner;
    private final QuestionClock clock;
    private final Absences absences;
    private final Surroundings world;
    private final RoomExecutor executor;
    private final Alarm alarm;
    private @Nullable Turn turn;

    public BotDriver(
            RoomState state,
            MatchRunner matchRunner,
            QuestionClock clock,
            Absences absences,
            Surroundings world,
            RoomExecutor executor) {
        this.state = state;
        this.matchRunner = matchRunner;
        this.clock = clock;
        this.absences = absences;
        this.world = world;
        this.executor = executor;
        this.alarm = executor.newAlarm();
    }

    /** Takes up the turn that is now the bot's, and drops one that no longer is. Null pauses. */
    public void follow(@Nullable Question question) {
        Turn due = question == null || world.catalog().of(state).bot() == null
                ? null
                : turnIn(question);
        if (Objects.equals(due, turn)) {
            return;
        }
        turn = due;
        if (due == null) {
            alarm.cancel();
        } else {
            alarm.set(
                    due.outOfTime() ? 0 : clock.revealMillisLeft() + humanPause(),
                    () -> think(due));
        }
    }

    private @Nullable Turn turnIn(Question question) {
        for (int seat : question.seats()) {
            if (clock.isTimeUp() || state.seating().botAt(seat) != null || absences.isAway(seat)) {
                return new Turn(seat, state.step(seat), clock.isTimeUp());
            }
        }
        return null;
    }

    private int humanPause() {
        return world.random().nextInt(SHORTEST_PAUSE_MILLIS, LONGEST_PAUSE_MILLIS);
    }

    private void think(Turn due) {
        Knowledge knowledge = requireNonNull(state.match()).knowledge(due.seat(), due.step());
        Catalog.Offer game = world.catalog().of(state);
        Bot basic = requireNonNull(game.bot());
        Advisor advisor = state.seating().hasBasicBot(due.seat()) ? null : game.expert();
        var chance = new SplittableRandom(world.random().nextLong());
        world.search()
                .run(
                        share -> (advisor == null || share < Advisor.LEAST_EFFORT
                                        ? basic
                                        : advisor.at(share))
                                .choose(knowledge, chance),
                        move -> executor.post(() -> {
                            if (due.equals(turn)) {
                                matchRunner.move(due.seat(), due.step(), move, true);
                            }
                        }),
                        this::failed);
    }

    /** Finishes the match in one go and calls back, unless by then it is no longer abandoned. */
    public void playOut(BooleanSupplier stillAbandoned, Runnable whenDone) {
        Bot basic = requireNonNull(world.catalog().of(state).bot());
        Supplier<List<List<GameEvent>>> rest = requireNonNull(state.match())
                .playOut(basic, new Circumstances(world.time().nowMillis(), world.random()));
        world.search()
                .run(
                        share -> rest.get(),
                        moves -> executor.post(() -> {
                            if (stillAbandoned.getAsBoolean()) {
                                moves.forEach(matchRunner::recordBotMove);
                                whenDone.run();
                            }
                        }),
                        this::failed);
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
