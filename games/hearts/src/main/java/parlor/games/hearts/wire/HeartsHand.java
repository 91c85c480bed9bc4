package parlor.games.hearts.wire;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.SeatMove;
import parlor.games.tricks.wire.Trick;

import java.util.List;

/**
 * A finished hand of Hearts, with nothing hidden.
 *
 * @param hands as dealt, by seat
 * @param afterPassing the hands at the first lead, by seat
 * @param bidding the passes, in the order made
 * @param brokenBy the card that broke hearts
 * @param shooter the seat that shot the moon
 * @param points scored in this hand, by seat
 * @param scores after this hand, by seat
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "game")
@JsonTypeName("hearts")
public record HeartsHand(
        int number,
        Passing passing,
        List<List<Card>> hands,
        List<List<Card>> afterPassing,
        List<HeartsSeat> seats,
        List<SeatMove> bidding,
        List<Trick> tricks,
        @Nullable Card brokenBy,
        @Nullable Integer shooter,
        List<Integer> points,
        List<Integer> scores) {}
