package parlor.games.spades.wire;

import org.jspecify.annotations.Nullable;

import parlor.games.tricks.wire.PlayedCard;
import parlor.games.tricks.wire.Trick;

import java.util.List;

/**
 * The public view of Spades. Team 0 is seats 0 and 2; team 1 is seats 1 and 3.
 *
 * @param handNumber from 1
 * @param turn the seat to move; absent once the game is over
 * @param trick the cards of the unfinished trick
 * @param lastTrick the last finished trick, even if of the hand before
 * @param scores by team
 * @param bags by team
 * @param result only in the view that ends a hand, which already shows the next deal
 * @param winner the winning team, once the game is over; absent if it was ended early or drawn
 * @param lastHand the number of the hand that will end the game, if the score does not decide that
 */
public record SpadesTable(
        SpadesPhase phase,
        int handNumber,
        int dealer,
        @Nullable Integer turn,
        List<SpadesSeat> seats,
        List<PlayedCard> trick,
        @Nullable Trick lastTrick,
        boolean spadesBroken,
        List<Integer> scores,
        List<Integer> bags,
        @Nullable SpadesHand result,
        @Nullable Integer winner,
        @Nullable Integer lastHand) {}
