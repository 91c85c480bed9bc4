package parlor.games.spades.bots.expert;

import static parlor.games.tricks.policy.Features.flag;

import parlor.games.spades.SpadesRules;
import parlor.games.spades.SpadesScoring;
import parlor.games.tricks.Seats;
import parlor.games.tricks.policy.Features;
import parlor.games.tricks.policy.Position;
import parlor.games.tricks.search.Bits;

/** Describes a hand about to be bid, and a bid, with the bids so far and the score. */
final class BidFeatures {

    /** The deck with jokers has a section of its own. */
    static final int SECTIONS = 2;

    private static final int USUAL_BID = 3;

    private BidFeatures() {}

    static void describe(SpadesPosition position, Features features) {
        Stakes stakes = position.stakes;
        int seat = position.turn();
        int team = Seats.teamOf(seat);
        int other = Seats.otherTeam(team);
        long hand = position.hand(seat);
        int trumps = Bits.count(hand & SpadesPosition.TRUMPS);
        features.startSection(
                CardFeatures.SECTIONS + flag(stakes.rules.jokers()), CardFeatures.SECTION_ROWS);
        int plainTables = features.mark();
        for (int suit = 0; suit < Position.TRUMP_SUIT; suit++) {
            features.moveTo(plainTables);
            long holding = hand & Bits.suit(suit);
            int length = Bits.count(holding);
            long second = Bits.withoutLowest(holding);
            features.add(length, 8, top(position, holding, suit, 4), 16);
            features.add(length, 4, trumps, 8);
            features.add(length, 6, halfRank(holding), 8, halfRank(second), 8);
            features.add(length - 2, 4, halfRank(Bits.withoutLowest(second)), 8);
        }
        long spades = hand & SpadesPosition.TRUMPS;
        features.add(trumps, 9, top(position, spades, Position.TRUMP_SUIT, 5), 32);
        long best = Long.highestOneBit(spades);
        features.add(trumps, 6, halfRank(best), 8, halfRank(Long.highestOneBit(spades & ~best)), 8);
        features.add(
                heard(position, Seats.partnerOf(seat)),
                10,
                place(position),
                4,
                flag(stakes.rules.failedNilHelps()),
                2);
        features.add(
                heard(position, Seats.leftOf(seat)), 9, heard(position, Seats.rightOf(seat)), 9);
        int target = stakes.rules.target();
        int lead = stakes.score(team) - stakes.score(other);
        features.add(
                (target - Math.max(stakes.score(team), stakes.score(other))) / 40,
                7,
                Math.floorDiv(lead + 20, 40) + 8,
                17);
        features.add(stakes.bagCost(team), 5, stakes.bags(team), 10);
        features.add(stakes.bagCost(other), 5, stakes.bags(other), 10);
    }

    static void describe(SpadesPosition position, int bid, Features features) {
        Stakes stakes = position.stakes;
        int seat = position.turn();
        int team = Seats.teamOf(seat);
        int partner = expected(position, Seats.partnerOf(seat));
        int left = expected(position, Seats.leftOf(seat));
        int right = expected(position, Seats.rightOf(seat));
        int nil = flag(bid == SpadesRules.NIL);
        int place = place(position);
        features.add(bid, 11, place, 4);
        features.add(
                bid + partner + left + right - 6,
                11,
                place,
                4,
                nil + 2 * flag(position.nils != 0),
                4);
        features.add(
                bid + partner,
                12,
                nil + 2 * flag(partner == SpadesRules.NIL),
                4,
                flag(place > 1),
                2);
        // These say how the game would stand if everyone made their bid, and if they were set.
        int ours = stakes.score(team) + worth(bid) + worth(partner);
        int theirs = stakes.score(Seats.otherTeam(team)) + worth(left) + worth(right);
        int target = stakes.rules.target();
        int weReach = Math.max(0, Math.min(3, Math.floorDiv(ours - target + 22, 10)));
        int theyReach = Math.max(
                0,
                Math.min(2, Math.floorDiv(theirs - target + 22, 20) + flag(theirs + 2 >= target)));
        boolean ends = weReach > 0 || theyReach > 0;
        features.add(
                (weReach * 3 + theyReach) * 2 + flag(place == 3),
                24,
                ends ? Math.floorDiv(ours - theirs, 10) + 5 : 0,
                10);
    }

    private static int worth(int bid) {
        return bid == SpadesRules.NIL
                ? SpadesScoring.nilPoints(false, 0)
                : bid * SpadesScoring.POINTS_PER_TRICK_BID;
    }

    private static int place(SpadesPosition position) {
        return (position.turn() + Seats.COUNT - 1 - position.dealer) % Seats.COUNT;
    }

    /** 0 for no bid yet, and otherwise one more than the bid. */
    private static int heard(SpadesPosition position, int seat) {
        return (position.bidOf(seat) + 1) & Ending.NO_BID;
    }

    private static int expected(SpadesPosition position, int seat) {
        return position.bidOf(seat) == Ending.NO_BID ? USUAL_BID : position.bidOf(seat);
    }

    /** Which of a suit's highest cards are held. */
    private static int top(SpadesPosition position, long holding, int suit, int cards) {
        return (int)
                (holding >>> (Bits.highest(position.deck.all() & Bits.suit(suit)) - cards + 1));
    }

    /** A coarse rank of the lowest of some cards, from 1; 0 if there are none. */
    private static int halfRank(long cards) {
        return cards == 0 ? 0 : 1 + Bits.rankOf(Bits.lowest(cards)) / 2;
    }
}
