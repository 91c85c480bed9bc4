package parlor.games.spades.bots;

import org.jspecify.annotations.Nullable;

import parlor.games.api.bots.Knowledge;
import parlor.games.spades.SpadesRules;
import parlor.games.spades.SpadesScoring;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesSeat;
import parlor.games.spades.wire.SpadesTable;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.CardSeatView;

/** Turns a hand's value, the earlier bids and the score into a bid. */
final class SpadesBidder {
    /** A set costs far more than a bag, so bid a little under the count. */
    private static final double CAUTION = 0.4;

    private static final double AVERAGE_BID = 3;

    /** How much of another seat's strength above the average comes out of my tricks. */
    private static final double CROWDING = 0.1;

    private static final double NIL_CHANCE_NEEDED = 0.43;
    private static final double NIL_CHANCE_PER_TRICK = 0.05;

    private static final int ONE_HAND_FROM_WINNING = 70;
    private static final int HOPELESS_DEFICIT = 200;

    private final SpadesRules rules;
    private final SpadesTable table;
    private final Knowledge knowledge;
    private final @Nullable Integer partnersBid;
    private final int ourScore;
    private final int theirScore;

    SpadesBidder(SpadesRules rules, SpadesTable table, Knowledge knowledge) {
        this.rules = rules;
        this.table = table;
        this.knowledge = knowledge;
        int team = Seats.teamOf(knowledge.seat());
        partnersBid = table.seats().get(Seats.partnerOf(knowledge.seat())).bid();
        ourScore = table.scores().get(team);
        theirScore = table.scores().get(Seats.otherTeam(team));
    }

    /** A blind nil usually fails, so it is only for a game that is otherwise lost. */
    boolean needsBlindNil() {
        return partnersBid == null
                && theirScore >= rules.target() - ONE_HAND_FROM_WINNING
                && theirScore - ourScore >= HOPELESS_DEFICIT;
    }

    Bid bid() {
        var value = new SpadesHandValue(rules, CardSet.of(((CardSeatView) knowledge.you()).hand()));
        int lowestLegal = ((Bid) knowledge.legal().get(0)).tricks();
        int tricks = tricksToBid(value.tricks());
        if (lowestLegal == 0 && nilIsWorthIt(value.nilChance(), tricks)) {
            return new Bid(0);
        }
        return new Bid(Math.max(lowestLegal, tricks));
    }

    private int tricksToBid(double counted) {
        double expected = counted - CAUTION;
        for (SpadesSeat other : table.seats()) {
            if (other.bid() != null && other.bid() > 0) {
                expected -= CROWDING * (other.bid() - AVERAGE_BID);
            }
        }
        int room = SpadesRules.TRICKS - (partnersBid == null ? 0 : partnersBid);
        return Math.max(1, Math.min(room, (int) Math.round(expected)));
    }

    /** A strong partner covers better, and a strong hand gives up more by bidding nil. */
    private boolean nilIsWorthIt(double chance, int tricksOtherwise) {
        if (partnersBid != null
                && (partnersBid == 0 || winsTheGame(partnersBid + tricksOtherwise))) {
            return false;
        }
        double cover = partnersBid == null ? AVERAGE_BID - rules.minimumBid() / 2.0 : partnersBid;
        return chance
                >= NIL_CHANCE_NEEDED
                        + NIL_CHANCE_PER_TRICK * (tricksOtherwise + AVERAGE_BID - cover);
    }

    private boolean winsTheGame(int contract) {
        return ourScore > theirScore
                && ourScore + contract * SpadesScoring.POINTS_PER_TRICK_BID >= rules.target();
    }
}
