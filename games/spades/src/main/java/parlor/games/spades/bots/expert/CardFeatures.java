package parlor.games.spades.bots.expert;

import static parlor.games.tricks.policy.Features.flag;

import parlor.games.spades.SpadesRules;
import parlor.games.spades.SpadesScoring;
import parlor.games.tricks.Seats;
import parlor.games.tricks.policy.Features;
import parlor.games.tricks.policy.Position;
import parlor.games.tricks.search.Bits;

/**
 * Describes a card that a seat might play, and the seat's situation. The network has a section for
 * each aim, when leading, following suit and unable to.
 */
final class CardFeatures {

    /** What a seat is chiefly playing for. */
    private enum Aim {
        KEEP_NIL,
        COVER_NIL,
        BREAK_NIL,
        TAKE_TRICKS,
        /** The side's own bid is settled, so it either sets the other side or dodges bags. */
        SET_OR_DUCK
    }

    static final int SECTION_ROWS = 2350;
    static final int SECTIONS = Aim.values().length * 3;

    /** No hand ends the game from further off than this. */
    private static final int REACH = 250;

    private CardFeatures() {}

    @SuppressWarnings("EnumOrdinal") // Sections are in the order of the constants.
    static void describe(SpadesPosition position, Features features) {
        Stakes stakes = position.stakes;
        int seat = position.turn();
        int team = Seats.teamOf(seat);
        int other = Seats.otherTeam(team);
        long hand = position.hand(seat);
        long trumps = hand & SpadesPosition.TRUMPS;
        int left = position.tricksLeft();
        int weNeed = position.needs(team) > left ? -2 : position.needs(team);
        int theyNeed = position.needs(other) > left ? -2 : position.needs(other);
        int spare = left - Math.max(0, weNeed) - Math.max(0, theyNeed);
        features.startSection(aim(position, weNeed).ordinal() * 3 + position.role(), SECTION_ROWS);
        features.add(weNeed + 2, 9, theyNeed + 2, 9);
        features.add(spare + 2, 8, stakes.bagCost(team), 4, stakes.bagCost(other), 4);
        features.add(left - 2, 12, weNeed - likelyTrumpTricks(position, trumps) + 2, 7);
        features.add(
                Bits.count(trumps), 7, Bits.count(position.unseen() & SpadesPosition.TRUMPS), 11);
        features.add(progress(position, Seats.partnerOf(seat)), 8, progress(position, seat), 8);
        features.add(
                progress(position, Seats.leftOf(seat)),
                8,
                progress(position, Seats.rightOf(seat)),
                8);
        features.add(
                trumps == 0 ? 20 : position.topShape(trumps),
                21,
                position.othersOutOf(Position.TRUMP_SUIT),
                8);
        features.add(outlook(position, team), 81, 0, 1);
        features.add(roomForBags(position, team), 5, roomForBags(position, other), 5, spare, 4);
        int masters = 0;
        int voids = 0;
        int shortSuits = 0;
        for (int suit = 0; suit < Position.TRUMP_SUIT; suit++) {
            long holding = hand & Bits.suit(suit);
            long rivals = position.unseen() & Bits.suit(suit);
            masters += rivals == 0
                    ? 0
                    : Math.min(2, Bits.count(holding & -Long.highestOneBit(rivals)));
            voids += flag(holding == 0);
            shortSuits += flag(Bits.count(holding) == 1);
        }
        features.add(masters, 5, voids, 3, shortSuits, 3);
        if (!position.isLeading()) {
            position.describeTrick(features);
            features.add(
                    position.placesTo(position.winningSeat()) - 1,
                    3,
                    flag(position.holdsNil(position.winningSeat())),
                    2,
                    nilsToPlay(position),
                    4);
        }
    }

    static void describe(SpadesPosition position, int card, Features features) {
        int suit = Bits.suitOf(card);
        int trump = flag(suit == Position.TRUMP_SUIT);
        position.describeCard(card, trump, 2, features);
        // A nil plays the highest card that loses, and anyone else the lowest.
        int otherNils = position.nils & ~(1 << position.turn());
        int watched = otherNils == 0
                ? Seats.partnerOf(position.turn())
                : Integer.numberOfTrailingZeros(otherNils);
        int latest = position.latest(watched, suit);
        int shown = latest < 0
                ? 0
                : position.isOutOf(watched, suit)
                        ? 1
                        : 2
                                + Math.min(3, position.unseenBelow(latest)) * 3
                                + Math.min(2, position.unseenAbove(latest));
        features.add(
                shown, 14, position.placesTo(watched) - 1, 3, flag(card > latest) + 2 * trump, 4);
        features.add(trump, 2, Bits.rankOf(card), 16);
    }

    private static Aim aim(SpadesPosition position, int weNeed) {
        if (position.nils == 0) {
            return weNeed > 0 ? Aim.TAKE_TRICKS : Aim.SET_OR_DUCK;
        }
        if (position.holdsNil(position.turn())) {
            return Aim.KEEP_NIL;
        }
        return position.holdsNil(Seats.partnerOf(position.turn())) ? Aim.COVER_NIL : Aim.BREAK_NIL;
    }

    /** A nil that holds, a nil whose tricks are only bags, or the tricks short of a seat's bid. */
    private static int progress(SpadesPosition position, int seat) {
        if (position.holdsNil(seat)) {
            return 0;
        }
        return position.tricksCount(seat)
                ? 2 + Math.max(0, position.bidOf(seat) - position.tricksWonBy(seat) + 1)
                : 1;
    }

    /** Two bits: whether my partner, and whether an opponent, has a nil and is still to play. */
    private static int nilsToPlay(SpadesPosition position) {
        int toPlay = Seats.COUNT - 1 - position.cardsInTrick();
        int seat = position.turn();
        return flag(toPlay > 0 && position.holdsNil(Seats.leftOf(seat)))
                + 2 * flag(toPlay > 1 && position.holdsNil(Seats.partnerOf(seat)));
    }

    /** The bags that a team can take without a penalty in this hand. */
    private static int roomForBags(SpadesPosition position, int team) {
        int bags = position.stakes.bags(team) + Math.max(0, -position.needs(team));
        return position.stakes.rules.bags()
                ? SpadesScoring.BAGS_PER_PENALTY - 1 - bags % SpadesScoring.BAGS_PER_PENALTY
                : Integer.MAX_VALUE;
    }

    /** A digit for each way that the two bids could go: the game goes on, is won or is lost. */
    private static int outlook(SpadesPosition position, int team) {
        Stakes stakes = position.stakes;
        if (Math.max(stakes.score(0), stakes.score(1)) + REACH < stakes.rules.target()) {
            return 0;
        }
        int other = Seats.otherTeam(team);
        int ours = scoreWithNils(position, team);
        int theirs = scoreWithNils(position, other);
        int ourBid = contract(position, team);
        int theirBid = contract(position, other);
        int digits = 0;
        for (int made = 0; made < 4; made++) {
            int we = ours
                    + ((made & 1) == 0 ? -ourBid : ourBid + Math.max(0, -position.needs(team)));
            int they = theirs
                    + ((made & 2) == 0
                            ? -theirBid
                            : theirBid + Math.max(0, -position.needs(other)));
            digits = digits * 3
                    + (Math.max(we, they) < stakes.rules.target() ? 0 : we > they ? 1 : 2);
        }
        return digits;
    }

    private static int contract(SpadesPosition position, int team) {
        return (position.bidOf(team) + position.bidOf(Seats.partnerOf(team)))
                * SpadesScoring.POINTS_PER_TRICK_BID;
    }

    private static int scoreWithNils(SpadesPosition position, int team) {
        int score = position.stakes.score(team);
        for (int seat = team; seat < Seats.COUNT; seat += 2) {
            score += position.bidOf(seat) == SpadesRules.NIL
                    ? SpadesScoring.nilPoints(
                            (position.blind & (1 << seat)) != 0, position.tricksWonBy(seat))
                    : 0;
        }
        return score;
    }

    /** My trumps, less one for each higher trump out that they might fall to. */
    private static int likelyTrumpTricks(SpadesPosition position, long trumps) {
        int tricks = 0;
        int beaten = 0;
        for (long rest = trumps; rest != 0; rest &= ~Long.highestOneBit(rest)) {
            int falls = flag(position.unseenAbove(Bits.highest(rest)) > beaten);
            beaten += falls;
            tricks += 1 - falls;
        }
        return tricks;
    }
}
