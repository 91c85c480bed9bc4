package parlor.games.spades.bots.expert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import static parlor.games.spades.SpadesFixture.spades;
import static parlor.games.tricks.CardTable.EAST;
import static parlor.games.tricks.CardTable.NORTH;
import static parlor.games.tricks.CardTable.SOUTH;
import static parlor.games.tricks.CardTable.WEST;

import org.junit.jupiter.api.Test;

import parlor.games.api.Bundled;
import parlor.games.api.bots.Advice;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Knowledge;
import parlor.games.tricks.CardTable;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the expert makes of the cards that it cannot see. */
class HiddenCardsTest {
    private static final byte[] LEARNED = Bundled.bytes(SpadesExpert.class, "weights.bin");
    private static final Weights WEIGHTS = Weights.decode(LEARNED);

    @Test
    void rearrangingUnseenCardsNeverChangesTheAdvice() {
        var expert = new SpadesExpert();
        for (int seed = 0; seed < 45; seed++) {
            var hand = new RandomHand(seed);
            for (int i = 0; i < seed; i++) {
                hand.step();
            }
            long[] rearranged = new InfoSet(hand.knowledge()).deals(hand.random).get();
            assertThat(rearranged).isNotEqualTo(hand.hands());

            Advice advice = expert.advise(
                    hand.knowledge(), Advisor.LEAST_EFFORT, new SplittableRandom(seed));
            assertThat(expert.advise(
                            hand.replayedWith(rearranged),
                            Advisor.LEAST_EFFORT,
                            new SplittableRandom(seed)))
                    .isEqualTo(advice);
            assertThat(advice.choices())
                    .extracting(Advice.Choice::move)
                    .containsExactlyInAnyOrderElementsOf(hand.legal());
            assertThat(advice.choices())
                    .allMatch(choice ->
                            Double.isFinite(choice.points() + choice.value() + choice.error()));
        }
    }

    @Test
    void theRulesAcceptEveryMoveSoFarOnEverySample() {
        for (int seed = 0; seed < 50; seed++) {
            RandomHand hand = new RandomHand(seed).until(seed);
            for (Sampler.Sample sample : sampler(hand.knowledge()).draw(4)) {
                assertThat(hand.replayedWith(sample.hands)).isEqualTo(hand.knowledge());
            }
        }
    }

    @Test
    void leadingAnUnbrokenSpadeShowsAHandOfSpades() {
        Knowledge east = spades().north("2♠ 3♠ 4♠").bids(1, 1, 1, 1).trick("2♠").knowledge(EAST);
        assertThat(sampler(east).draw(50))
                .allMatch(sample -> (sample.hands[NORTH] & ~Bits.TRUMPS) == 0);
    }

    @Test
    void everyDealThatRespectsAVoidIsEquallyLikely() {
        long twoClubsAndFourTrumps = 0b11 | (0b1111L << Bits.lowest(Bits.TRUMPS));
        var dealer = new Dealer(
                twoClubsAndFourTrumps, new int[] {0, 2, 2, 2}, new long[] {0, Bits.suit(0), 0, 0});
        var random = new SplittableRandom(1);
        Map<String, Long> counts = Stream.generate(() -> Arrays.toString(dealer.deal(random)))
                .limit(36_000)
                .collect(Collectors.groupingBy(deal -> deal, Collectors.counting()));

        // Six pairs of trumps for the seat with no clubs, times six ways to split the rest.
        assertThat(counts.values())
                .hasSize(36)
                .allSatisfy(count -> assertThat(count).isCloseTo(1000, within(120L)));
    }

    @Test
    void bidsShowWhereTheAceOfSpadesIs() {
        Knowledge west = spades().west("9♠ 4♠ 3♠ K♥ 7♥ 3♥ Q♣ 8♣ 5♣ 2♣ 9♦ 6♦ 2♦")
                .bids(0, 2, 6)
                .knowledge(WEST);
        List<Sampler.Sample> samples = sampler(west).draw(1000);
        int ace = new InfoSet(west).pack.index(CardTable.card("A♠"));
        LongPredicate hasAce = cards -> Bits.contains(cards, ace);

        assertThat(share(samples, NORTH, hasAce)).isLessThan(0.03);
        assertThat(share(samples, SOUTH, hasAce)).isGreaterThan(0.65);
    }

    private static double share(List<Sampler.Sample> samples, int seat, LongPredicate test) {
        return samples.stream()
                        .filter(sample -> test.test(sample.hands[seat]))
                        .mapToDouble(sample -> sample.weight)
                        .sum()
                / samples.stream().mapToDouble(sample -> sample.weight).sum();
    }

    private static Sampler sampler(Knowledge knowledge) {
        var infoSet = new InfoSet(knowledge);
        return new Sampler(
                infoSet,
                new BidModel(WEIGHTS.hands, new HandFeatures(infoSet.rules, infoSet.pack.all())),
                new Policy(WEIGHTS.cards, infoSet.evaluator().mindsBags()),
                new SplittableRandom(1));
    }
}
