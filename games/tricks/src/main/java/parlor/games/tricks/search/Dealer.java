package parlor.games.tricks.search;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Deals cards at random, so that every deal that keeps each place from its barred cards is equally
 * likely. It counts the deals that each choice leaves open, so it never has to try again.
 *
 * <p>A card is a bit of a {@code long}, in any layout. A place is a hand, or a pile out of play.
 */
public final class Dealer {

    private final int[] room;
    private final long[] barred;

    /** Those that some place is barred from come first. */
    private final int[] cards;

    private final int restricted;

    /** The room left in all places is one number, and this is what a card in each is worth. */
    private final int[] strides;

    /** By the room left, how many ways there are to deal the rest; NaN until counted. */
    private final double[] ways;

    private final boolean canDeal;

    /**
     * @param room how many cards each place gets
     * @param barred by place, the cards that it cannot get
     */
    public Dealer(long deck, int[] room, long[] barred) {
        this.room = room.clone();
        this.barred = barred.clone();
        long some = 0;
        strides = new int[room.length];
        int states = 1;
        for (int place = 0; place < room.length; place++) {
            some |= room[place] > 0 ? deck & barred[place] : 0;
            strides[place] = states;
            states *= Math.max(0, room[place]) + 1;
        }
        restricted = Long.bitCount(some);
        cards = IntStream.concat(Bits.stream(some), Bits.stream(deck & ~some)).toArray();
        ways = new double[restricted == 0 ? 0 : states];
        Arrays.fill(ways, Double.NaN);
        canDeal = Arrays.stream(room).allMatch(count -> count >= 0)
                && Arrays.stream(room).sum() == cards.length
                && (restricted == 0 || count(0, ways.length - 1, room.clone()) > 0);
    }

    /** Whether any deal fits. */
    public boolean canDeal() {
        return canDeal;
    }

    /** The cards that each place gets. */
    public long[] deal(RandomGenerator random) {
        if (!canDeal) {
            throw new IllegalStateException("No deal fits.");
        }
        var places = new long[room.length];
        int[] left = room.clone();
        int state = ways.length - 1;
        for (int i = 0; i < restricted; i++) {
            int place = placeFor(cards[i], random.nextDouble() * ways[state], state, left);
            places[place] |= Bits.of(cards[i]);
            left[place]--;
            state -= strides[place];
        }
        int next = restricted;
        for (int place = 0; place < places.length; place++) {
            boolean takesTheRest = next + left[place] == cards.length;
            for (int i = 0; i < left[place]; i++, next++) {
                int pick = takesTheRest ? next : next + below(cards.length - next, random);
                int card = cards[pick];
                cards[pick] = cards[next];
                cards[next] = card;
                places[place] |= Bits.of(card);
            }
        }
        return places;
    }

    private int placeFor(int card, double lot, int state, int[] left) {
        int chosen = -1;
        double rest = lot;
        for (int place = 0; place < left.length && rest >= 0; place++) {
            if (fits(card, place, left) && ways[state - strides[place]] > 0) {
                chosen = place;
                rest -= ways[state - strides[place]];
            }
        }
        return chosen;
    }

    private double count(int next, int state, int[] left) {
        if (Double.isNaN(ways[state])) {
            double sum = next == cards.length ? 1 : 0;
            for (int place = 0; place < left.length; place++) {
                if (next < cards.length && fits(cards[next], place, left)) {
                    left[place]--;
                    sum += count(next + 1, state - strides[place], left);
                    left[place]++;
                }
            }
            ways[state] = sum;
        }
        return ways[state];
    }

    private boolean fits(int card, int place, int[] left) {
        return left[place] > 0 && !Bits.contains(barred[place], card);
    }

    /** Like {@code nextInt(bound)}, but scales 32 random bits and so needs no division. */
    private static int below(int bound, RandomGenerator random) {
        return (int) ((Integer.toUnsignedLong(random.nextInt()) * bound) >>> Integer.SIZE);
    }
}
