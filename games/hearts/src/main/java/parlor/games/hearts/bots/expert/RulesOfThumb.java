package parlor.games.hearts.bots.expert;

import parlor.games.tricks.search.Bits;

/**
 * What every book tells a beginner: duck high, lead low, and be rid of the queen and high cards.
 */
final class RulesOfThumb {

    private static final long QUEEN = Bits.of(HeartsPosition.QUEEN);
    private static final long SPADES = Bits.suit(Bits.suitOf(HeartsPosition.QUEEN));

    private RulesOfThumb() {}

    static long choose(HeartsPosition position) {
        long options = position.options();
        long hand = position.hand(position.turn());
        long topSpades = Bits.contains(position.unseen() | hand, HeartsPosition.QUEEN)
                ? QUEEN | Bits.above(HeartsPosition.QUEEN)
                : 0;
        if (position.role() == 2) {
            return (options & topSpades) != 0
                    ? Long.lowestOneBit(options & topSpades)
                    : extremes(position, options, 1);
        }
        if (position.isLeading()) {
            long drawing = (position.unseen() & QUEEN) != 0 && (hand & topSpades) == 0
                    ? options & SPADES
                    : 0;
            return Long.lowestOneBit(drawing) | extremes(position, options & ~topSpades, -1);
        }
        long losers = options & ~position.overtakers();
        long winners = options & ~losers & ~QUEEN;
        boolean last = position.cardsInTrick() == position.seats() - 1;
        boolean free = position.isPointFree()
                || (last && (position.trick() & HeartsPosition.PENALTIES) == 0);
        if ((losers & QUEEN) != 0) {
            return QUEEN;
        }
        if (winners != 0 && (free || (last && losers == 0))) {
            return Long.highestOneBit(winners);
        }
        return losers != 0 ? Long.highestOneBit(losers) : Long.lowestOneBit(winners);
    }

    /** The highest of some cards in any suit, or with a sign of -1 the lowest. */
    private static long extremes(HeartsPosition position, long cards, int sign) {
        long best = 0;
        int most = Integer.MIN_VALUE;
        for (long rest = cards; rest != 0; rest = Bits.withoutLowest(rest)) {
            int card = Bits.lowest(rest);
            int height = sign * position.unseenBelow(card);
            if (height >= most) {
                best = (height > most ? 0 : best) | Bits.of(card);
                most = height;
            }
        }
        return best;
    }
}
