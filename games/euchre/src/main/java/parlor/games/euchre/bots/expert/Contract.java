package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreEvent.Ending;
import parlor.games.euchre.EuchreRules;
import parlor.games.euchre.EuchreScoring;
import parlor.games.tricks.Seats;

/**
 * Who made which suit trump, and who plays alone.
 *
 * @param loneDefender a seat, or {@link #NOBODY}
 */
record Contract(int maker, int trump, boolean alone, int loneDefender) {
    static final int NOBODY = -1;

    Contract(int maker, Bid bid) {
        this(maker, bid.trump(), bid.alone(), NOBODY);
    }

    Contract defendedAloneBy(int seat) {
        return new Contract(maker, trump, alone, seat);
    }

    /** Whether a seat is on the makers' side. */
    boolean isMakers(int seat) {
        return Seats.teamOf(seat) == Seats.teamOf(maker);
    }

    boolean sitsOut(int seat) {
        int partner = Seats.partnerOf(seat);
        return alone && (partner == maker || partner == loneDefender);
    }

    int players() {
        return Seats.COUNT - (alone ? 1 : 0) - (loneDefender == NOBODY ? 0 : 1);
    }

    int playerAfter(int seat) {
        int next = Seats.leftOf(seat);
        while (sitsOut(next)) {
            next = Seats.leftOf(next);
        }
        return next;
    }

    Result result(int makersTricks) {
        int makers = Seats.teamOf(maker);
        if (makersTricks == EuchreRules.TRICKS) {
            return new Result(
                    Ending.MARCH,
                    makers,
                    alone ? EuchreScoring.LONE_MARCH : EuchreScoring.MARCH,
                    makersTricks);
        }
        if (makersTricks >= EuchreRules.TRICKS_TO_MAKE) {
            return new Result(Ending.MADE, makers, EuchreScoring.MADE, makersTricks);
        }
        return new Result(
                Ending.EUCHRED,
                Seats.otherTeam(makers),
                loneDefender == NOBODY ? EuchreScoring.EUCHRE : EuchreScoring.LONE_EUCHRE,
                EuchreRules.TRICKS - makersTricks);
    }
}
