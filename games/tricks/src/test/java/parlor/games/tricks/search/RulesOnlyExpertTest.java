package parlor.games.tricks.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.Options;
import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Match;
import parlor.games.tricks.RandomHands;
import parlor.games.tricks.Whist;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** What a game gets that brings no bot of its own. */
class RulesOnlyExpertTest {

    private final Whist game = new Whist();
    private final Options options = Options.of(game.spec(), Map.of());

    @Test
    void takesMoreTricksThanRandomPlayDoesWithTheSameCards() {
        Bot own = game.bot();
        Bot withOwn = (knowledge, random) ->
                (knowledge.seat() == 0 ? own : Bot.RANDOM).choose(knowledge, random);

        assertThat(tricksOfSeatZero(withOwn)).isGreaterThan(tricksOfSeatZero(Bot.RANDOM) + 10);
    }

    @Test
    void everyGuessLooksTheSameToItsSeatAndEachUnseenCardMayBeAnywhere() {
        for (RandomHands.Step<Whist.Hand> step :
                new RandomHands<>(game, options, Bot.RANDOM, 1, 3).steps) {
            Knowledge known = step.knowledge();
            Function<RandomGenerator, Match<Whist.Hand>> guesses =
                    game.notation().guesses(known);
            var random = new SplittableRandom(1);
            int left = step.before().deal().playerAfter(known.seat());
            CardSet everHeld = CardSet.EMPTY;
            for (int i = 0; i < 40; i++) {
                Match<Whist.Hand> guess = guesses.apply(random);
                assertThat(Knowledge.of(game, options, guess, known.seat())).isEqualTo(known);
                everHeld = everHeld.with(guess.deal().play().hand(left));
            }
            assertThat(step.before().deal().play().hand(left).without(everHeld)).isEmpty();
        }
    }

    private int tricksOfSeatZero(Bot players) {
        return IntStream.range(0, 60)
                .map(seed -> new RandomHands<>(game, options, players, 1, seed)
                        .match
                        .deal()
                        .scores()
                        .get(0))
                .sum();
    }
}
