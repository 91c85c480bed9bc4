package parlor.games.euchre.bots.expert;

import parlor.games.euchre.wire.EuchreOutcome;

/**
 * How a hand came out.
 *
 * @param points what team 0 scored, or less than zero for what team 1 did
 * @param trickLead team 0's tricks less team 1's
 * @param wonThisTrick whether the mover's side took the trick that the move was played to
 */
record Ending(EuchreOutcome outcome, int points, int trickLead, boolean wonThisTrick) {

    int pointsFor(int team) {
        return team == 0 ? points : -points;
    }

    int trickLeadFor(int team) {
        return team == 0 ? trickLead : -trickLead;
    }
}
