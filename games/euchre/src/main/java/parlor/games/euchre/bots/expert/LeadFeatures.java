package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreRules;
import parlor.games.tricks.Seats;

/**
 * What a player thinks of each lead, seeing only their own hand. A master is a card that no
 * opponent can beat in its suit. The columns are those of {@link Policy#roleOf}: maker, maker's
 * partner, defender, loner, defender against a loner.
 */
final class LeadFeatures {
    private static final Feature TRUMP = new Feature(-29, -13, -28, -7, -22);
    private static final Feature TRUMP_HEIGHT = new Feature(-1, 0, -1, 7, 1);
    private static final Feature MASTER_TRUMP = new Feature(26, 14, 25, 31, 21);
    private static final Feature MASTER_TRUMP_OF_SEVERAL = new Feature(-11, -1, -14, 4, -5);
    private static final Feature TWO_MASTER_TRUMPS = new Feature(6, -2, 9, 16, 10);
    private static final Feature BEST_TRUMP = new Feature(4, 0, 4, -6, -3);
    private static final Feature FROM_GUARDED_TRUMP = new Feature(-7, -4, -7, 6, -24);
    private static final Feature FROM_TWO_TRUMPS = new Feature(18, 14, 7, 16, -23);
    private static final Feature FROM_MANY_TRUMPS = new Feature(28, 19, 16, 16, -14);
    private static final Feature TRUMP_AT_ONCE = new Feature(-4, 9, 2, 1, -19);
    private static final Feature TRUMP_WITH_SIDE_MASTER = new Feature(34, 24, 23, 48, 12);
    private static final Feature TRUMP_WITH_NO_LOSER = new Feature(-6, -2, -7, -13, -7);
    private static final Feature TRUMP_WITH_ONE_SIDE_CARD = new Feature(11, 0, 12, 20, 14);
    private static final Feature TRUMP_WITH_FEW_OUT = new Feature(-4, -11, 3, -1, 4);
    private static final Feature TRUMP_WITH_NONE_OUT = new Feature(-20, -7, -22, -3, -3);
    private static final Feature TRUMP_PARTNER_LACKS = new Feature(12, 8, 17, -7, 13);
    private static final Feature TRUMP_ONE_OPPONENT_LACKS = new Feature(-6, -9, -13, 4, -19);
    private static final Feature TRUMP_ONE_TRICK_DOWN = new Feature(-1, -1, 4, -23, 9);
    private static final Feature TRUMP_TWO_TRICKS_DOWN = new Feature(33, 28, 40, 17, 49);
    private static final Feature TRUMP_TWO_TRICKS_UP = new Feature(-14, -4, -26, -15, -25);
    private static final Feature TRUMP_FOR_THE_MARCH = new Feature(10, 10, 12, 21, 14);
    private static final Feature MASTER_FOR_THE_THIRD_TRICK = new Feature(12, 9, 20, 9, 8);

    private static final Feature SIDE_HEIGHT = new Feature(0, 0, 0, 4, 0);
    private static final Feature SIDE_MASTER = new Feature(15, 16, 17, 26, 8);
    private static final Feature SIDE_MASTER_AT_ONCE = new Feature(-9, 3, -6, -15, -2);
    private static final Feature SIDE_MASTER_UNRUFFABLE = new Feature(9, 9, 17, 23, 14);
    private static final Feature ONLY_SIDE_MASTER = new Feature(5, 1, -3, 11, -4);
    private static final Feature SIDE_SECOND_BEST = new Feature(0, 1, 1, 7, 0);
    private static final Feature UNDER_OWN_CARD = new Feature(-1, -3, -2, 0, -6);
    private static final Feature SINGLETON = new Feature(0, 1, 1, 4, -2);
    private static final Feature SINGLETON_WITH_TRUMPS = new Feature(-3, -1, 0, 8, 0);
    private static final Feature SCARCE_SUIT = new Feature(-1, -4, 1, 3, 2);
    private static final Feature SCARCE_MASTER = new Feature(1, 0, -2, 4, 1);
    private static final Feature PLENTIFUL_SUIT = new Feature(0, 1, 1, -3, -4);
    private static final Feature PARTNER_MAY_RUFF = new Feature(0, -1, 2, 0, 11);
    private static final Feature LEFT_MAY_RUFF = new Feature(1, 2, -1, 7, -2);
    private static final Feature RIGHT_MAY_RUFF = new Feature(-1, -2, -6, -3, -2);

    private static final int FEW = 2;
    private static final int PLENTY = 4;

    private LeadFeatures() {}

    static void weigh(Position position, MoveScores scores) {
        long hand = position.hand(position.turn());
        long rivals = position.opponentsMayHold();
        long masters = hand & ~Bits.below(rivals);
        long secondBest = hand & Bits.justUnderTops(rivals);
        if ((hand & position.trumps()) != Bits.NONE) {
            weighTrumps(position, masters, secondBest, scores);
        }
        weighSideSuits(position, masters, secondBest, scores);
    }

    private static void weighTrumps(
            Position position, long masters, long secondBest, MoveScores scores) {
        int seat = position.turn();
        long trumps = position.hand(seat) & position.trumps();
        long side = position.hand(seat) ^ trumps;
        int length = Bits.count(trumps);
        int out = Bits.count(position.opponentsMayHold() & position.trumps());
        int won = position.tricksOf(seat);
        int lost = position.tricksOf(Seats.leftOf(seat));
        scores.add(TRUMP, trumps);
        scores.addByHeight(TRUMP_HEIGHT, trumps);
        scores.add(MASTER_TRUMP, trumps & masters);
        scores.addIf(length > 1, MASTER_TRUMP_OF_SEVERAL, trumps & masters);
        scores.addIf(Bits.count(trumps & masters) > 1, TWO_MASTER_TRUMPS, trumps & masters);
        scores.add(BEST_TRUMP, Bits.highest(trumps));
        scores.addIf(length == 2 && (trumps & secondBest) != Bits.NONE, FROM_GUARDED_TRUMP, trumps);
        scores.addIf(length == 2, FROM_TWO_TRUMPS, trumps);
        scores.addIf(length > 2, FROM_MANY_TRUMPS, trumps);
        scores.addIf(won + lost == 0, TRUMP_AT_ONCE, trumps);
        scores.addIf((side & masters) != Bits.NONE, TRUMP_WITH_SIDE_MASTER, trumps);
        scores.addIf((side & ~masters) == Bits.NONE, TRUMP_WITH_NO_LOSER, trumps);
        scores.addIf(Bits.count(side) == 1, TRUMP_WITH_ONE_SIDE_CARD, trumps);
        scores.addIf(out <= FEW, TRUMP_WITH_FEW_OUT, trumps);
        scores.addIf(out == 0, TRUMP_WITH_NONE_OUT, trumps);
        scores.addIf(!mayTrump(position, Seats.partnerOf(seat)), TRUMP_PARTNER_LACKS, trumps);
        scores.addIf(
                mayTrump(position, Seats.leftOf(seat)) != mayTrump(position, Seats.rightOf(seat)),
                TRUMP_ONE_OPPONENT_LACKS,
                trumps);
        scores.addIf(lost == 1, TRUMP_ONE_TRICK_DOWN, trumps);
        scores.addIf(lost == 2, TRUMP_TWO_TRICKS_DOWN, trumps);
        scores.addIf(won == 2, TRUMP_TWO_TRICKS_UP, trumps);
        scores.addIf(won > 2 && lost == 0, TRUMP_FOR_THE_MARCH, trumps);
        scores.addIf(won == 2, MASTER_FOR_THE_THIRD_TRICK, trumps & masters);
    }

    private static void weighSideSuits(
            Position position, long masters, long secondBest, MoveScores scores) {
        int seat = position.turn();
        long hand = position.hand(seat);
        long side = hand & ~position.trumps();
        long rivals = position.opponentsMayHold();
        scores.addByHeight(SIDE_HEIGHT, side);
        scores.add(SIDE_MASTER, side & masters);
        scores.addIf(Bits.count(hand) == EuchreRules.TRICKS, SIDE_MASTER_AT_ONCE, side & masters);
        scores.addIf(
                (rivals & position.trumps()) == Bits.NONE, SIDE_MASTER_UNRUFFABLE, side & masters);
        scores.addIf(Bits.count(side & masters) == 1, ONLY_SIDE_MASTER, side & masters);
        scores.add(SIDE_SECOND_BEST, side & secondBest);
        scores.add(UNDER_OWN_CARD, side & Bits.below(side));
        scores.add(side == hand ? SINGLETON : SINGLETON_WITH_TRUMPS, Bits.singletons(side));
        for (int suit = 0; suit < Bits.SUITS; suit++) {
            long cards = side & Bits.lane(suit);
            int out = Bits.count(rivals & Bits.lane(suit));
            scores.addIf(out <= FEW, SCARCE_SUIT, cards);
            scores.addIf(out <= FEW, SCARCE_MASTER, cards & masters);
            scores.addIf(out > PLENTY, PLENTIFUL_SUIT, cards);
        }
        scores.add(PARTNER_MAY_RUFF, side & mayRuff(position, Seats.partnerOf(seat)));
        scores.add(LEFT_MAY_RUFF, side & mayRuff(position, Seats.leftOf(seat)));
        scores.add(RIGHT_MAY_RUFF, side & mayRuff(position, Seats.rightOf(seat)));
    }

    private static boolean mayTrump(Position position, int seat) {
        return (position.mayHold(seat) & position.trumps()) != Bits.NONE;
    }

    /** The suits that a seat is known to be out of, if it may still have a trump. */
    private static long mayRuff(Position position, int seat) {
        return mayTrump(position, seat) ? ~Bits.suitsOf(position.mayHold(seat)) : Bits.NONE;
    }
}
