package parlor.games.spades.bots.expert;

import static parlor.games.spades.SpadesRules.NIL;

import parlor.games.spades.SpadesRules;
import parlor.games.tricks.Seats;

/**
 * How a sound player bids, without any search. It supplies the bids still to come in a sampled
 * deal, and says how well a hand explains a bid already made. It keeps scratch space, so each
 * search has its own.
 */
final class BidModel {
    /** A set costs far more than a bag, so players bid this much under their count. */
    private static final double CAUTION = 0.6;

    /** The log-odds of success that a nil needs, and how they rise with each trick given up. */
    private static final double NIL_ODDS_NEEDED = -0.1;

    private static final double NIL_ODDS_PER_TRICK = 0.2;

    /** How sharply players agree on which hands are nils. */
    private static final double NIL_AGREEMENT = 1.5;

    /** A bid this many tricks from the count is a sixteenth as likely as one right on it. */
    private static final double BID_SPREAD = 1.6;

    /** People sometimes bid for reasons of their own, so no hand is ruled out. */
    private static final double ODD_BID = 0.002;

    private final float[] weights;
    private final HandFeatures handFeatures;
    private final int[] features = new int[HandFeatures.MOST];

    BidModel(float[] weights, HandFeatures handFeatures) {
        this.weights = weights;
        this.handFeatures = handFeatures;
    }

    double tricks(long hand, int seat, Auction before) {
        return sum(handFeatures.forTricks(hand, seat, before, features));
    }

    /** The log-odds that a nil would hold. */
    double nilOdds(long hand, int seat, Auction before) {
        return sum(handFeatures.forNil(hand, seat, before, features));
    }

    int bid(long hand, int seat, Auction before) {
        double tricks = tricks(hand, seat, before);
        int lowest = before.lowestBid(seat);
        if (lowest == NIL && nilScore(hand, seat, before, tricks) > 0) {
            return NIL;
        }
        return Math.min(SpadesRules.TRICKS, Math.max(Math.max(1, lowest), (int)
                Math.round(tricks - CAUTION)));
    }

    /** Adds the bids of the seats that have yet to make one. */
    Auction finish(Auction begun, long[] hands, int dealer) {
        Auction auction = begun;
        for (int seat : Seats.clockwiseAfter(dealer)) {
            if (!auction.hasBid(seat)) {
                auction = auction.with(seat, bid(hands[seat], seat, auction));
            }
        }
        return auction;
    }

    /** In proportion to the chance that this hand would make this bid. */
    double likelihood(int bid, long hand, int seat, Auction before) {
        double tricks = tricks(hand, seat, before);
        int lowest = before.lowestBid(seat);
        double nil = lowest == NIL
                ? Odds.chance(NIL_AGREEMENT * nilScore(hand, seat, before, tricks))
                : 0;
        if (bid == NIL) {
            return ODD_BID + nil;
        }
        double miss = (bid - Math.max(tricks - CAUTION, Math.max(1, lowest))) / BID_SPREAD;
        double falloff = (1 + miss * miss) * (1 + miss * miss);
        return ODD_BID + (1 - nil) / (falloff * falloff);
    }

    private double nilScore(long hand, int seat, Auction before, double tricks) {
        return nilOdds(hand, seat, before) - NIL_ODDS_NEEDED - NIL_ODDS_PER_TRICK * tricks;
    }

    private double sum(int count) {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            sum += weights[features[i]];
        }
        return sum;
    }
}
