package parlor.games.spades.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.SeatMove;
import parlor.games.tricks.wire.Trick;

import java.util.List;

/**
 * A finished hand of Spades, with nothing hidden.
 *
 * @param hands as dealt, by seat
 * @param bidding the moves before the first lead, in order
 * @param faceDown the seats that could not look at their cards until they had answered about blind
 *     nil, or else until the bids began
 * @param brokenBy the card that broke spades
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "game")
@JsonTypeName("spades")
public record SpadesHand(
        int number,
        int dealer,
        List<List<Card>> hands,
        List<SpadesSeat> seats,
        List<Trick> tricks,
        List<SpadesScore> teams,
        List<SeatMove> bidding,
        List<Integer> faceDown,
        @Nullable Card brokenBy) {}
