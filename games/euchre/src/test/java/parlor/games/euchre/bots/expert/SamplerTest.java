package parlor.games.euchre.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import static parlor.games.euchre.EuchreFixture.turnUp;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.card;

import org.junit.jupiter.api.Test;

import parlor.games.euchre.EuchreFixture;
import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.bots.expert.RandomHands.Turn;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** The deals that the expert imagines. */
class SamplerTest {
    private static final int SAMPLES = 3000;

    private final RandomGenerator random = new SplittableRandom(1);

    @Test
    void everySampleFitsWhatTheSeatHasSeen() {
        for (int seed = 0; seed < 80; seed++) {
            for (Turn turn : RandomHands.atRandom(seed)) {
                var infoSet = InfoSet.of(turn.knowledge());
                var shuffler = new Shuffler(infoSet);
                for (int i = 0; i < 3; i++) {
                    assertFits(shuffler.deal(random), infoSet);
                }
            }
        }
    }

    @Test
    void aVoidDoesNotSkewTheOtherHands() {
        var infoSet = InfoSet.of(turnUp("9♣")
                .north("A♠ K♣ Q♣ J♣ 10♣")
                .east("A♦ K♦ Q♦ 10♦ 9♦")
                .south("K♠ Q♠ 9♥ 10♥ Q♥")
                .west("J♥ J♦ A♥ K♥ 9♠")
                .passes(7)
                .then("call ♥")
                .trick("A♠ 9♦ Q♠ 9♠")
                .knowledge(NORTH));
        var shuffler = new Shuffler(infoSet);
        // East has no spade, which leaves four places each with South and West and three unused.
        long king = Bits.of(card("K♠"));
        assertThat(mean(() -> shuffler.deal(random), hands -> Bits.count(hands[SOUTH] & king)))
                .isCloseTo(4.0 / 11, within(0.03));
    }

    @Test
    void bidsTellWhoHoldsTheTrumps() {
        Supplier<EuchreFixture> table = () ->
                turnUp("9♥").north("A♠ K♣ Q♣ 10♣ 9♦").west("9♠ 10♠ J♠ Q♠ K♠").passes(1);
        double alone = trumpsOfEast(table.get().then("order alone,discard 9♠"));
        double ordered = trumpsOfEast(table.get().then("order,discard 9♠"));
        double passed = trumpsOfEast(table.get().passes(3));
        assertThat(alone).isGreaterThan(ordered + 0.2);
        assertThat(ordered).isGreaterThan(passed + 0.7);
    }

    private double trumpsOfEast(EuchreFixture table) {
        var infoSet = InfoSet.of(table.knowledge(NORTH));
        var sampler = new Sampler(infoSet, new Policy(infoSet.setup(), new MoveScores()), random);
        int hearts = infoSet.setup().turnedSuit();
        return mean(
                sampler::next,
                hands -> Bits.count(Bits.withBowers(hands[EAST], hearts) & Bits.lane(hearts)));
    }

    private static double mean(Supplier<Sample> samples, ToIntFunction<long[]> figure) {
        List<Sample> drawn = Stream.generate(samples).limit(SAMPLES).toList();
        return drawn.stream()
                        .mapToDouble(sample -> sample.weight() * figure.applyAsInt(sample.hands()))
                        .sum()
                / drawn.stream().mapToDouble(Sample::weight).sum();
    }

    private static void assertFits(Sample sample, InfoSet infoSet) {
        HandSetup setup = infoSet.setup();
        long dealt = Arrays.stream(sample.dealt()).reduce(Bits.NONE, (all, hand) -> all | hand);
        assertThat(Arrays.stream(sample.dealt()).mapToInt(Bits::count)).containsOnly(5);
        assertThat(Bits.count(dealt & setup.deck() & ~setup.upcard())).isEqualTo(20);
        assertThat(sample.discard() != Bits.NONE).isEqualTo(infoSet.pickedUp());
        assertThat(infoSet.discard()).isIn(Bits.NONE, sample.discard());

        boolean discarding = Bits.count(infoSet.hand()) > EuchreRules.TRICKS;
        assertThat(sample.hands()[infoSet.seat()] | (discarding ? setup.upcard() : Bits.NONE))
                .isEqualTo(infoSet.hand() | infoSet.playedBy(infoSet.seat()));
        if (!infoSet.plays().isEmpty()) {
            var position = new Position(setup, infoSet.made(), sample.hands());
            for (InfoSet.Played play : infoSet.plays()) {
                long card = Bits.withBowers(play.card(), infoSet.made().trump());
                assertThat(position.legal() & card)
                        .as("held, and following suit")
                        .isEqualTo(card);
                position.play(card);
            }
        }
    }
}
