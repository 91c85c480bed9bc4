package parlor.server.bots;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.protocol.Move;
import parlor.protocol.cards.CardSeatView;
import parlor.server.bots.euchre.EuchreBot;
import parlor.server.bots.spades.SpadesBot;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Game;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.Knowledge;
import parlor.server.games.Options;
import parlor.server.games.Question;
import parlor.server.games.cards.Seats;
import parlor.server.games.euchre.Euchre;
import parlor.server.games.spades.Spades;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A pair of rule-based bots must beat a pair that moves at random, under the default rules. */
class BotStrengthTest {
    private static final int GAMES = 100;

    @Test
    void spadesBotsWinAtLeast98In100() {
        assertThat(wins(new Spades(), new SpadesBot())).isGreaterThanOrEqualTo(98);
    }

    @Test
    void euchreBotsWinAtLeast85In100() {
        assertThat(wins(new Euchre(), new EuchreBot())).isGreaterThanOrEqualTo(85);
    }

    private static long wins(Game<?> game, Bot bot) {
        return IntStream.range(0, GAMES)
                .filter(seed -> botsWin(game, bot, new SplittableRandom(seed)))
                .count();
    }

    private static <S> boolean botsWin(Game<S> game, Bot bot, RandomGenerator random) {
        Options options = Options.of(game.info(), Map.of());
        S state = game.initial(options);
        Input input = new Input.Start(Seats.ALL);
        while (true) {
            var accepted =
                    (Decision.Accepted) game.decide(state, input, new Circumstances(0, random));
            for (GameEvent event : accepted.events()) {
                state = game.apply(state, event);
            }
            Optional<Question> question = game.question(state);
            if (question.isEmpty()) {
                return game.result(state).orElseThrow().get(0).won();
            }
            int seat = question.get().seats().iterator().next();
            Knowledge knowledge = Knowledge.of(game, options, state, seat, 0);
            List<Move> legal = ((CardSeatView) knowledge.you()).legal();
            input = new Input.Act(
                    seat,
                    Seats.teamOf(seat) == 0
                            ? bot.choose(knowledge, random)
                            : legal.get(random.nextInt(legal.size())));
        }
    }
}
