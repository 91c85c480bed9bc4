package parlor.games.spades;

import static parlor.games.spades.SpadesRules.NIL;

import static java.util.Objects.requireNonNull;

import parlor.games.spades.wire.SpadesScore;
import parlor.games.tricks.Seats;

/** What a played-out hand of Spades is worth. */
public final class SpadesScoring {
    public static final int POINTS_PER_TRICK_BID = 10;
    public static final int BAGS_PER_PENALTY = 10;
    public static final int BAG_PENALTY = 100;

    private static final int NIL_STAKE = 100;
    private static final int BLIND_NIL_STAKE = 200;

    private SpadesScoring() {}

    /** What a nil scores when its bidder has taken this many tricks. */
    public static int nilPoints(boolean blind, int tricks) {
        int stake = blind ? BLIND_NIL_STAKE : NIL_STAKE;
        return tricks == 0 ? stake : -stake;
    }

    static SpadesScore score(SpadesDeal deal, int team) {
        SpadesRules rules = deal.rules();
        int contract = 0;
        int tricksTowardContract = 0;
        int nilPoints = 0;
        int newBags = 0;
        for (int seat : Seats.ofTeam(team)) {
            int bid = requireNonNull(deal.bids().of(seat));
            int tricks = deal.play().tricksWonBy(seat);
            contract += bid;
            if (bid == NIL) {
                nilPoints += nilPoints(deal.bids().isBlind(seat), tricks);
            }
            if (deal.takesBagsOnly(seat)) {
                newBags += tricks;
            } else {
                tricksTowardContract += tricks;
            }
        }

        boolean made = tricksTowardContract >= contract;
        int contractPoints = (made ? contract : -contract) * POINTS_PER_TRICK_BID;
        newBags += made ? tricksTowardContract - contract : 0;

        SpadesScore before = deal.sheet().get(team);
        int bags = rules.bags() ? before.bags() + newBags : 0;
        int bagPenalty = -BAG_PENALTY * (bags / BAGS_PER_PENALTY);
        int points = contractPoints + nilPoints + newBags + bagPenalty;
        return new SpadesScore(
                contract,
                contractPoints,
                nilPoints,
                newBags,
                bagPenalty,
                points,
                before.score() + points,
                bags % BAGS_PER_PENALTY);
    }
}
