package parlor.protocol.cards;

import com.fasterxml.jackson.annotation.JsonTypeName;

import parlor.protocol.Move;
import parlor.protocol.SeatView;

import java.util.List;

/**
 * What one seat at a card table alone may know.
 *
 * @param hand sorted for showing, trumps together; empty before a blind nil choice
 * @param legal the moves allowed now, ready to send back; empty out of turn
 */
@JsonTypeName("cards")
public record CardSeatView(int seat, int step, List<Card> hand, List<Move> legal)
        implements SeatView {}
