package parlor.games.euchre.bots.expert;

import parlor.games.euchre.EuchreEvent.Ending;
import parlor.games.euchre.EuchreRules;

/**
 * How an imagined hand ended.
 *
 * @param scorers the team that won the points
 * @param tricks taken by the scorers
 */
record Result(Ending ending, int scorers, int points, int tricks) {
    static final Result PASSED_OUT = new Result(Ending.PASSED_OUT, Contract.NOBODY, 0, 0);
    static final Result DEALT_AGAIN = new Result(Ending.FARMERS_HAND, Contract.NOBODY, 0, 0);

    /** Negative if the other team scored. */
    int pointsFor(int team) {
        return team == scorers ? points : -points;
    }

    /** How many more tricks a team took than the other. */
    int trickLeadFor(int team) {
        int lead = scorers == Contract.NOBODY ? 0 : 2 * tricks - EuchreRules.TRICKS;
        return team == scorers ? lead : -lead;
    }
}
