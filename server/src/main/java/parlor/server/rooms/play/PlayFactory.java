package parlor.server.rooms.play;

import io.micrometer.core.instrument.MeterRegistry;

import parlor.games.api.packs.Packs;
import parlor.server.catalog.GameCatalog;
import parlor.server.concurrent.SearchPool;
import parlor.server.limits.RateLimits;
import parlor.server.rooms.output.EventRecorder;
import parlor.server.rooms.output.Outbox;
import parlor.server.rooms.output.RoomExecutor;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.RoomState;
import parlor.server.time.TimeSource;

import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Makes the parts of a room that run its matches.
 *
 * @param search where bots think, and hints are found
 * @param random deals the cards; called from several threads
 */
public record PlayFactory(
        GameCatalog games,
        SearchPool search,
        RandomGenerator random,
        TimeSource time,
        MeterRegistry meters) {
    public MatchRunner runner(
            RoomState state,
            EventRecorder recorder,
            Viewers viewers,
            Packs packs,
            Predicate<String> isMuted) {
        return new MatchRunner(
                state, recorder, viewers, games, packs, isMuted, time, random, meters);
    }

    public BotDriver bots(
            RoomState state,
            MatchRunner runner,
            QuestionClock clock,
            IntPredicate isAway,
            RoomExecutor executor) {
        return new BotDriver(state, runner, clock, isAway, search, random, executor);
    }

    public Hints hints(RoomState state, Outbox outbox, RateLimits limits, RoomExecutor executor) {
        return new Hints(state, outbox, search, limits, executor);
    }
}
