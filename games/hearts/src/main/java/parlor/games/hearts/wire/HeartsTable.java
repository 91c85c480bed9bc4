package parlor.games.hearts.wire;

import org.jspecify.annotations.Nullable;

import parlor.games.tricks.wire.PlayedCard;
import parlor.games.tricks.wire.Trick;

import java.util.List;

/**
 * The public view of Hearts.
 *
 * @param handNumber from 1
 * @param turn the seat to play; absent while all pass, and once the game is over
 * @param trick the cards of the unfinished trick
 * @param lastTrick the last finished trick, even if of the hand before
 * @param scores by seat
 * @param result only in the view that ends a hand, which already shows the next deal
 * @param winner the winning seat, once the game is over; absent if it was ended early or drawn
 * @param lastHand the number of the hand that will end the game, if the score does not decide that
 */
public record HeartsTable(
        HeartsPhase phase,
        int handNumber,
        Passing passing,
        @Nullable Integer turn,
        List<HeartsSeat> seats,
        List<PlayedCard> trick,
        @Nullable Trick lastTrick,
        boolean heartsBroken,
        List<Integer> scores,
        @Nullable HeartsHand result,
        @Nullable Integer winner,
        @Nullable Integer lastHand) {}
