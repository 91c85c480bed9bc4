package parlor.server.games.cards;

import parlor.protocol.Move;
import parlor.protocol.cards.Card;
import parlor.protocol.cards.Play;
import parlor.protocol.cards.PlayedCard;
import parlor.protocol.cards.Suit;
import parlor.server.games.Decision;
import parlor.server.games.Decision.Refused;
import parlor.server.games.cards.CardEvent.CardPlayed;
import parlor.server.games.cards.CardEvent.TrickWon;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The rules of trick play that hold in every game here: follow suit, and the best card wins. */
public final class TrickRules {
    public static final Refused CARD_NOT_HELD =
            new Refused("card_not_held", "That card is not in your hand.");

    private TrickRules() {}

    /** A player must follow the suit led if they can, and may otherwise play anything. */
    public static Decision play(Deal<?> deal, int seat, Move move) {
        if (!(move instanceof Play play)) {
            return CardGame.wrongMove("It is your turn to play a card.");
        }
        Card card = play.card();
        CardSet hand = deal.play().hand(seat);
        if (!hand.contains(card)) {
            return CARD_NOT_HELD;
        }
        List<PlayedCard> trick = deal.play().trick();
        if (!trick.isEmpty()) {
            Ranking ranking = deal.ranking();
            Suit led = ranking.suitOf(trick.get(0).card());
            CardSet following = ranking.inSuit(hand, led);
            if (!following.isEmpty() && !following.contains(card)) {
                return mustFollow(
                        ranking, led, following.with(trick.get(0).card()).with(card));
            }
        }
        return Decision.accept(new CardPlayed(seat, card));
    }

    /** Who takes the trick, once everyone in the hand has played to it. */
    static Optional<TrickWon> completedTrick(Deal<?> deal) {
        List<PlayedCard> trick = deal.play().trick();
        boolean complete = !trick.isEmpty()
                && deal.playerAfter(trick.get(trick.size() - 1).seat())
                        == trick.get(0).seat();
        return complete
                ? Optional.of(new TrickWon(deal.ranking().winnerOf(trick).seat()))
                : Optional.empty();
    }

    /** Points out a card that has changed suit, since that is what trips people up. */
    private static Refused mustFollow(Ranking ranking, Suit led, CardSet involved) {
        var message = new StringBuilder("You must follow suit: " + Suits.name(led) + " were led.");
        for (Card card : ranking.trumps(involved)) {
            if (ranking.suitOf(card) != card.suit()) {
                message.append(" The ")
                        .append(card.rank().name().toLowerCase(Locale.ROOT))
                        .append(" of ")
                        .append(Suits.name(card.suit()))
                        .append(" counts as a trump.");
            }
        }
        return new Refused("must_follow_suit", message.toString());
    }
}
