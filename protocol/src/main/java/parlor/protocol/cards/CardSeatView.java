package parlor.protocol.cards;

import com.fasterxml.jackson.annotation.JsonTypeName;

import org.jspecify.annotations.Nullable;

import parlor.protocol.Move;
import parlor.protocol.SeatView;

import java.util.List;

/**
 * What one seat at a card table alone may know.
 *
 * @param hand sorted for showing, trumps together; empty before a blind nil choice, and once the
 *     game is over
 * @param legal the moves allowed now, ready to send back; empty out of turn
 * @param barred why cards of the hand may not be played, at this seat's turn or while it sits out;
 *     absent if there are none
 */
@JsonTypeName("cards")
public record CardSeatView(
        int seat,
        int step,
        List<Card> hand,
        List<Move> legal,
        @Nullable List<BarredCards> barred) implements SeatView {}
