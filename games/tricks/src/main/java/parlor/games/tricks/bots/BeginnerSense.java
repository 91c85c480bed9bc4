package parlor.games.tricks.bots;

import parlor.games.api.bots.Knowledge;
import parlor.games.tricks.CardSet;
import parlor.games.tricks.Ranking;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.PlayedCard;

import java.util.List;

/**
 * What a beginner notices when it is their turn to play a card: their hand, and the trick in front
 * of them. Unlike {@link CardSense} it remembers no earlier trick, so it knows of no void, and
 * takes a king for second best even after the ace has gone.
 *
 * @param deck all the cards that the game is played with
 * @param trick the cards of the unfinished trick
 */
public record BeginnerSense(
        Ranking ranking, CardSet deck, CardSet hand, CardSet legal, List<PlayedCard> trick) {
    public static BeginnerSense of(
            Knowledge knowledge, Ranking ranking, CardSet deck, List<PlayedCard> trick) {
        return new BeginnerSense(
                ranking,
                deck,
                CardSet.of(((CardSeatView) knowledge.you()).hand()),
                CardSet.of(knowledge.legal(Play.class).stream().map(Play::card).toList()),
                trick);
    }

    public boolean isLeading() {
        return trick.isEmpty();
    }

    /** Not when leading. */
    public boolean canFollowSuit() {
        return !ranking.inSuit(hand, ranking.suitOf(trick.get(0).card())).isEmpty();
    }

    /** Whether this seat's card is the best of the trick so far. */
    public boolean isWinning(int seat) {
        return !isLeading() && ranking.winnerOf(trick).seat() == seat;
    }

    /** The legal cards that would take over the trick; not when leading. */
    public CardSet overtakers() {
        Card best = ranking.winnerOf(trick).card();
        return legal.where(card -> ranking.beats(card, best));
    }

    /** Whether every higher card of its suit is in my own hand. */
    public boolean looksLikeAWinner(Card card) {
        return ranking.inSuit(deck.without(hand), ranking.suitOf(card))
                .where(other -> ranking.beats(other, card))
                .isEmpty();
    }

    /** How many cards of its suit I hold. */
    public int lengthOfSuit(Card card) {
        return ranking.inSuit(hand, ranking.suitOf(card)).size();
    }

    /** Starts to choose one of some cards, of which there must be at least one. */
    public Shortlist among(CardSet cards) {
        return new Shortlist(cards, ranking);
    }

    /** The lowest card, with no thought for guarding an honour or making a void. */
    public Card throwAway() {
        return among(legal).lowest();
    }

    /**
     * Goes for the trick with the highest card of the suit, where a lower one might have done, or
     * with the lowest trump. Not when leading.
     *
     * @param last whether nobody plays after me, when even a beginner wins cheaply
     */
    public Card grab(boolean last) {
        CardSet overtakers = overtakers();
        if (overtakers.isEmpty()) {
            return throwAway();
        }
        return last || !canFollowSuit()
                ? among(overtakers).lowest()
                : among(overtakers).highest();
    }

    /** Stays under the trick with the highest card that can, or else plays the lowest. */
    public Card duck() {
        CardSet losers = isLeading() ? CardSet.EMPTY : legal.without(overtakers());
        return losers.isEmpty() ? throwAway() : among(losers).highest();
    }
}
