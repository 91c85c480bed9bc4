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
        Evidence evidence, List<Move> legal, Stakes stakes, BidSense bidSense, Instinct instinct)
        implements Choices {
    /** More than for a card, as a bid decides more. */
    private static final int WORK = 45_000;

    @Override
    public List<Candidate> candidates() {
        Move usual = legal.get(0) instanceof Bid
                ? new Bid(bidSense.bid(evidence.hand(), evidence.seat, evidence.auction))
                : new BlindNil(false);
        return legal.stream()
                .map(move -> new Candidate(List.of(move), move.equals(usual) ? 1 : 0))
                .toList();
    }

    @Override
    public Ending tryOut(int candidate, long[] hands) {
        Auction auction = bidSense.finish(after(legal.get(candidate)), hands, evidence.dealer);
        Position position = evidence.position.withHands(hands);
        instinct.playUntil(0, position, auction);
        return new Ending(
                auction, position.tally(), stakes.value(auction, position.tally()), false);
    }

    @Override
    public int workAllowed() {
        return WORK;
    }

    private Auction after(Move move) {
        if (move instanceof Bid bid) {
            return evidence.auction.with(evidence.seat, bid.tricks());
        }
        return ((BlindNil) move).accept()
                ? evidence.auction.withBlindNil(evidence.seat)
                : evidence.auction;
    }
}
