package parlor.games.euchre.bots.expert;

import parlor.games.tricks.Seats;

/**
 * What a player thinks of each card once a trick has been led, seeing only their own hand. To take
 * is to beat the best card so far, and a card is sure if no opponent still to play can beat it. The
 * columns are those of {@link LeadHabits}.
 */
final class FollowHabits {
    private static final Habit TAKE = new Habit(56, 56, 56, 60, 46);
    private static final Habit TAKE_HEIGHT = new Habit(-3, -2, -3, -4, -1);
    private static final Habit TAKE_CHEAPLY = new Habit(-4, -5, -5, -7, -9);
    private static final Habit TAKE_SURELY = new Habit(11, 1, 15, 21, 7);
    private static final Habit TAKE_SURELY_AND_CHEAPLY = new Habit(4, 4, 5, 3, 12);
    private static final Habit TAKE_WITH_SIDE_MASTER = new Habit(14, 24, 17, 1, 24);
    private static final Habit TAKE_WITH_MASTER_TRUMP = new Habit(-2, 13, -8, -21, -20);
    private static final Habit TAKE_BEFORE_PARTNER = new Habit(-33, -19, -31, 0, -5);
    private static final Habit TAKE_BEFORE_MAKER = new Habit(0, -18, 1, 0, 25);
    private static final Habit TAKE_TWO_TRICKS_DOWN = new Habit(13, 9, 15, 13, 30);
    private static final Habit TAKE_THE_THIRD_TRICK = new Habit(-2, 0, -14, -12, -5);
    private static final Habit TAKE_FROM_PARTNER = new Habit(-30, -27, -23, 0, -51);
    private static final Habit TAKE_FROM_PARTNERS_MASTER = new Habit(-42, -42, -34, 0, -39);
    private static final Habit TAKE_FROM_SURE_PARTNER = new Habit(-17, -14, -29, 0, -16);
    private static final Habit TAKE_WITH_MASTERS_TO_LEAD = new Habit(3, 5, 6, 23, 1);

    private static final Habit RUFF = new Habit(8, 24, 6, 23, 12);
    private static final Habit RUFF_PARTNER = new Habit(-21, -16, -20, 0, -9);
    private static final Habit RUFF_BEFORE_PARTNER = new Habit(19, -3, 12, 0, -4);
    private static final Habit RUFF_LOSER_BEFORE_PARTNER = new Habit(-17, -17, -17, 0, -28);
    private static final Habit RUFF_WITH_MASTER = new Habit(-38, -42, -41, -29, -43);
    private static final Habit RUFF_WITH_LAST_TRUMP = new Habit(12, 7, 15, -23, 32);
    private static final Habit RUFF_FROM_GUARDED_TRUMP = new Habit(-7, -14, -8, -16, -43);
    private static final Habit RUFF_HIGH_BEFORE_A_VOID = new Habit(-1, -4, -5, 1, -29);

    private static final Habit THROW_HEIGHT = new Habit(-2, -1, -2, -7, -4);
    private static final Habit THROW_ABOVE_OWN_CARD = new Habit(1, 1, 1, 6, 0);
    private static final Habit THROW_TRUMP = new Habit(-42, -25, -29, -44, -28);
    private static final Habit THROW_MASTER = new Habit(2, 1, 3, -2, 8);
    private static final Habit THROW_ONLY_MASTER_OF_SUIT = new Habit(-23, -14, -12, -16, -25);
    private static final Habit THROW_SECOND_BEST = new Habit(-2, -1, 0, -2, -1);
    private static final Habit THROW_GUARD = new Habit(-3, -1, -2, 1, -5);
    private static final Habit THROW_UNDER_MASTER = new Habit(-2, -1, -2, 1, -5);
    private static final Habit THROW_SINGLETON = new Habit(1, 0, 0, 2, 0);
    private static final Habit THROW_SINGLETON_WITH_TRUMPS = new Habit(11, 12, 10, 13, 11);
    private static final Habit THROW_SUIT_OPPONENTS_LACK = new Habit(7, 11, 5, 15, 25);

    private static final int FEW = 2;

    private FollowHabits() {}

    static void weigh(Position position, Appeal appeal) {
        long hand = position.hand(position.turn());
        long rivals = position.opponentsMayHold();
        long masters = hand & ~Bits.below(rivals);
        long secondBest = hand & Bits.justUnderTops(rivals);
        long takers = position.legal() & position.overtakers();
        if (takers != Bits.NONE) {
            weighTaking(position, takers, masters, appeal);
            if ((takers & position.led()) == Bits.NONE) {
                weighRuffs(position, takers, masters, secondBest, appeal);
            }
        }
        weighThrows(position, position.legal() ^ takers, masters, secondBest, appeal);
    }

    private static void weighTaking(Position position, long takers, long masters, Appeal appeal) {
        int seat = position.turn();
        long trumps = position.trumps();
        long threats = threats(position);
        boolean mayBeRuffed = (threats & trumps) != Bits.NONE && isScarce(position, threats);
        long sure = ~Bits.below(threats) & (mayBeRuffed ? trumps : trumps | position.led());
        appeal.add(TAKE, takers);
        appeal.addByHeight(TAKE_HEIGHT, takers);
        appeal.add(TAKE_CHEAPLY, Bits.lowest(takers));
        appeal.add(TAKE_SURELY, takers & sure);
        appeal.add(TAKE_SURELY_AND_CHEAPLY, Bits.lowest(takers & sure));
        appeal.add(TAKE_WITH_SIDE_MASTER, takers & masters & ~trumps);
        appeal.add(TAKE_WITH_MASTER_TRUMP, takers & masters & trumps);
        appeal.addIf(isToPlay(position, Seats.partnerOf(seat)), TAKE_BEFORE_PARTNER, takers);
        appeal.addIf(isToPlay(position, position.contract().maker()), TAKE_BEFORE_MAKER, takers);
        appeal.addIf((masters & ~takers) != Bits.NONE, TAKE_WITH_MASTERS_TO_LEAD, takers);
        if (position.winner() == Seats.partnerOf(seat)) {
            long winning = position.winning();
            appeal.add(TAKE_FROM_PARTNER, takers);
            appeal.addIf(
                    (Bits.above(winning) & threats) == Bits.NONE,
                    TAKE_FROM_PARTNERS_MASTER,
                    takers);
            appeal.addIf((winning & sure) != Bits.NONE, TAKE_FROM_SURE_PARTNER, takers);
        } else {
            appeal.addIf(
                    position.tricksOf(Seats.leftOf(seat)) == 2,
                    TAKE_TWO_TRICKS_DOWN,
                    takers & sure);
            appeal.addIf(position.tricksOf(seat) == 2, TAKE_THE_THIRD_TRICK, takers & sure);
        }
    }

    private static void weighRuffs(
            Position position, long ruffs, long masters, long secondBest, Appeal appeal) {
        int partner = Seats.partnerOf(position.turn());
        long trumps = position.hand(position.turn()) & position.trumps();
        long threats = threats(position);
        appeal.add(RUFF, ruffs);
        appeal.addIf(position.winner() == partner, RUFF_PARTNER, ruffs);
        if (isToPlay(position, partner)) {
            long better = Bits.above(position.winning()) & position.mayHold(partner);
            appeal.add(
                    better == Bits.NONE ? RUFF_BEFORE_PARTNER : RUFF_LOSER_BEFORE_PARTNER, ruffs);
        }
        appeal.add(RUFF_WITH_MASTER, ruffs & masters);
        appeal.addIf(Bits.count(trumps) == 1, RUFF_WITH_LAST_TRUMP, ruffs);
        appeal.addIf(
                Bits.count(trumps) == 2 && (Bits.highest(trumps) & secondBest) != Bits.NONE,
                RUFF_FROM_GUARDED_TRUMP,
                ruffs);
        appeal.addIf(
                (threats & position.trumps()) != Bits.NONE && isScarce(position, threats),
                RUFF_HIGH_BEFORE_A_VOID,
                Bits.highest(ruffs));
    }

    private static void weighThrows(
            Position position, long losers, long masters, long secondBest, Appeal appeal) {
        long hand = position.hand(position.turn());
        appeal.addByHeight(THROW_HEIGHT, losers);
        appeal.add(THROW_ABOVE_OWN_CARD, losers & ~Bits.bottoms(hand));
        if ((hand & position.led()) != Bits.NONE) {
            return;
        }
        long side = losers & ~position.trumps();
        long pairs = Bits.pairs(hand);
        boolean hasTrumps = (hand & position.trumps()) != Bits.NONE;
        appeal.add(THROW_TRUMP, losers ^ side);
        appeal.add(THROW_MASTER, side & masters);
        appeal.add(THROW_ONLY_MASTER_OF_SUIT, side & Bits.singletons(masters));
        appeal.add(THROW_SECOND_BEST, side & secondBest);
        appeal.add(THROW_GUARD, side & pairs & Bits.below(secondBest));
        appeal.add(THROW_UNDER_MASTER, side & Bits.below(masters));
        appeal.add(
                hasTrumps ? THROW_SINGLETON_WITH_TRUMPS : THROW_SINGLETON,
                side & Bits.singletons(hand));
        appeal.add(THROW_SUIT_OPPONENTS_LACK, side & ~Bits.suitsOf(position.opponentsMayHold()));
    }

    /** What the opponents who have yet to play to this trick may hold. */
    private static long threats(Position position) {
        int left = Seats.leftOf(position.turn());
        int right = Seats.rightOf(position.turn());
        return (isToPlay(position, left) ? position.mayHold(left) : Bits.NONE)
                | (isToPlay(position, right) ? position.mayHold(right) : Bits.NONE);
    }

    /**
     * Whether a seat plays after the one on turn, which everyone can tell by counting its cards.
     */
    private static boolean isToPlay(Position position, int seat) {
        return seat != position.turn()
                && Bits.count(position.hand(seat)) == Bits.count(position.hand(position.turn()));
    }

    /** Whether so little of the suit led is left that those still to play may well have none. */
    private static boolean isScarce(Position position, long threats) {
        return Bits.count(threats & position.led()) <= FEW;
    }
}
