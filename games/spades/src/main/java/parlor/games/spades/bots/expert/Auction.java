package parlor.games.spades.bots.expert;

import static parlor.games.spades.SpadesRules.NIL;

import parlor.games.spades.SpadesRules;
import parlor.games.spades.SpadesScoring;
import parlor.games.tricks.Seats;

/** The bids of one hand, and what they score once its tricks are known. Immutable. */
final class Auction {
    private static final int NOT_YET = -1;

    private final SpadesRules rules;
    private final int[] bids;
    private final boolean[] blind;

    /** Before anyone has bid. */
    Auction(SpadesRules rules) {
        this(rules, new int[] {NOT_YET, NOT_YET, NOT_YET, NOT_YET}, new boolean[Seats.COUNT]);
    }

    private Auction(SpadesRules rules, int[] bids, boolean[] blind) {
        this.rules = rules;
        this.bids = bids;
        this.blind = blind;
    }

    Auction with(int seat, int bid) {
        int[] more = bids.clone();
        more[seat] = bid;
        return new Auction(rules, more, blind);
    }

    Auction withBlindNil(int seat) {
        boolean[] more = blind.clone();
        more[seat] = true;
        return new Auction(rules, bids, more).with(seat, NIL);
    }

    boolean hasBid(int seat) {
        return bids[seat] != NOT_YET;
    }

    int bid(int seat) {
        return bids[seat];
    }

    boolean isNil(int seat) {
        return bids[seat] == NIL;
    }

    int lowestBid(int seat) {
        int partner = Seats.partnerOf(seat);
        return hasBid(partner) ? Math.max(NIL, rules.minimumBid() - bids[partner]) : NIL;
    }

    boolean hasLiveNil(int seat, int tally) {
        return isNil(seat) && Tally.wonBy(tally, seat) == 0;
    }

    /** Whether this seat's tricks go toward its team's bid. */
    boolean tricksCount(int seat) {
        return !isNil(seat) || rules.failedNilHelps();
    }

    /** The tricks that a team is short of its bid; negative once it has overtricks. */
    int shortfall(int team, int tally) {
        return seatShortfall(team, tally) + seatShortfall(Seats.partnerOf(team), tally);
    }

    int newBags(int team, int tally) {
        return Math.max(0, -shortfall(team, tally))
                + wastedTricks(team, tally)
                + wastedTricks(Seats.partnerOf(team), tally);
    }

    /** A team's score for the hand, before any bag penalty. */
    int points(int team, int tally) {
        int partner = Seats.partnerOf(team);
        int contract = (bids[team] + bids[partner]) * SpadesScoring.POINTS_PER_TRICK_BID;
        return (shortfall(team, tally) > 0 ? -contract : contract)
                + nilPoints(team, tally)
                + nilPoints(partner, tally)
                + newBags(team, tally);
    }

    private int seatShortfall(int seat, int tally) {
        return tricksCount(seat) ? bids[seat] - Tally.wonBy(tally, seat) : 0;
    }

    private int wastedTricks(int seat, int tally) {
        return tricksCount(seat) ? 0 : Tally.wonBy(tally, seat);
    }

    private int nilPoints(int seat, int tally) {
        return isNil(seat) ? SpadesScoring.nilPoints(blind[seat], Tally.wonBy(tally, seat)) : 0;
    }
}
