package parlor.games.spades.bots.expert;

import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.protocol.Move;

import java.util.List;

/**
 * A bid, or the choice of a blind nil. The rest of the auction and all the play are by seats that
 * see only their own cards, so the tricks won need no discount for open-hand play.
 */
record BidChoices(
        InfoSet infoSet, List<Move> legal, Evaluator evaluator, BidModel bidModel, Policy policy)
        implements Choices {
    /** More than for a card, as a bid decides more. */
    private static final int WORK = 45_000;

    @Override
    public List<Candidate> candidates() {
        Move usual = legal.get(0) instanceof Bid
                ? new Bid(bidModel.bid(infoSet.hand(), infoSet.seat, infoSet.auction))
                : new BlindNil(false);
        return legal.stream()
                .map(move -> new Candidate(List.of(move), move.equals(usual) ? 1 : 0))
                .toList();
    }

    @Override
    public Ending tryOut(int candidate, long[] hands) {
        Auction auction = bidModel.finish(after(legal.get(candidate)), hands, infoSet.dealer);
        Position position = infoSet.position.withHands(hands);
        policy.playUntil(0, position, auction);
        return new Ending(
                auction, position.tally(), evaluator.value(auction, position.tally()), false);
    }

    @Override
    public int workAllowed() {
        return WORK;
    }

    private Auction after(Move move) {
        if (move instanceof Bid bid) {
            return infoSet.auction.with(infoSet.seat, bid.tricks());
        }
        return ((BlindNil) move).accept()
                ? infoSet.auction.withBlindNil(infoSet.seat)
                : infoSet.auction;
    }
}
