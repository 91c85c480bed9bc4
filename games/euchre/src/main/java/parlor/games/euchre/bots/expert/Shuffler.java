package parlor.games.euchre.bots.expert;

import org.jspecify.annotations.Nullable;

import parlor.games.euchre.EuchreRules;
import parlor.games.tricks.Seats;

import java.util.Arrays;
import java.util.Comparator;
import java.util.random.RandomGenerator;

/**
 * Deals the unseen cards at random in ways that fit the hard facts: the cards played, the suits
 * that seats have shown out of, and the upcard. By their weights, all such deals are equally
 * likely.
 */
final class Shuffler {
    private final InfoSet infoSet;
    private final HandSetup setup;

    /** By seat, the cards that it is known to have held at the first lead. */
    private final long[] known = new long[Seats.COUNT];

    private final long[] lacks = new long[Seats.COUNT];

    /** Seats with the fewest cards open to them go first, so that few deals come to a dead end. */
    private final int[] order;

    private final long unseen;
    private final long knownDiscard;

    Shuffler(InfoSet infoSet) {
        this.infoSet = infoSet;
        setup = infoSet.setup();
        Arrays.setAll(known, infoSet::playedBy);
        Arrays.setAll(lacks, infoSet::shownOutOf);
        known[infoSet.seat()] |= infoSet.hand();
        knownDiscard = placeUpcard();
        long seen = Arrays.stream(known).sum() | setup.upcard() | knownDiscard;
        unseen = setup.deck() & ~seen;
        order = Seats.ALL.stream()
                .sorted(Comparator.comparingInt(seat -> Bits.count(unseen & ~lacks[seat])))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Another dealer is taken to have kept the upcard until the play proves otherwise. */
    private long placeUpcard() {
        int dealer = setup.dealer();
        long upcard = setup.upcard();
        if (!infoSet.pickedUp()) {
            known[dealer] &= ~upcard;
        } else if (dealer != infoSet.seat() && (known[dealer] & upcard) == Bits.NONE) {
            if ((lacks[dealer] & upcard) != Bits.NONE
                    || Bits.count(known[dealer]) == EuchreRules.TRICKS) {
                return upcard;
            }
            known[dealer] |= upcard;
        }
        return infoSet.discard();
    }

    /** The real deal fits the facts, so some attempt will. */
    Sample deal(RandomGenerator random) {
        Sample sample;
        do {
            sample = attempt(random);
        } while (sample == null);
        return sample;
    }

    private @Nullable Sample attempt(RandomGenerator random) {
        long[] hands = known.clone();
        long stock = unseen;
        // A deal made from many alternatives comes up that much less often, so it counts for more.
        double alternatives = 1;
        for (int seat : order) {
            while (Bits.count(hands[seat]) < EuchreRules.TRICKS) {
                long open = stock & ~lacks[seat];
                if (open == Bits.NONE) {
                    return null;
                }
                alternatives *= Bits.count(open);
                long card = anyOf(open, random);
                hands[seat] |= card;
                stock ^= card;
            }
        }
        if (!infoSet.pickedUp()) {
            return new Sample(setup, hands, Bits.NONE, alternatives);
        }
        long discard = knownDiscard == Bits.NONE ? anyOf(stock, random) : knownDiscard;
        hands[setup.dealer()] = (hands[setup.dealer()] | discard) & ~setup.upcard();
        return new Sample(setup, hands, discard, alternatives);
    }

    private static long anyOf(long cards, RandomGenerator random) {
        long rest = cards;
        for (int skip = random.nextInt(Bits.count(cards)); skip > 0; skip--) {
            rest = Bits.withoutLowest(rest);
        }
        return Bits.lowest(rest);
    }
}
