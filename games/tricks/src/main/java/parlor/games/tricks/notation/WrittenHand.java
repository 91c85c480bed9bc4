package parlor.games.tricks.notation;

import org.jspecify.annotations.Nullable;

import parlor.games.api.notation.NotationException;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.wire.Card;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * One hand as it is written down. It need not be finished, and is judged only when replayed.
 *
 * @param options those given; the rest are the game's defaults
 * @param dealer for a game that has one
 * @param passing which way cards are passed, for a game that passes them
 * @param hands as dealt, by seat; null for one that the writer could not see
 * @param upcard for a game that turns one
 * @param scores by side, before the hand
 * @param bags by team, before the hand, for a game that counts them
 * @param moves with {@code ?} for a card that the writer could not see
 */
public record WrittenHand(
        String game,
        Map<String, Object> options,
        @Nullable Integer dealer,
        @Nullable String passing,

        List<? extends @Nullable List<Card>> hands,

        @Nullable Card upcard,
        @Nullable List<Integer> scores,
        @Nullable List<Integer> bags,
        List<String> moves) {

    /** The scores or bags of two teams that have none. */
    public static final List<Integer> NONE_EACH = List.of(0, 0);

    /** The same deal and scores, with other cards and moves. */
    public WrittenHand with(
            List<? extends @Nullable List<Card>> otherHands, List<String> otherMoves) {
        return new WrittenHand(
                game, options, dealer, passing, otherHands, upcard, scores, bags, otherMoves);
    }

    /** Whether no hand and no card of a move is hidden. */
    boolean hidesNothing() {
        return hands.stream().allMatch(Objects::nonNull)
                && moves.stream().noneMatch(CardNotation::hidesCards);
    }

    /** The dealer, in a game that must have one. */
    public int dealerAmong(int seats) throws NotationException {
        if (dealer == null) {
            throw new NotationException("The field \"dealer\" is missing.");
        }
        if (dealer >= seats) {
            throw new NotationException("\"dealer\" must be a whole number from 0 to %d, not %d."
                    .formatted(seats - 1, dealer));
        }
        return dealer;
    }

    /** The scores, which are zeros unless they are written. */
    public List<Integer> scoresOf(int sides) throws NotationException {
        return oneEach("scores", scores, sides);
    }

    /** Like {@link #scoresOf}. */
    public List<Integer> bagsOf(int sides) throws NotationException {
        return oneEach("bags", bags, sides);
    }

    /**
     * The hands, once it is certain that they and any upcard could come from this deck. One that is
     * hidden is empty.
     */
    public List<CardSet> handsFrom(CardSet deck, int seats, int cardsEach)
            throws NotationException {
        if (hands.size() != seats) {
            throw new NotationException(
                    "\"hands\" must be a list of %d hands, not %d.".formatted(seats, hands.size()));
        }
        var places = new EnumMap<Card, String>(Card.class);
        var sets = new ArrayList<CardSet>();
        for (int seat = 0; seat < seats; seat++) {
            List<Card> hand = hands.get(seat);
            if (hand == null) {
                sets.add(CardSet.EMPTY);
                continue;
            }
            if (hand.size() != cardsEach) {
                throw new NotationException("Seat %d has %d cards, but each seat is dealt %d."
                        .formatted(seat, hand.size(), cardsEach));
            }
            for (Card card : hand) {
                place(card, "in seat " + seat + "'s hand", deck, places);
            }
            sets.add(CardSet.of(hand));
        }
        if (upcard != null) {
            place(upcard, "as the upcard", deck, places);
        }
        return sets;
    }

    private static List<Integer> oneEach(String field, @Nullable List<Integer> given, int sides)
            throws NotationException {
        if (given != null && given.size() != sides) {
            throw new NotationException(
                    "\"%s\" must be a list of %d numbers, one for each side, not %s."
                            .formatted(field, sides, given));
        }
        return given == null ? Collections.nCopies(sides, 0) : given;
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
