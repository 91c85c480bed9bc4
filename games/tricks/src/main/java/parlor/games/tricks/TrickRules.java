package parlor.games.tricks;

import static java.util.Objects.requireNonNull;

import parlor.games.api.Decision;
import parlor.games.api.Decision.Refused;
import parlor.games.tricks.CardEvent.CardPlayed;
import parlor.games.tricks.CardEvent.TrickWon;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.PlayedCard;
import parlor.games.tricks.wire.Suit;
import parlor.protocol.Move;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The rules of trick play that hold in every game here: follow suit, and the best card wins. */
public final class TrickRules {
    public static final Refused<CardEvent> CARD_NOT_HELD =
            Decision.refuse("card_not_held", "That card is not in your hand.");

    private static final Map<Suit, Refused<CardEvent>> MUST_FOLLOW = Suits.ALL.stream()
            .collect(Collectors.toUnmodifiableMap(
                    led -> led,
                    led -> Decision.refuse(
                            "must_follow_suit",
                            "You must follow suit: " + Suits.name(led) + " were led.")));

    private TrickRules() {}

    /** A player must follow the suit led if they can, and may otherwise play anything. */
    public static Decision<CardEvent> play(Deal<?> deal, int seat, Move move) {
        if (!(move instanceof Play play)) {
            return Decision.wrongMove("It is your turn to play a card.");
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
    private static Refused<CardEvent> mustFollow(Ranking ranking, Suit led, CardSet involved) {
        Refused<CardEvent> plain = requireNonNull(MUST_FOLLOW.get(led));
        if (ranking.changingSuit(involved).isEmpty()) {
            return plain;
        }
        var message = new StringBuilder(plain.message());
        for (Card card : ranking.changingSuit(involved)) {
            message.append(" The ")
                    .append(card.rank().name().toLowerCase(Locale.ROOT))
                    .append(" of ")
                    .append(Suits.name(card.suit()))
                    .append(" counts as a trump.");
        }
        return Decision.refuse(plain.code(), message.toString());
    }
}
