package parlor.games.euchre.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.SeatMove;
import parlor.games.tricks.wire.Suit;
import parlor.games.tricks.wire.Trick;

import java.util.List;

/**
 * A finished hand of Euchre.
 *
 * @param hands as dealt, by seat
 * @param farmer the seat that showed a farmer's hand
 * @param points won in this hand, by team
 * @param scores after this hand, by team
 * @param bidding the moves before the first lead, in order, the discard included
 * @param turnedDownAfter how many moves had been made when the upcard was turned down, if it was
 * @param handsBeforeTrump the same cards as {@code hands}, sorted as they were during the bidding
 * @param dealersHand the dealer's six cards, sorted, if the upcard was picked up
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "game")
@JsonTypeName("euchre")
public record EuchreHand(
        int number,
        int dealer,
        List<List<Card>> hands,
        Card upcard,
        @Nullable Card discard,
        @Nullable Suit trump,
        @Nullable Integer maker,
        @Nullable Integer farmer,
        List<EuchreSeat> seats,
        List<Trick> tricks,
        EuchreOutcome outcome,
        List<Integer> points,
        List<Integer> scores,
        List<SeatMove> bidding,
        @Nullable Integer turnedDownAfter,
        List<List<Card>> handsBeforeTrump,
        @Nullable List<Card> dealersHand) {}
