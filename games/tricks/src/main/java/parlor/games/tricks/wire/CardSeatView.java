package parlor.games.tricks.wire;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * What one seat at a card table alone may know.
 *
 * @param hand sorted for showing, trumps together; empty before a blind nil choice, and once the
 *     game is over
 * @param barred why cards of the hand may not be played, at this seat's turn or while it sits out;
 *     absent if there are none
 * @param passed the cards that it has passed to another seat in this hand, if any
 * @param received the cards that it has been passed in this hand, once all have passed
 */
public record CardSeatView(
        List<Card> hand,
        @Nullable List<BarredCards> barred,
        @Nullable List<Card> passed,
        @Nullable List<Card> received) {}
