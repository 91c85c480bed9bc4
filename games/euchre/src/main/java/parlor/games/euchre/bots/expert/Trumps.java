package parlor.games.euchre.bots.expert;

import parlor.games.tricks.Suits;
import parlor.games.tricks.policy.Position;
import parlor.games.tricks.search.Bits;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Suit;

/**
 * Rearranges printed cards for a choice of trumps, and back. Trumps become the last suit, with the
 * bowers above the ace, and the other suit of their colour becomes the first.
 */
final class Trumps {

    static final int NEXT_SUIT = 0;
    static final long ALL = Bits.suit(Position.TRUMP_SUIT);

    private static final int JACK = Bits.rankOf(Bits.index(Card.JACK_OF_CLUBS));
    private static final int TRUMP_JACK = Bits.lowest(ALL) + JACK;
    private static final int LEFT_BOWER = Bits.index(Card.ACE_OF_SPADES) + 1;
    private static final int RIGHT_BOWER = LEFT_BOWER + 1;
    private static final long EVEN_SUITS = Bits.suit(0) | Bits.suit(2);

    private Trumps() {}

    static int suitOf(Suit suit) {
        return Suits.ALL.indexOf(suit);
    }

    static long ranked(long printed, int trump) {
        return swapBowers(swapSuits(printed, trump));
    }

    static long printed(long ranked, int trump) {
        return swapSuits(swapBowers(ranked), trump);
    }

    /** Suits of one colour have numbers that add up to 3, and this keeps it so. */
    private static long swapSuits(long cards, int trump) {
        int change = trump ^ Position.TRUMP_SUIT;
        long swapped = (change & 2) == 0 ? cards : Long.rotateLeft(cards, 2 * Bits.SUIT_WIDTH);
        return (change & 1) == 0
                ? swapped
                : ((swapped & EVEN_SUITS) << Bits.SUIT_WIDTH)
                        | ((swapped >>> Bits.SUIT_WIDTH) & EVEN_SUITS);
    }

    private static long swapBowers(long cards) {
        return swap(swap(cards, TRUMP_JACK, RIGHT_BOWER), JACK, LEFT_BOWER);
    }

    private static long swap(long cards, int one, int other) {
        long differ = ((cards >>> one) ^ (cards >>> other)) & 1;
        return cards ^ (differ << one) ^ (differ << other);
    }
}
