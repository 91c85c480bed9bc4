package parlor.games.euchre.bots.expert;

import parlor.games.tricks.Seats;

/**
 * What a player thinks of each card once a trick has been led, seeing only their own hand. To take
 * is to beat the best card so far, and a card is sure if no opponent still to play can beat it. The
 * columns are those of {@link LeadFeatures}.
 */
final class FollowFeatures {
    private static final Feature TAKE = new Feature(56, 56, 56, 60, 46);
    private static final Feature TAKE_HEIGHT = new Feature(-3, -2, -3, -4, -1);
    private static final Feature TAKE_CHEAPLY = new Feature(-4, -5, -5, -7, -9);
    private static final Feature TAKE_SURELY = new Feature(11, 1, 15, 21, 7);
    private static final Feature TAKE_SURELY_AND_CHEAPLY = new Feature(4, 4, 5, 3, 12);
    private static final Feature TAKE_WITH_SIDE_MASTER = new Feature(14, 24, 17, 1, 24);
    private static final Feature TAKE_WITH_MASTER_TRUMP = new Feature(-2, 13, -8, -21, -20);
    private static final Feature TAKE_BEFORE_PARTNER = new Feature(-33, -19, -31, 0, -5);
    private static final Feature TAKE_BEFORE_MAKER = new Feature(0, -18, 1, 0, 25);
    private static final Feature TAKE_TWO_TRICKS_DOWN = new Feature(13, 9, 15, 13, 30);
    private static final Feature TAKE_THE_THIRD_TRICK = new Feature(-2, 0, -14, -12, -5);
    private static final Feature TAKE_FROM_PARTNER = new Feature(-30, -27, -23, 0, -51);
    private static final Feature TAKE_FROM_PARTNERS_MASTER = new Feature(-42, -42, -34, 0, -39);
    private static final Feature TAKE_FROM_SURE_PARTNER = new Feature(-17, -14, -29, 0, -16);
    private static final Feature TAKE_WITH_MASTERS_TO_LEAD = new Feature(3, 5, 6, 23, 1);

    private static final Feature RUFF = new Feature(8, 24, 6, 23, 12);
    private static final Feature RUFF_PARTNER = new Feature(-21, -16, -20, 0, -9);
    private static final Feature RUFF_BEFORE_PARTNER = new Feature(19, -3, 12, 0, -4);
    private static final Feature RUFF_LOSER_BEFORE_PARTNER = new Feature(-17, -17, -17, 0, -28);
    private static final Feature RUFF_WITH_MASTER = new Feature(-38, -42, -41, -29, -43);
    private static final Feature RUFF_WITH_LAST_TRUMP = new Feature(12, 7, 15, -23, 32);
    private static final Feature RUFF_FROM_GUARDED_TRUMP = new Feature(-7, -14, -8, -16, -43);
    private static final Feature RUFF_HIGH_BEFORE_A_VOID = new Feature(-1, -4, -5, 1, -29);

    private static final Feature THROW_HEIGHT = new Feature(-2, -1, -2, -7, -4);
    private static final Feature THROW_ABOVE_OWN_CARD = new Feature(1, 1, 1, 6, 0);
    private static final Feature THROW_TRUMP = new Feature(-42, -25, -29, -44, -28);
    private static final Feature THROW_MASTER = new Feature(2, 1, 3, -2, 8);
    private static final Feature THROW_ONLY_MASTER_OF_SUIT = new Feature(-23, -14, -12, -16, -25);
    private static final Feature THROW_SECOND_BEST = new Feature(-2, -1, 0, -2, -1);
    private static final Feature THROW_GUARD = new Feature(-3, -1, -2, 1, -5);
    private static final Feature THROW_UNDER_MASTER = new Feature(-2, -1, -2, 1, -5);
    private static final Feature THROW_SINGLETON = new Feature(1, 0, 0, 2, 0);
    private static final Feature THROW_SINGLETON_WITH_TRUMPS = new Feature(11, 12, 10, 13, 11);
    private static final Feature THROW_SUIT_OPPONENTS_LACK = new Feature(7, 11, 5, 15, 25);

    private static final int FEW = 2;

    private FollowFeatures() {}

    static void weigh(Position position, MoveScores scores) {
        long hand = position.hand(position.turn());
        long rivals = position.opponentsMayHold();
        long masters = hand & ~Bits.below(rivals);
        long secondBest = hand & Bits.justUnderTops(rivals);
        long takers = position.legal() & position.overtakers();
        if (takers != Bits.NONE) {
            weighTaking(position, takers, masters, scores);
            if ((takers & position.led()) == Bits.NONE) {
                weighRuffs(position, takers, masters, secondBest, scores);
            }
        }
        weighThrows(position, position.legal() ^ takers, masters, secondBest, scores);
    }

    private static void weighTaking(
            Position position, long takers, long masters, MoveScores scores) {
        int seat = position.turn();
        long trumps = position.trumps();
        long threats = threats(position);
        boolean mayBeRuffed = (threats & trumps) != Bits.NONE && isScarce(position, threats);
        long sure = ~Bits.below(threats) & (mayBeRuffed ? trumps : trumps | position.led());
        scores.add(TAKE, takers);
        scores.addByHeight(TAKE_HEIGHT, takers);
        scores.add(TAKE_CHEAPLY, Bits.lowest(takers));
        scores.add(TAKE_SURELY, takers & sure);
        scores.add(TAKE_SURELY_AND_CHEAPLY, Bits.lowest(takers & sure));
        scores.add(TAKE_WITH_SIDE_MASTER, takers & masters & ~trumps);
        scores.add(TAKE_WITH_MASTER_TRUMP, takers & masters & trumps);
        scores.addIf(isToPlay(position, Seats.partnerOf(seat)), TAKE_BEFORE_PARTNER, takers);
        scores.addIf(isToPlay(position, position.contract().maker()), TAKE_BEFORE_MAKER, takers);
        scores.addIf((masters & ~takers) != Bits.NONE, TAKE_WITH_MASTERS_TO_LEAD, takers);
        if (position.winner() == Seats.partnerOf(seat)) {
            long winning = position.winning();
            scores.add(TAKE_FROM_PARTNER, takers);
            scores.addIf(
                    (Bits.above(winning) & threats) == Bits.NONE,
                    TAKE_FROM_PARTNERS_MASTER,
                    takers);
            scores.addIf((winning & sure) != Bits.NONE, TAKE_FROM_SURE_PARTNER, takers);
        } else {
            scores.addIf(
                    position.tricksOf(Seats.leftOf(seat)) == 2,
                    TAKE_TWO_TRICKS_DOWN,
                    takers & sure);
            scores.addIf(position.tricksOf(seat) == 2, TAKE_THE_THIRD_TRICK, takers & sure);
        }
    }

    private static void weighRuffs(
            Position position, long ruffs, long masters, long secondBest, MoveScores scores) {
        int partner = Seats.partnerOf(position.turn());
        long trumps = position.hand(position.turn()) & position.trumps();
        long threats = threats(position);
        scores.add(RUFF, ruffs);
        scores.addIf(position.winner() == partner, RUFF_PARTNER, ruffs);
        if (isToPlay(position, partner)) {
            long better = Bits.above(position.winning()) & position.mayHold(partner);
            scores.add(
                    better == Bits.NONE ? RUFF_BEFORE_PARTNER : RUFF_LOSER_BEFORE_PARTNER, ruffs);
        }
        scores.add(RUFF_WITH_MASTER, ruffs & masters);
        scores.addIf(Bits.count(trumps) == 1, RUFF_WITH_LAST_TRUMP, ruffs);
        scores.addIf(
                Bits.count(trumps) == 2 && (Bits.highest(trumps) & secondBest) != Bits.NONE,
                RUFF_FROM_GUARDED_TRUMP,
                ruffs);
        scores.addIf(
                (threats & position.trumps()) != Bits.NONE && isScarce(position, threats),
                RUFF_HIGH_BEFORE_A_VOID,
                Bits.highest(ruffs));
    }

    private static void weighThrows(
            Position position, long losers, long masters, long secondBest, MoveScores scores) {
        long hand = position.hand(position.turn());
        scores.addByHeight(THROW_HEIGHT, losers);
        scores.add(THROW_ABOVE_OWN_CARD, losers & ~Bits.bottoms(hand));
        if ((hand & position.led()) != Bits.NONE) {
            return;
        }
        long side = losers & ~position.trumps();
        long pairs = Bits.pairs(hand);
        boolean hasTrumps = (hand & position.trumps()) != Bits.NONE;
        scores.add(THROW_TRUMP, losers ^ side);
        scores.add(THROW_MASTER, side & masters);
        scores.add(THROW_ONLY_MASTER_OF_SUIT, side & Bits.singletons(masters));
        scores.add(THROW_SECOND_BEST, side & secondBest);
        scores.add(THROW_GUARD, side & pairs & Bits.below(secondBest));
        scores.add(THROW_UNDER_MASTER, side & Bits.below(masters));
        scores.add(
                hasTrumps ? THROW_SINGLETON_WITH_TRUMPS : THROW_SINGLETON,
                side & Bits.singletons(hand));
        scores.add(THROW_SUIT_OPPONENTS_LACK, side & ~Bits.suitsOf(position.opponentsMayHold()));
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
