package parlor.games.tricks.notation;

import org.jspecify.annotations.Nullable;

import parlor.games.api.notation.NotationException;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Seats;
import parlor.games.tricks.wire.Card;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * One hand as it is written down. It need not be finished, and is judged only when replayed.
 *
 * @param options those given; the rest are the game's defaults
 * @param hands as dealt, by seat
 * @param upcard for a game that turns one
 * @param scores by team, before the hand
 * @param bags by team, before the hand, for a game that counts them
 */
public record WrittenHand(
        String game,
        Map<String, Object> options,
        int dealer,
        List<List<Card>> hands,
        @Nullable Card upcard,
        List<Integer> scores,
        List<Integer> bags,
        List<String> moves) {

    /** The scores or bags of two teams that have none. */
    public static final List<Integer> NONE_EACH = List.of(0, 0);

    /** The hands, once it is certain that they and any upcard could come from this deck. */
    public List<CardSet> handsFrom(CardSet deck, int cardsEach) throws NotationException {
        var places = new EnumMap<Card, String>(Card.class);
        for (int seat : Seats.ALL) {
            List<Card> hand = hands.get(seat);
            if (hand.size() != cardsEach) {
                throw new NotationException("Seat %d has %d cards, but each seat is dealt %d."
                        .formatted(seat, hand.size(), cardsEach));
            }
            for (Card card : hand) {
                place(card, "in seat " + seat + "'s hand", deck, places);
            }
        }
        if (upcard != null) {
            place(upcard, "as the upcard", deck, places);
        }
        return Seats.each(seat -> CardSet.of(hands.get(seat)));
    }

    private static void place(Card card, String place, CardSet deck, Map<Card, String> places)
            throws NotationException {
        if (!deck.contains(card)) {
            throw new NotationException(
                    "%s appears %s, but is not in the %d-card deck that these options use."
                            .formatted(card.code(), place, deck.size()));
        }
        String earlier = places.put(card, place);
        if (earlier != null) {
            throw new NotationException("Duplicate card: %s appears %s and again %s."
                    .formatted(card.code(), earlier, place));
        }
    }
}
