package parlor.games.euchre.bots.expert;

import parlor.games.tricks.Suits;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Rank;

import java.util.EnumSet;
import java.util.List;

/**
 * Sets of Euchre cards as the bits of a {@code long}; one card is a set of one.
 *
 * <p>Each suit has a lane of 16 bits, with its seven in the lowest and its ace in the eighth. Once
 * trump is made, {@link #withBowers} moves two jacks to the ninth and tenth bits of the trump lane.
 * Then a card follows suit if it is in the same lane, and of two in a lane the larger number wins.
 */
final class Bits {
    static final int SUITS = 4;
    static final long NONE = 0;

    private static final int LANE_WIDTH = 16;
    private static final int CARDS_PER_LANE = 10;

    static final long SEVENS = 0x0001_0001_0001_0001L;
    static final long JACKS = SEVENS << 4;
    static final long QUEENS = SEVENS << 5;
    static final long KINGS = SEVENS << 6;
    static final long ACES = SEVENS << 7;
    static final long LEFT_BOWER = SEVENS << 8;
    static final long RIGHT_BOWER = SEVENS << 9;
    static final long BOWERS = LEFT_BOWER | RIGHT_BOWER;

    /** The spare bit above each lane's cards, which catches carries and lends to borrows. */
    private static final long GUARDS = SEVENS << CARDS_PER_LANE;

    static final long ALL = GUARDS - SEVENS;

    private static final long FIRST_LANE = (1L << CARDS_PER_LANE) - 1;
    private static final List<Rank> RANKS = List.copyOf(EnumSet.range(Rank.SEVEN, Rank.ACE));

    private Bits() {}

    static long of(Card card) {
        return 1L << (LANE_WIDTH * Suits.ALL.indexOf(card.suit()) + RANKS.indexOf(card.rank()));
    }

    static long of(Iterable<Card> cards) {
        long bits = NONE;
        for (Card card : cards) {
            bits |= of(card);
        }
        return bits;
    }

    /** Every card of a suit, given by its place in {@link Suits#ALL}. */
    static long lane(int suit) {
        return FIRST_LANE << (LANE_WIDTH * suit);
    }

    static int suitOf(long card) {
        return Long.numberOfTrailingZeros(card) / LANE_WIDTH;
    }

    /** From 0 for a seven to 9 for the right bower. */
    static int height(long card) {
        return Long.numberOfTrailingZeros(card) % LANE_WIDTH;
    }

    /** The other suit of the same colour, which players call "next". */
    static int nextSuit(int suit) {
        return SUITS - 1 - suit;
    }

    /** The same cards, with any bowers moved to the top of the trump lane. */
    static long withBowers(long cards, int trump) {
        long right = cards & JACKS & lane(trump);
        long left = cards & JACKS & lane(nextSuit(trump));
        long bowers = (right == NONE ? NONE : RIGHT_BOWER) | (left == NONE ? NONE : LEFT_BOWER);
        return (cards ^ right ^ left) | (bowers & lane(trump));
    }

    /** Undoes {@link #withBowers}. */
    static long asPrinted(long cards, int trump) {
        long right = (cards & RIGHT_BOWER) == NONE ? NONE : lane(trump);
        long left = (cards & LEFT_BOWER) == NONE ? NONE : lane(nextSuit(trump));
        return (cards & ~BOWERS) | (JACKS & (right | left));
    }

    static int count(long cards) {
        return Long.bitCount(cards);
    }

    static long lowest(long cards) {
        return Long.lowestOneBit(cards);
    }

    static long highest(long cards) {
        return Long.highestOneBit(cards);
    }

    static long withoutLowest(long cards) {
        return cards & (cards - 1);
    }

    /** The whole of each suit that is among the cards. */
    static long suitsOf(long cards) {
        long carries = (cards + ALL) & GUARDS;
        return carries - (carries >>> CARDS_PER_LANE);
    }

    /** Every card that one of these outranks in its own suit. */
    static long below(long cards) {
        long lower = (cards >>> 1) & ALL;
        lower |= (lower >>> 1) & ALL;
        lower |= (lower >>> 2) & ALL;
        lower |= (lower >>> 4) & ALL;
        return lower | ((lower >>> 1) & ALL);
    }

    /** The cards of its suit that outrank this one. */
    static long above(long card) {
        return lane(suitOf(card)) & -(card << 1);
    }

    /** The highest of each suit. */
    static long tops(long cards) {
        return cards & ~below(cards);
    }

    /** The lowest of each suit. */
    static long bottoms(long cards) {
        return cards & ~((cards | GUARDS) - SEVENS);
    }

    /** The cards that are alone in their suits. */
    static long singletons(long cards) {
        return tops(cards) & bottoms(cards);
    }

    /** The cards that are one of exactly two in their suits. */
    static long pairs(long cards) {
        return cards & suitsOf(singletons(cards ^ tops(cards)));
    }

    /** Every card that exactly one of these outranks in its own suit. */
    static long justUnderTops(long cards) {
        return below(cards) & ~below(cards ^ tops(cards));
    }

    /** Every card that would take the trick from the one that is winning it. */
    static long beating(long winning, long trumps) {
        return above(winning) | ((winning & trumps) == NONE ? trumps : NONE);
    }

    /** The cards that may be played to a trick; {@code led} is a lane, or none for the leader. */
    static long playable(long hand, long led) {
        return (hand & led) == NONE ? hand : hand & led;
    }
}
