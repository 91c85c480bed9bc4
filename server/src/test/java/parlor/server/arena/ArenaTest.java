package parlor.server.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

import parlor.games.api.Options;
import parlor.games.api.bots.Bot;
import parlor.protocol.server.BotLevel;
import parlor.server.catalog.HostedGame;
import parlor.server.testing.TestServer;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Duplicate play, its statistics, and the strength of the rule-based bots that experts are measured
 * against.
 */
class ArenaTest {
    private static final HostedGame SPADES = TestServer.builtIn("spades");
    private static final HostedGame EUCHRE = TestServer.builtIn("euchre");

    private static Tally play(HostedGame game, Bot first, Bot second, int pairs) {
        var arena = new Arena(
                game,
                Options.of(game.spec(), Map.of()),
                new Contender(first),
                new Contender(second));
        return new Tally(IntStream.range(0, pairs).mapToObj(arena::playRound).toList());
    }

    @Test
    void ruleBasedBotsBeatRandomPlay() {
        assertThat(play(SPADES, SPADES.bot(), Bot.RANDOM, 50).winRate().value())
                .isGreaterThanOrEqualTo(0.98);
        assertThat(play(EUCHRE, EUCHRE.bot(), Bot.RANDOM, 50).winRate().value())
                .isGreaterThanOrEqualTo(0.85);
    }

    @Test
    void gentleBotsAreWellBelowBasicOnesAndFarAboveRandomPlay() {
        for (HostedGame game : List.of(SPADES, EUCHRE)) {
            Bot gentle = game.quickBot(BotLevel.GENTLE);
            assertThat(play(game, gentle, game.bot(), 40).winRate().value()).isLessThan(0.4);
            assertThat(play(game, gentle, Bot.RANDOM, 20).winRate().value()).isGreaterThan(0.85);
        }
    }

    @Test
    void againstItselfABotSplitsEveryPairHoweverMuchChanceItUses() {
        Bot restless = (knowledge, random) -> {
            random.nextLong();
            return EUCHRE.bot().choose(knowledge, random);
        };
        assertThat(play(EUCHRE, restless, EUCHRE.bot(), 10).rounds())
                .allMatch(pair -> pair.wins() == 1 && pair.points() == pair.rivalPoints());
    }

    @Test
    void whereEachPlaysAloneTheFirstBotTakesEverySeatInTurn() {
        HostedGame hearts = TestServer.builtIn("hearts");
        for (int players = 3; players <= 5; players++) {
            Options options = Options.of(hearts.spec(), Map.of("players", players));
            Arena.Round round = new Arena(
                            hearts,
                            options,
                            new Contender(hearts.bot()),
                            new Contender(hearts.bot()))
                    .playRound(1);
            assertThat(round.games()).isEqualTo(players);
            assertThat(round.wins()).isEqualTo(1);
            assertThat(round.points()).isCloseTo(round.rivalPoints(), within(1e-9));
        }
        Bot gentle = hearts.quickBot(BotLevel.GENTLE);
        assertThat(play(hearts, gentle, hearts.bot(), 5).leadPerHand().value()).isGreaterThan(1);
        assertThat(play(hearts, gentle, Bot.RANDOM, 5).leadPerHand().value()).isLessThan(-3);
    }

    @Test
    void aGameThatNeitherSideCanWinIsStopped() {
        Tally tally = play(SPADES, Bot.RANDOM, Bot.RANDOM, 1);
        assertThat(tally.unfinished()).isEqualTo(2);
        assertThat(tally.wins()).isEqualTo(1);
    }

    @Test
    void intervalsHoldTheTruthAboutNineteenTimesInTwentyEvenWhenAPairsGamesAgree() {
        var random = new Random(1);
        int winsHeld = 0;
        int pointsHeld = 0;
        for (int run = 0; run < 1000; run++) {
            var tally = new Tally(Stream.generate(() -> {
                        int hands = 10 + random.nextInt(20);
                        return new Arena.Round(
                                2,
                                random.nextDouble() < 0.7 ? 2 : 0,
                                (int) Math.round(3 * hands + 50 * random.nextGaussian()),
                                0,
                                hands,
                                0,
                                List.of());
                    })
                    .limit(100)
                    .toList());
            winsHeld += tally.winRate().low() <= 0.7 && 0.7 <= tally.winRate().high() ? 1 : 0;
            pointsHeld +=
                    tally.leadPerHand().low() <= 3 && 3 <= tally.leadPerHand().high() ? 1 : 0;
        }
        assertThat(winsHeld).isCloseTo(950, within(25));
        assertThat(pointsHeld).isCloseTo(950, within(25));
    }
}
