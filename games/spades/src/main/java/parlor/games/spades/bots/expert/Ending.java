package parlor.games.spades.bots.expert;

import parlor.games.spades.SpadesRules;
import parlor.games.spades.SpadesScoring;
import parlor.games.tricks.Seats;

/**
 * The bids of a hand and the tricks taken so far, each packed at four bits a seat.
 *
 * @param blind a bit for each seat whose nil is blind
 * @param wonThisTrick whether the mover took the trick that the move was played to
 */
record Ending(boolean failedNilHelps, int bids, int blind, int tricks, boolean wonThisTrick) {

    static final int SEAT_WIDTH = 4;

    /** In the place of a bid that has yet to be made. */
    static final int NO_BID = (1 << SEAT_WIDTH) - 1;

    static int of(int packed, int seat) {
        return (packed >>> (seat * SEAT_WIDTH)) & NO_BID;
    }

    boolean isNil(int seat) {
        return of(bids, seat) == SpadesRules.NIL;
    }

    boolean nilHolds(int seat) {
        return isNil(seat) && of(tricks, seat) == 0;
    }

    boolean makesBid(int team) {
        return shortfall(team) <= 0;
    }

    /** The tricks that a team is short of its bid; negative once it has overtricks. */
    int shortfall(int team) {
        return seatShortfall(team) + seatShortfall(Seats.partnerOf(team));
    }

    int newBags(int team) {
        return Math.max(0, -shortfall(team))
                + wastedTricks(team)
                + wastedTricks(Seats.partnerOf(team));
    }

    /** A team's score for the hand, before any bag penalty. */
    int points(int team) {
        int partner = Seats.partnerOf(team);
        int contract = (of(bids, team) + of(bids, partner)) * SpadesScoring.POINTS_PER_TRICK_BID;
        return (makesBid(team) ? contract : -contract)
                + nilPoints(team)
                + nilPoints(partner)
                + newBags(team);
    }

    private boolean tricksCount(int seat) {
        return !isNil(seat) || failedNilHelps;
    }

    private int seatShortfall(int seat) {
        return tricksCount(seat) ? of(bids, seat) - of(tricks, seat) : 0;
    }

    private int wastedTricks(int seat) {
        return tricksCount(seat) ? 0 : of(tricks, seat);
    }

    private int nilPoints(int seat) {
        return isNil(seat)
                ? SpadesScoring.nilPoints((blind & (1 << seat)) != 0, of(tricks, seat))
                : 0;
    }
}
