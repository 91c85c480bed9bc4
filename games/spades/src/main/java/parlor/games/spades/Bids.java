package parlor.games.spades;

import static parlor.games.spades.SpadesRules.NIL;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Lists;
import parlor.games.spades.SpadesEvent.BidAsked;
import parlor.games.spades.SpadesEvent.BidMade;
import parlor.games.spades.SpadesEvent.BlindNilAnswered;
import parlor.games.spades.wire.SpadesMove.Bid;
import parlor.games.spades.wire.SpadesMove.BlindNil;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.wire.SeatMove;

import java.util.List;

/**
 * The bidding of one hand of Spades.
 *
 * @param moves the blind nil choices and bids, in order
 * @param dealtFaceDown the seats that could not look at their cards at first
 * @param faceDown the seats that have yet to look at their cards
 */
record Bids(List<SeatMove> moves, List<Integer> dealtFaceDown, List<Integer> faceDown) {
    private static final BlindNil BLIND = new BlindNil(true);

    static Bids none(List<Integer> faceDown) {
        return new Bids(List.of(), faceDown, faceDown);
    }

    /** Null until the seat has bid. */
    @Nullable
    Integer of(int seat) {
        for (int i = 0; i < moves.size(); i++) {
            SeatMove made = moves.get(i);
            if (made.seat() == seat && made.move() instanceof Bid bid) {
                return bid.tricks();
            }
        }
        return isBlind(seat) ? NIL : null;
    }

    boolean isBlind(int seat) {
        return !dealtFaceDown.isEmpty()
                && dealtFaceDown.contains(seat)
                && moves.contains(new SeatMove(seat, BLIND));
    }

    Bids apply(CardEvent event) {
        if (event instanceof BlindNilAnswered answer) {
            return new Bids(
                    Lists.append(
                            moves, new SeatMove(answer.seat(), new BlindNil(answer.accepted()))),
                    dealtFaceDown,
                    faceDown.stream().filter(seat -> seat != answer.seat()).toList());
        }
        if (event instanceof BidMade bid) {
            return new Bids(
                    Lists.append(moves, new SeatMove(bid.seat(), new Bid(bid.tricks()))),
                    dealtFaceDown,
                    faceDown);
        }
        return event instanceof BidAsked ? new Bids(moves, dealtFaceDown, List.of()) : this;
    }
}
