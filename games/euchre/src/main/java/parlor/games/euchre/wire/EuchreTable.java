package parlor.games.euchre.wire;

import org.jspecify.annotations.Nullable;

import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.PlayedCard;
import parlor.games.tricks.wire.Suit;
import parlor.games.tricks.wire.Trick;

import java.util.List;

/**
 * The public view of Euchre. Team 0 is seats 0 and 2; team 1 is seats 1 and 3.
 *
 * @param handNumber from 1, counting every deal
 * @param turn the seat to move; absent once the game is over
 * @param upcard the card turned at the deal; the dealer took it if its suit is trump
 * @param trick the cards of the unfinished trick
 * @param lastTrick the last finished trick, even if of an earlier hand
 * @param scores by team
 * @param result only in the view that ends a hand, which already shows the next deal
 * @param winner the winning team, once the game is over; absent if it was ended early or drawn
 * @param lastHand the number of the hand that will end the game, if the score does not decide that
 */
public record EuchreTable(
        EuchrePhase phase,
        int handNumber,
        int dealer,
        @Nullable Integer turn,
        Card upcard,
        @Nullable Suit trump,
        @Nullable Integer maker,
        List<EuchreSeat> seats,
        List<PlayedCard> trick,
        @Nullable Trick lastTrick,
        List<Integer> scores,
        @Nullable EuchreHand result,
        @Nullable Integer winner,
        @Nullable Integer lastHand) {}
