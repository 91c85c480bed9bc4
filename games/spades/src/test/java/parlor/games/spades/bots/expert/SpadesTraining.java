package parlor.games.spades.bots.expert;

import parlor.games.spades.SpadesRules;
import parlor.games.tricks.Seats;
import parlor.games.tricks.Trainer;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.search.Dealer;

import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;

/** Trains the expert's network, on hands at all sorts of scores and under mixed house rules. */
final class SpadesTraining {

    private SpadesTraining() {}

    public static void main(String[] args) throws IOException {
        Trainer.run(args, SpadesExpert.ROWS, SpadesTraining::deal);
    }

    static SpadesPosition deal(RandomGenerator random) {
        var rules = new SpadesRules(
                500,
                false,
                random.nextInt(12) > 0,
                random.nextInt(10) == 0,
                SpadesRules.BlindNilRule.OFF,
                random.nextInt(12) == 0 ? 4 : 0,
                random.nextInt(8) == 0);
        int handsPlayed = random.nextInt(11);
        List<Integer> bags = Seats.eachTeam(
                team -> rules.bags() ? random.nextInt(Math.min(10, 1 + 3 * handsPlayed)) : 0);
        List<Integer> scores =
                Seats.eachTeam(team -> score(handsPlayed, rules.target(), random) + bags.get(team));
        Deck deck = Deck.of(rules);
        long[] hands = new Dealer(deck.all(), new int[] {13, 13, 13, 13}, new long[Seats.COUNT])
                .deal(random);
        var position = new SpadesPosition(
                new Stakes(rules, scores, bags), deck, hands, random.nextInt(Seats.COUNT));
        if (random.nextInt(6) == 0) {
            bidBoldNils(position, random);
        }
        return position;
    }

    /** Nobody would learn to bid nil before somebody had learned to play one. */
    private static void bidBoldNils(SpadesPosition position, RandomGenerator random) {
        while (position.isBidding()) {
            long hand = position.hand(position.turn());
            boolean nil = Bits.contains(position.options(), SpadesRules.NIL)
                    && !position.holdsNil(Seats.partnerOf(position.turn()))
                    && Bits.count(hand & SpadesPosition.TRUMPS) <= 3
                    && Bits.rankOf(Bits.highest((hand & SpadesPosition.TRUMPS) | 1))
                            < random.nextInt(8, 12);
            position.play(
                    nil
                            ? SpadesRules.NIL
                            : Math.max(
                                    Bits.lowest(position.legal() & ~1L),
                                    position.roughCount() + random.nextInt(2)));
        }
    }

    private static int score(int handsPlayed, int target, RandomGenerator random) {
        int score =
                10 * (int) (4.8 * handsPlayed + 6 * Math.sqrt(handsPlayed) * random.nextGaussian());
        return score < target ? score : score(handsPlayed, target, random);
    }
}
