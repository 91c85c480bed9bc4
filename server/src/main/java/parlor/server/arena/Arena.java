package parlor.server.arena;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.Result;
import parlor.games.api.Standing;
import parlor.games.api.bots.Bot;
import parlor.protocol.Move;
import parlor.server.catalog.HostedGame;

import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Plays one partnership against another on duplicate deals, so that the luck of the cards cancels.
 */
public record Arena(HostedGame game, Options options, Bot first, Bot second) {
    /** Two sides that both keep losing points would otherwise never finish. */
    static final int MOST_HANDS = 200;

    /**
     * Two games on one run of deals, with the sides changing seats between them.
     *
     * @param wins by the first side; a game stopped at {@link #MOST_HANDS} is half a win, and adds
     *     no points
     * @param lead the first side's points less the second's
     */
    public record Pair(double wins, int lead, int hands, int unfinished) {
        Pair plus(Pair other) {
            return new Pair(
                    wins + other.wins,
                    lead + other.lead,
                    hands + other.hands,
                    unfinished + other.unfinished);
        }
    }

    /** The same seed gives the same pair, on any thread. */
    public Pair playPair(long seed) {
        return play(seed, 0).plus(play(seed, 1));
    }

    private Pair play(long seed, int firstSide) {
        Game<Object, Move, GameEvent> rules = game.rules();
        Bot both = (knowledge, random) ->
                (knowledge.seat() % 2 == firstSide ? first : second).choose(knowledge, random);
        // The deals have a stream to themselves, so that no bot's thinking can shift them.
        var deals = new SplittableRandom(seed);
        RandomGenerator thinking = deals.split();
        var context = new Context(0, deals);
        Object state = rules.initial(options);
        Input<Move> input = new Input.Start<>(
                IntStream.range(0, rules.spec().maxPlayers()).boxed().toList());
        for (int moves = 1; ; moves++) {
            state = rules.applyAll(
                    state,
                    ((Decision.Accepted<GameEvent>) rules.decide(state, input, context)).events());
            Optional<Result> result = rules.result(state);
            if (result.isPresent()) {
                Standing ours = result.get().standings().get(firstSide);
                Standing theirs = result.get().standings().get(1 - firstSide);
                return new Pair(
                        ours.won() ? 1 : 0,
                        ours.score() - theirs.score(),
                        game.log(state).size(),
                        0);
            }
            // Counting hands builds the whole log, so it is done seldom.
            if (moves % 500 == 0 && game.log(state).size() >= MOST_HANDS) {
                return new Pair(0.5, 0, 0, 1);
            }
            input = game.botsInput(both, options, state, thinking);
        }
    }
}
