package parlor.protocol.spades;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.RoundLog;
import parlor.protocol.cards.Card;
import parlor.protocol.cards.Trick;

import java.util.List;

/**
 * A finished hand of Spades, with nothing hidden.
 *
 * @param hands as dealt, by seat
 */
@JsonTypeName("spades")
public record SpadesHand(
        int number,
        int dealer,
        List<List<Card>> hands,
        List<SpadesSeat> seats,
        List<Trick> tricks,
        List<SpadesScore> teams)
        implements RoundLog {}
