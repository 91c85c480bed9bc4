package parlor.games.spades.bots.expert;

/**
 * Cards as the bits of a {@code long}, which a search needs for speed. A card is the index of its
 * bit. Each suit has 16 bits, with its lowest card first, and trumps come last.
 */
final class Bits {
    static final int SUITS = 4;
    static final int SUIT_WIDTH = 16;
    static final int TRUMP_SUIT = SUITS - 1;

    private static final long FIRST_SUIT = (1L << SUIT_WIDTH) - 1;

    static final long TRUMPS = suit(TRUMP_SUIT);

    private Bits() {}

    static long of(int card) {
        return 1L << card;
    }

    static long suit(int suit) {
        return FIRST_SUIT << (suit * SUIT_WIDTH);
    }

    static int suitOf(int card) {
        return card / SUIT_WIDTH;
    }

    /** From 0, for the lowest card of its suit. */
    static int rankOf(int card) {
        return card % SUIT_WIDTH;
    }

    static boolean isTrump(int card) {
        return suitOf(card) == TRUMP_SUIT;
    }

    static boolean contains(long cards, int card) {
        return (cards & of(card)) != 0;
    }

    static int count(long cards) {
        return Long.bitCount(cards);
    }

    static int lowest(long cards) {
        return Long.numberOfTrailingZeros(cards);
    }

    static int highest(long cards) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(cards);
    }

    static long withoutLowest(long cards) {
        return cards & (cards - 1);
    }

    /** The higher cards of the same suit. */
    static long above(int card) {
        return (-2L << card) & suit(suitOf(card));
    }

    /** The lower cards of the same suit. */
    static long below(int card) {
        return (of(card) - 1) & suit(suitOf(card));
    }

    /** The cards that would take a trick from this one. */
    static long beating(int card) {
        return isTrump(card) ? above(card) : above(card) | TRUMPS;
    }

    /** The lowest of each run of cards that have only gone cards between them. */
    static long lowestOfEachRun(long cards, long gone) {
        // Adding a bit just above a card carries it through the gone cards to the next live one.
        long nextLive = (cards << 1) + gone;
        return cards & ~nextLive;
    }
}
