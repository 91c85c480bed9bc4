package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreRules;
import parlor.games.tricks.Seats;

/**
 * What a player thinks of each lead, seeing only their own hand. A master is a card that no
 * opponent can beat in its suit. The columns are those of {@link Instinct#roleOf}: maker, maker's
 * partner, defender, loner, defender against a loner.
 */
final class LeadHabits {
    private static final Habit TRUMP = new Habit(-29, -13, -28, -7, -22);
    private static final Habit TRUMP_HEIGHT = new Habit(-1, 0, -1, 7, 1);
    private static final Habit MASTER_TRUMP = new Habit(26, 14, 25, 31, 21);
    private static final Habit MASTER_TRUMP_OF_SEVERAL = new Habit(-11, -1, -14, 4, -5);
    private static final Habit TWO_MASTER_TRUMPS = new Habit(6, -2, 9, 16, 10);
    private static final Habit BEST_TRUMP = new Habit(4, 0, 4, -6, -3);
    private static final Habit FROM_GUARDED_TRUMP = new Habit(-7, -4, -7, 6, -24);
    private static final Habit FROM_TWO_TRUMPS = new Habit(18, 14, 7, 16, -23);
    private static final Habit FROM_MANY_TRUMPS = new Habit(28, 19, 16, 16, -14);
    private static final Habit TRUMP_AT_ONCE = new Habit(-4, 9, 2, 1, -19);
    private static final Habit TRUMP_WITH_SIDE_MASTER = new Habit(34, 24, 23, 48, 12);
    private static final Habit TRUMP_WITH_NO_LOSER = new Habit(-6, -2, -7, -13, -7);
    private static final Habit TRUMP_WITH_ONE_SIDE_CARD = new Habit(11, 0, 12, 20, 14);
    private static final Habit TRUMP_WITH_FEW_OUT = new Habit(-4, -11, 3, -1, 4);
    private static final Habit TRUMP_WITH_NONE_OUT = new Habit(-20, -7, -22, -3, -3);
    private static final Habit TRUMP_PARTNER_LACKS = new Habit(12, 8, 17, -7, 13);
    private static final Habit TRUMP_ONE_OPPONENT_LACKS = new Habit(-6, -9, -13, 4, -19);
    private static final Habit TRUMP_ONE_TRICK_DOWN = new Habit(-1, -1, 4, -23, 9);
    private static final Habit TRUMP_TWO_TRICKS_DOWN = new Habit(33, 28, 40, 17, 49);
    private static final Habit TRUMP_TWO_TRICKS_UP = new Habit(-14, -4, -26, -15, -25);
    private static final Habit TRUMP_FOR_THE_MARCH = new Habit(10, 10, 12, 21, 14);
    private static final Habit MASTER_FOR_THE_THIRD_TRICK = new Habit(12, 9, 20, 9, 8);

    private static final Habit SIDE_HEIGHT = new Habit(0, 0, 0, 4, 0);
    private static final Habit SIDE_MASTER = new Habit(15, 16, 17, 26, 8);
    private static final Habit SIDE_MASTER_AT_ONCE = new Habit(-9, 3, -6, -15, -2);
    private static final Habit SIDE_MASTER_UNRUFFABLE = new Habit(9, 9, 17, 23, 14);
    private static final Habit ONLY_SIDE_MASTER = new Habit(5, 1, -3, 11, -4);
    private static final Habit SIDE_SECOND_BEST = new Habit(0, 1, 1, 7, 0);
    private static final Habit UNDER_OWN_CARD = new Habit(-1, -3, -2, 0, -6);
    private static final Habit SINGLETON = new Habit(0, 1, 1, 4, -2);
    private static final Habit SINGLETON_WITH_TRUMPS = new Habit(-3, -1, 0, 8, 0);
    private static final Habit SCARCE_SUIT = new Habit(-1, -4, 1, 3, 2);
    private static final Habit SCARCE_MASTER = new Habit(1, 0, -2, 4, 1);
    private static final Habit PLENTIFUL_SUIT = new Habit(0, 1, 1, -3, -4);
    private static final Habit PARTNER_MAY_RUFF = new Habit(0, -1, 2, 0, 11);
    private static final Habit LEFT_MAY_RUFF = new Habit(1, 2, -1, 7, -2);
    private static final Habit RIGHT_MAY_RUFF = new Habit(-1, -2, -6, -3, -2);

    private static final int FEW = 2;
    private static final int PLENTY = 4;

    private LeadHabits() {}

    static void weigh(Position position, Appeal appeal) {
        long hand = position.hand(position.turn());
        long rivals = position.opponentsMayHold();
        long masters = hand & ~Bits.below(rivals);
        long secondBest = hand & Bits.justUnderTops(rivals);
        if ((hand & position.trumps()) != Bits.NONE) {
            weighTrumps(position, masters, secondBest, appeal);
        }
        weighSideSuits(position, masters, secondBest, appeal);
    }

    private static void weighTrumps(
            Position position, long masters, long secondBest, Appeal appeal) {
        int seat = position.turn();
        long trumps = position.hand(seat) & position.trumps();
        long side = position.hand(seat) ^ trumps;
        int length = Bits.count(trumps);
        int out = Bits.count(position.opponentsMayHold() & position.trumps());
        int won = position.tricksOf(seat);
        int lost = position.tricksOf(Seats.leftOf(seat));
        appeal.add(TRUMP, trumps);
        appeal.addByHeight(TRUMP_HEIGHT, trumps);
        appeal.add(MASTER_TRUMP, trumps & masters);
        appeal.addIf(length > 1, MASTER_TRUMP_OF_SEVERAL, trumps & masters);
        appeal.addIf(Bits.count(trumps & masters) > 1, TWO_MASTER_TRUMPS, trumps & masters);
        appeal.add(BEST_TRUMP, Bits.highest(trumps));
        appeal.addIf(length == 2 && (trumps & secondBest) != Bits.NONE, FROM_GUARDED_TRUMP, trumps);
        appeal.addIf(length == 2, FROM_TWO_TRUMPS, trumps);
        appeal.addIf(length > 2, FROM_MANY_TRUMPS, trumps);
        appeal.addIf(won + lost == 0, TRUMP_AT_ONCE, trumps);
        appeal.addIf((side & masters) != Bits.NONE, TRUMP_WITH_SIDE_MASTER, trumps);
        appeal.addIf((side & ~masters) == Bits.NONE, TRUMP_WITH_NO_LOSER, trumps);
        appeal.addIf(Bits.count(side) == 1, TRUMP_WITH_ONE_SIDE_CARD, trumps);
        appeal.addIf(out <= FEW, TRUMP_WITH_FEW_OUT, trumps);
        appeal.addIf(out == 0, TRUMP_WITH_NONE_OUT, trumps);
        appeal.addIf(!mayTrump(position, Seats.partnerOf(seat)), TRUMP_PARTNER_LACKS, trumps);
        appeal.addIf(
                mayTrump(position, Seats.leftOf(seat)) != mayTrump(position, Seats.rightOf(seat)),
                TRUMP_ONE_OPPONENT_LACKS,
                trumps);
        appeal.addIf(lost == 1, TRUMP_ONE_TRICK_DOWN, trumps);
        appeal.addIf(lost == 2, TRUMP_TWO_TRICKS_DOWN, trumps);
        appeal.addIf(won == 2, TRUMP_TWO_TRICKS_UP, trumps);
        appeal.addIf(won > 2 && lost == 0, TRUMP_FOR_THE_MARCH, trumps);
        appeal.addIf(won == 2, MASTER_FOR_THE_THIRD_TRICK, trumps & masters);
    }

    private static void weighSideSuits(
            Position position, long masters, long secondBest, Appeal appeal) {
        int seat = position.turn();
        long hand = position.hand(seat);
        long side = hand & ~position.trumps();
        long rivals = position.opponentsMayHold();
        appeal.addByHeight(SIDE_HEIGHT, side);
        appeal.add(SIDE_MASTER, side & masters);
        appeal.addIf(Bits.count(hand) == EuchreRules.TRICKS, SIDE_MASTER_AT_ONCE, side & masters);
        appeal.addIf(
                (rivals & position.trumps()) == Bits.NONE, SIDE_MASTER_UNRUFFABLE, side & masters);
        appeal.addIf(Bits.count(side & masters) == 1, ONLY_SIDE_MASTER, side & masters);
        appeal.add(SIDE_SECOND_BEST, side & secondBest);
        appeal.add(UNDER_OWN_CARD, side & Bits.below(side));
        appeal.add(side == hand ? SINGLETON : SINGLETON_WITH_TRUMPS, Bits.singletons(side));
        for (int suit = 0; suit < Bits.SUITS; suit++) {
            long cards = side & Bits.lane(suit);
            int out = Bits.count(rivals & Bits.lane(suit));
            appeal.addIf(out <= FEW, SCARCE_SUIT, cards);
            appeal.addIf(out <= FEW, SCARCE_MASTER, cards & masters);
            appeal.addIf(out > PLENTY, PLENTIFUL_SUIT, cards);
        }
        appeal.add(PARTNER_MAY_RUFF, side & mayRuff(position, Seats.partnerOf(seat)));
        appeal.add(LEFT_MAY_RUFF, side & mayRuff(position, Seats.leftOf(seat)));
        appeal.add(RIGHT_MAY_RUFF, side & mayRuff(position, Seats.rightOf(seat)));
    }

    private static boolean mayTrump(Position position, int seat) {
        return (position.mayHold(seat) & position.trumps()) != Bits.NONE;
    }

    /** The suits that a seat is known to be out of, if it may still have a trump. */
    private static long mayRuff(Position position, int seat) {
        return mayTrump(position, seat) ? ~Bits.suitsOf(position.mayHold(seat)) : Bits.NONE;
    }
}
