package parlor.games.tricks.search;

import parlor.games.tricks.wire.Card;

import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Cards as the bits of a {@code long}, which a search needs for speed. A card is the index of its
 * bit. Each suit has 16 bits, with its lowest card first.
 */
public final class Bits {

    public static final int SUITS = 4;
    public static final int SUIT_WIDTH = 16;

    private static final long FIRST_SUIT = (1L << SUIT_WIDTH) - 1;

    private Bits() {}

    /** The bit of a card in its printed suit, with aces high. */
    @SuppressWarnings("EnumOrdinal") // Bits never leave memory.
    public static int index(Card card) {
        return card.suit().ordinal() * SUIT_WIDTH + card.rank().ordinal();
    }

    /** Some cards, each at its {@link #index}. */
    public static long of(Iterable<Card> cards) {
        long bits = 0;
        for (Card card : cards) {
            bits |= of(index(card));
        }
        return bits;
    }

    public static long of(int card) {
        return 1L << card;
    }

    public static long suit(int suit) {
        return FIRST_SUIT << (suit * SUIT_WIDTH);
    }

    public static int suitOf(int card) {
        return card >>> 4;
    }

    /** From 0, for the lowest card of its suit. */
    public static int rankOf(int card) {
        return card & (SUIT_WIDTH - 1);
    }

    public static boolean contains(long cards, int card) {
        return (cards & of(card)) != 0;
    }

    public static int count(long cards) {
        return Long.bitCount(cards);
    }

    public static int lowest(long cards) {
        return Long.numberOfTrailingZeros(cards);
    }

    public static int highest(long cards) {
        return Long.SIZE - 1 - Long.numberOfLeadingZeros(cards);
    }

    public static long withoutLowest(long cards) {
        return cards & (cards - 1);
    }

    /** The higher cards of the same suit. */
    public static long above(int card) {
        return (-2L << card) & suit(suitOf(card));
    }

    /** The lower cards of the same suit. */
    public static long below(int card) {
        return (of(card) - 1) & suit(suitOf(card));
    }

    /** The lowest of each run of cards that have only gone cards between them. */
    public static long lowestOfEachRun(long cards, long gone) {
        // Adding a bit just above a card carries it through the gone cards to the next live one.
        return cards & ~((cards << 1) + gone);
    }

    /** Lowest first. */
    public static IntStream stream(long cards) {
        return LongStream.iterate(cards, rest -> rest != 0, Bits::withoutLowest)
                .mapToInt(Bits::lowest);
    }
}
